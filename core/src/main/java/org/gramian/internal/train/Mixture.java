package org.gramian.internal.train;

import java.util.List;
import java.util.stream.IntStream;
import org.gramian.internal.require.Require;
import org.gramian.kernel.Kernel;

/** Kernels brought to a common scale: each is divided by its mean k(x,x) over some examples. */
public final class Mixture<T> {
  private final List<Kernel<T>> kernels;
  private final double[] divisors;

  public Mixture(List<Kernel<T>> kernels, List<? extends T> examples) {
    this(
        kernels,
        kernels.stream()
            .mapToDouble(
                kernel ->
                    examples.stream().mapToDouble(x -> kernel.apply(x, x)).average().orElse(1))
            .toArray());
  }

  public Mixture(List<Kernel<T>> kernels, double[] means) {
    this.kernels = kernels;
    this.divisors = new double[kernels.size()];
    for (int m = 0; m < divisors.length; m++) {
      double mean = means[m];
      // A kernel that is zero everywhere, as on a constant column, needs no scale.
      divisors[m] =
          mean == 0
              ? 1
              : Require.positive("the mean k(x,x) of kernel " + (m + 1) + " in mkl", mean);
    }
  }

  /** Returns what each kernel is multiplied by under these weights. */
  public double[] factors(double[] weights) {
    return IntStream.range(0, weights.length).mapToDouble(m -> weights[m] / divisors[m]).toArray();
  }

  public double divisor(int kernel) {
    return divisors[kernel];
  }

  /** Returns the weighted sum, without the kernels whose weight is zero. */
  public Kernel<T> at(double[] weights) {
    return IntStream.range(0, weights.length)
        .filter(m -> weights[m] / divisors[m] > 0)
        .mapToObj(m -> kernels.get(m).times(weights[m] / divisors[m]))
        .reduce(Kernel::plus)
        .orElseThrow();
  }
}
