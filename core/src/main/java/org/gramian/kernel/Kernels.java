package org.gramian.kernel;

import java.util.List;
import org.gramian.Vector;
import org.gramian.internal.dot.Overlap;
import org.gramian.internal.require.Require;

/**
 * The built-in kernels, from which {@link Kernel}'s methods make others. Each prints as it is
 * written in the kernel language. Costs are for one pair, with d stored values.
 */
public final class Kernels {
  private Kernels() {}

  /**
   * Returns x · y.
   *
   * <p>Cost: d. Source: Vapnik and Lerner, 1963.
   */
  public static Kernel<Vector> linear() {
    return new Linear();
  }

  /**
   * Returns (γ x · y + offset)<sup>degree</sup>, which is valid if the offset is not negative.
   *
   * <p>Cost: d + log degree. Source: Boser, Guyon and Vapnik, 1992.
   */
  public static Kernel<Vector> polynomial(int degree, double gamma, double offset) {
    return linear().polynomial(degree, gamma, offset);
  }

  /**
   * Returns the kernel whose features are the plain monomials of x: those of this degree if it is
   * homogeneous, and otherwise those of every degree from 1 up to it.
   *
   * <p>Cost: d × degree. Source: Shawe-Taylor and Cristianini, Kernel Methods for Pattern Analysis,
   * 2004, chapter 9.
   */
  public static Kernel<Vector> monomials(int degree, boolean homogeneous) {
    return new Monomials(degree, homogeneous);
  }

  /**
   * Returns exp(-γ ‖x - y‖²). For a width from data, see {@link Kernel#gaussianFor}.
   *
   * <p>Cost: d and one exponential. Source: Boser, Guyon and Vapnik, 1992.
   */
  public static Kernel<Vector> gaussian(double gamma) {
    return linear().gaussian(gamma);
  }

  /** Returns exp(-‖x - y‖² / 2σ²). */
  public static Kernel<Vector> gaussianWithSigma(double sigma) {
    Require.positive("sigma", sigma);
    return gaussian(1 / (2 * sigma * sigma));
  }

  /**
   * Returns {@link Kernel#matern} of the Euclidean distance.
   *
   * <p>Cost: d, one root and one exponential. Source: Rasmussen and Williams, Gaussian Processes
   * for Machine Learning, 2006, chapter 4.
   */
  public static Kernel<Vector> matern(double nu, double length) {
    return linear().matern(nu, length);
  }

  /**
   * Returns {@link Kernel#rationalQuadratic} of the Euclidean distance.
   *
   * <p>Cost: d, one logarithm and one exponential. Source: Rasmussen and Williams, Gaussian
   * Processes for Machine Learning, 2006, chapter 4.
   */
  public static Kernel<Vector> rationalQuadratic(double alpha, double length) {
    return linear().rationalQuadratic(alpha, length);
  }

  /**
   * Returns exp(-2 sin²(π ‖x - y‖ / period) / length²), which is valid for a single feature.
   *
   * <p>Cost: d, one sine and one exponential. Source: MacKay, Introduction to Gaussian Processes,
   * 1998.
   */
  public static Kernel<Vector> periodic(double period, double length) {
    return new Periodic(period, length);
  }

  /**
   * Returns exp(-γ Σ |xᵢ - yᵢ|).
   *
   * <p>Cost: d and one exponential. Source: Chapelle, Haffner and Vapnik, 1999.
   */
  public static Kernel<Vector> laplacian(double gamma) {
    return new Additive(Overlap.MANHATTAN).gaussian(gamma);
  }

  /** Returns {@link #laplacian} with γ = 1 / (the mean of that sum between two examples). */
  public static Kernel<Vector> laplacianFor(List<Vector> examples) {
    return new Additive(Overlap.MANHATTAN).gaussianFor(examples);
  }

  /**
   * Returns exp(-γ Σ (xᵢ - yᵢ)² / (xᵢ + yᵢ)), with 0/0 = 0. It refuses negative values.
   *
   * <p>Cost: d divisions and one exponential. Source: Zhang, Marszałek, Lazebnik and Schmid, 2007.
   */
  public static Kernel<Vector> chi2(double gamma) {
    return new Additive(Overlap.HARMONIC).gaussian(gamma);
  }

  /** Returns {@link #chi2} with γ = 1 / (the mean of that sum between two examples). */
  public static Kernel<Vector> chi2For(List<Vector> examples) {
    return new Additive(Overlap.HARMONIC).gaussianFor(examples);
  }

  /**
   * Returns Σ min(xᵢ, yᵢ). It refuses negative values.
   *
   * <p>Cost: d. Source: Swain and Ballard, 1991.
   */
  public static Kernel<Vector> intersection() {
    return new Additive(Overlap.MINIMUM);
  }

  /**
   * Returns tanh(γ x · y + offset), which is not a valid kernel.
   *
   * <p>Cost: d and one tanh. Source: Vapnik, The Nature of Statistical Learning Theory, 1995.
   */
  public static Kernel<Vector> sigmoid(double gamma, double offset) {
    return new Sigmoid(gamma, offset);
  }

  /**
   * Returns 1 for examples that are equal, and otherwise 0.
   *
   * <p>Cost: one call of {@code equals}. Source: Shawe-Taylor and Cristianini, Kernel Methods for
   * Pattern Analysis, 2004.
   */
  public static <T> Kernel<T> delta() {
    return new Delta<>();
  }

  /**
   * Returns a positive value for every pair.
   *
   * <p>Cost: 1. Source: Shawe-Taylor and Cristianini, Kernel Methods for Pattern Analysis, 2004.
   */
  public static <T> Kernel<T> constant(double value) {
    return new Constant<>(value);
  }

  /**
   * Returns the kernel that looks its values up, as LIBSVM's does. An example holds at index j its
   * value with training row j, from 1, and a training row holds its own number at index 0. New rows
   * have no value with themselves, and get 0 for it, so do not put {@code normalized}, {@code
   * tanimoto} or {@code gaussian} on this kernel.
   *
   * <p>Cost: one look-up. Source: Chang and Lin, 2011.
   */
  public static Kernel<Vector> precomputed() {
    return new Precomputed();
  }

  /**
   * Returns Φ(x) · Φ(y).
   *
   * <p>Cost: the features of each example once, and then as the linear kernel.
   */
  public static <T> Kernel<T> of(FeatureMap<T> map) {
    return new Mapped<>(map);
  }
}
