package org.gramian.kernel;

import java.util.List;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.internal.dot.Spread;
import org.gramian.internal.text.Require;

/** The built-in kernels. Each prints as it is written in the kernel language. */
public final class Kernels {
  private Kernels() {}

  /** Returns x · y. */
  public static Kernel<Vector> linear() {
    return new Linear();
  }

  /** Returns (γ x · y + offset)<sup>degree</sup>, which is valid if the offset is not negative. */
  public static Kernel<Vector> polynomial(int degree, double gamma, double offset) {
    return new Polynomial<>(new Linear(), degree, gamma, offset);
  }

  /** Returns exp(-γ ‖x - y‖²). */
  public static Kernel<Vector> gaussian(double gamma) {
    return new Gaussian<>(new Linear(), gamma);
  }

  /** Returns exp(-‖x - y‖² / 2σ²). */
  public static Kernel<Vector> gaussianWithSigma(double sigma) {
    Require.positive("sigma", sigma);
    return gaussian(1 / (2 * sigma * sigma));
  }

  /**
   * Returns the Gaussian kernel whose γ is 1 / (the mean squared distance between two different
   * rows of these examples), or 1 if they are all equal.
   */
  public static Kernel<Vector> gaussianFor(List<Vector> examples) {
    double meanSquaredDistance = Spread.meanSquaredDistance(examples);
    if (!Double.isFinite(meanSquaredDistance)) {
      throw new InputException("the examples are too far apart for a double. Scale the data.");
    }
    return gaussian(meanSquaredDistance > Double.MIN_NORMAL ? 1 / meanSquaredDistance : 1);
  }
}
