package org.gramian.learn;

import java.util.List;
import org.gramian.internal.train.KernelChoice;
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
  private final KernelChoice<T> choice;

  private Mkl(KernelChoice<T> choice) {
    this.choice = choice;
  }

  /** Starts from p = 1, which tends to give most kernels a weight of exactly zero. */
  public static <T> Mkl<T> of(List<? extends Kernel<T>> kernels) {
    return new Mkl<>(KernelChoice.learned(kernels, 1));
  }

  /** Sets the norm. The larger it is, the more alike the weights are. */
  public Mkl<T> p(double p) {
    return new Mkl<>(KernelChoice.learned(choice.parts(), p));
  }

  KernelChoice<T> choice() {
    return choice;
  }

  /** Returns the kernel that learning starts from: equal weights, with a norm of 1. */
  public Kernel<T> equallyWeighted(List<? extends T> examples) {
    return choice.fixed(examples);
  }
}
