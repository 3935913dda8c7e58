package org.gramian.data.internal.libsvm;

import java.util.List;
import java.util.Map;
import org.gramian.Vector;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.internal.text.Text;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;

/** One of LIBSVM's kernels. Each type passes over the parameters that it lacks. */
public record LibsvmKernel(Type type, int degree, double gamma, double offset) {
  /** In the order of LIBSVM's numbers, and under its names. */
  public enum Type {
    LINEAR,
    POLYNOMIAL,
    RBF,
    SIGMOID,
    PRECOMPUTED;

    public static Type of(int number) {
      return List.of(values()).get(number);
    }

    boolean hasGamma() {
      return this == RBF || hasOffset();
    }

    boolean hasOffset() {
      return this == POLYNOMIAL || this == SIGMOID;
    }
  }

  /** Returns it in the kernel language, which has no γ or degree of zero. */
  KernelPlan plan() {
    return KernelPlan.of(
        type == Type.RBF ? "gaussian" : Text.word(type),
        Map.of("degree", degree, "gamma", gamma, "offset", offset));
  }

  /** LIBSVM allows a γ or a degree of zero, which makes all the values alike. */
  public Kernel<Vector> toKernel() {
    return switch (type) {
      case LINEAR -> Kernels.linear();
      case POLYNOMIAL ->
          gamma == 0 || degree == 0
              ? (x, y) -> Math.pow(offset, degree)
              : Kernels.polynomial(degree, gamma, offset);
      case RBF -> gamma == 0 ? Kernels.constant(1) : Kernels.gaussian(gamma);
      case SIGMOID -> gamma == 0 ? (x, y) -> Math.tanh(offset) : Kernels.sigmoid(gamma, offset);
      case PRECOMPUTED -> Kernels.precomputed();
    };
  }
}
