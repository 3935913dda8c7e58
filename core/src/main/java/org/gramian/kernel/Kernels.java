package org.gramian.kernel;

import java.util.List;
import org.gramian.Vector;
import org.gramian.internal.dot.Overlap;
import org.gramian.internal.text.Require;

/**
 * The built-in kernels, from which {@link Kernel}'s methods make others. Each prints as it is
 * written in the kernel language.
 */
public final class Kernels {
  private Kernels() {}

  /** Returns x · y. */
  public static Kernel<Vector> linear() {
    return new Linear();
  }

  /** Returns (γ x · y + offset)<sup>degree</sup>, which is valid if the offset is not negative. */
  public static Kernel<Vector> polynomial(int degree, double gamma, double offset) {
    return linear().polynomial(degree, gamma, offset);
  }

  /**
   * Returns the kernel whose features are the plain monomials of x: those of this degree if it is
   * homogeneous, and otherwise those of every degree from 1 up to it.
   */
  public static Kernel<Vector> monomials(int degree, boolean homogeneous) {
    return new Monomials(degree, homogeneous);
  }

  /** Returns exp(-γ ‖x - y‖²). For a width from data, see {@link Kernel#gaussianFor}. */
  public static Kernel<Vector> gaussian(double gamma) {
    return linear().gaussian(gamma);
  }

  /** Returns exp(-‖x - y‖² / 2σ²). */
  public static Kernel<Vector> gaussianWithSigma(double sigma) {
    Require.positive("sigma", sigma);
    return gaussian(1 / (2 * sigma * sigma));
  }

  /** Returns exp(-γ Σ |xᵢ - yᵢ|). */
  public static Kernel<Vector> laplacian(double gamma) {
    return new Additive(Overlap.MANHATTAN).gaussian(gamma);
  }

  /** Returns {@link #laplacian} with γ = 1 / (the mean of that sum between two examples). */
  public static Kernel<Vector> laplacianFor(List<Vector> examples) {
    return new Additive(Overlap.MANHATTAN).gaussianFor(examples);
  }

  /** Returns exp(-γ Σ (xᵢ - yᵢ)² / (xᵢ + yᵢ)), with 0/0 = 0. It refuses negative values. */
  public static Kernel<Vector> chi2(double gamma) {
    return new Additive(Overlap.HARMONIC).gaussian(gamma);
  }

  /** Returns {@link #chi2} with γ = 1 / (the mean of that sum between two examples). */
  public static Kernel<Vector> chi2For(List<Vector> examples) {
    return new Additive(Overlap.HARMONIC).gaussianFor(examples);
  }

  /** Returns Σ min(xᵢ, yᵢ). It refuses negative values. */
  public static Kernel<Vector> intersection() {
    return new Additive(Overlap.MINIMUM);
  }

  /** Returns tanh(γ x · y + offset), which is not a valid kernel. */
  public static Kernel<Vector> sigmoid(double gamma, double offset) {
    return new Sigmoid(gamma, offset);
  }

  /** Returns 1 for examples that are equal, and otherwise 0. */
  public static <T> Kernel<T> delta() {
    return new Delta<>();
  }

  /** Returns a positive value for every pair. */
  public static <T> Kernel<T> constant(double value) {
    return new Constant<>(value);
  }

  /**
   * Returns the kernel that looks its values up, as LIBSVM's does. An example holds at index j its
   * value with training row j, from 1, and a training row holds its own number at index 0. New rows
   * have no value with themselves, so do not normalise this kernel or put a Gaussian on it.
   */
  public static Kernel<Vector> precomputed() {
    return new Precomputed();
  }

  /** Returns Φ(x) · Φ(y). */
  public static <T> Kernel<T> of(FeatureMap<T> map) {
    return new Mapped<>(map);
  }
}
