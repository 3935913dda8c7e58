package org.gramian.pipeline;

import java.util.Map;
import org.gramian.Vector;
import org.gramian.data.KernelProvider;
import org.gramian.kernel.Kernel;

/** A plug-in kernel, as docs/designing-kernels.md shows it. */
public final class CauchyProvider implements KernelProvider {
  @Override
  public String name() {
    return "cauchy";
  }

  @Override
  public Map<String, Double> parameters() {
    return Map.of("width", 1.0);
  }

  @Override
  public Kernel<Vector> create(Map<String, Double> arguments) {
    double width = arguments.get("width");
    if (width <= 0) {
      throw new IllegalArgumentException("width must be positive.");
    }
    return (x, y) -> 1 / (1 + x.squaredDistance(y) / (width * width));
  }
}
