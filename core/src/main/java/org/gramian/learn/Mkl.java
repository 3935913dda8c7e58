package org.gramian.learn;

import java.util.List;
import org.gramian.InputException;
import org.gramian.internal.mkl.WeightSearch;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;
import org.gramian.kernel.Kernel;

/**
 * Kernels whose weights are to be learned together with a machine: k = Σ βₘ kₘ, with βₘ ≥ 0 and
 * ‖β‖ₚ = 1. Each kₘ is first divided by its mean k(x,x) over the training rows.
 *
 * <pre>{@code
 * Classifier<Compound, String> model = Svc.with(Mkl.of(List.of(shape, descriptors)).p(2)).fit(compounds, labels);
 * List<Double> weights = model.report().kernelWeights();
 * }</pre>
 */
public final class Mkl<T> {
  private final List<Kernel<T>> kernels;
  private final double p;

  private Mkl(List<Kernel<T>> kernels, double p) {
    this.kernels = kernels;
    this.p = p;
  }

  /** Starts from p = 1, which tends to give most kernels a weight of exactly zero. */
  public static <T> Mkl<T> of(List<? extends Kernel<T>> kernels) {
    Require.positive("the number of kernels", kernels.size());
    return new Mkl<>(List.copyOf(kernels), 1);
  }

  /** Sets the norm. The larger it is, the more alike the weights are. */
  public Mkl<T> p(double p) {
    if (!(p >= 1 && Double.isFinite(p))) {
      throw new InputException(
          "p must be a finite number of at least 1, but is " + Numbers.exact(p) + ".");
    }
    return new Mkl<>(kernels, p);
  }

  double p() {
    return p;
  }

  List<Kernel<T>> kernels() {
    return kernels;
  }

  /** Returns the kernel that learning starts from: equal weights, with a norm of 1. */
  public Kernel<T> equallyWeighted(List<? extends T> examples) {
    return new Mixture<>(kernels, examples).at(WeightSearch.equalWeights(kernels.size(), p));
  }
}
