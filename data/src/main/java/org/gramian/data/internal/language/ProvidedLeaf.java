package org.gramian.data.internal.language;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.gramian.Vector;
import org.gramian.data.KernelProvider;
import org.gramian.data.internal.encode.Field;
import org.gramian.internal.text.Numbers;
import org.gramian.kernel.Kernel;

/** A plug-in's kernel. */
record ProvidedLeaf(KernelProvider provider) implements Leaf<Vector> {
  @Override
  public List<String> parameters() {
    return List.copyOf(new TreeSet<>(provider.parameters().keySet()));
  }

  @Override
  public Field.Kind kind() {
    return Field.Kind.ANY;
  }

  @Override
  public Class<Vector> input() {
    return Vector.class;
  }

  private Map<String, Double> values(Arguments given) {
    Map<String, Double> all = new TreeMap<>(provider.parameters());
    all.replaceAll(given::number);
    return all;
  }

  @Override
  public Kernel<Vector> create(Arguments given, List<Vector> training) {
    return provider.create(values(given));
  }

  @Override
  public Optional<String> text(Arguments given) {
    return Optional.of(
        values(given).entrySet().stream()
            .map(value -> value.getKey() + "=" + Numbers.exact(value.getValue()))
            .collect(Collectors.joining(", ", provider.name() + "(", ")")));
  }
}
