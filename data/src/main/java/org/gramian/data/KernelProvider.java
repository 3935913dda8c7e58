package org.gramian.data;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gramian.Vector;
import org.gramian.kernel.Kernel;

/**
 * The short form of a {@link KernelType}, for a kernel over vectors whose parameters are numbers.
 */
public interface KernelProvider extends KernelType<Vector> {
  /** Returns the default value of each parameter. */
  default Map<String, Double> parameters() {
    return Map.of();
  }

  /** Makes the kernel from a value for every parameter. */
  Kernel<Vector> create(Map<String, Double> arguments);

  @Override
  default Kernel<Vector> create(Arguments settled) {
    Map<String, Double> all = new TreeMap<>(parameters());
    all.replaceAll((name, usual) -> settled.number(name));
    return create(all);
  }

  @Override
  default Class<Vector> input() {
    return Vector.class;
  }

  @Override
  default List<Parameter> declared() {
    return new TreeMap<>(parameters())
        .entrySet().stream().map(one -> Parameter.number(one.getKey(), one.getValue())).toList();
  }
}
