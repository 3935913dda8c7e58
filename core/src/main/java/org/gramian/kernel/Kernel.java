package org.gramian.kernel;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import org.gramian.InputException;

/**
 * A similarity of two examples that is a dot product in some feature space. A lambda will do:
 *
 * <pre>{@code
 * Kernel<String> sameStart = (x, y) -> x.charAt(0) == y.charAt(0) ? 1 : 0;
 * }</pre>
 *
 * <p>A kernel must be symmetric, give the same finite value for the same pair every time, and be
 * safe to call from several threads. Those in {@link Kernels} are immutable values, and learners
 * compute them a block at a time rather than through {@link #apply}.
 *
 * <p>The methods that make one kernel from others all keep validity. They too run on blocks, and
 * parts that read the same field share their dot products.
 *
 * @param <T> the examples that it compares
 */
@FunctionalInterface
public interface Kernel<T> extends ToDoubleBiFunction<T, T> {
  /** Returns the kernel's value for one pair. This is the kernel's definition. */
  double apply(T x, T y);

  @Override
  default double applyAsDouble(T x, T y) {
    return apply(x, y);
  }

  /**
   * Returns this kernel applied to one field of larger examples. Sums and products of kernels on
   * different fields are direct sums and tensor products.
   */
  default <S> Kernel<S> on(Function<? super S, ? extends T> field) {
    return new OnField<>(BuiltIn.of(this), field);
  }

  /** Returns k(x,y) + other(x,y). */
  default Kernel<T> plus(Kernel<T> other) {
    return Sum.of(BuiltIn.of(this), BuiltIn.of(other));
  }

  /** Returns k(x,y) other(x,y). */
  default Kernel<T> times(Kernel<T> other) {
    return Product.of(BuiltIn.of(this), BuiltIn.of(other));
  }

  /** Returns k(x,y) times a positive weight. */
  default Kernel<T> times(double weight) {
    return new Scaled<>(BuiltIn.of(this), weight);
  }

  /** Returns k(x,y) / √(k(x,x) k(y,y)), and 0 where a self-value is 0. */
  default Kernel<T> normalized() {
    return new Normalized<>(BuiltIn.of(this));
  }

  /**
   * Returns k(x,y) / (k(x,x) + k(y,y) - k(x,y)), and 0 for 0/0.
   *
   * <p>Cost: this kernel's, and one division. Source: Ralaivola, Swamidass, Saigo and Baldi, 2005.
   */
  default Kernel<T> tanimoto() {
    return new Tanimoto<>(BuiltIn.of(this));
  }

  /** Returns (γ k(x,y) + offset)<sup>degree</sup>. A negative offset does not keep validity. */
  default Kernel<T> polynomial(int degree, double gamma, double offset) {
    return new Polynomial<>(BuiltIn.of(this), degree, gamma, offset);
  }

  /** Returns exp(-γ d²), with d² = k(x,x) - 2 k(x,y) + k(y,y). */
  default Kernel<T> gaussian(double gamma) {
    return new Gaussian<>(BuiltIn.of(this), gamma);
  }

  /**
   * Returns {@link #gaussian} with γ = 1 / (the mean d² between two different examples), or 1 if
   * that is 0. Over any but the linear kernel, the mean is of 2,000 evenly spaced examples at most.
   */
  default Kernel<T> gaussianFor(List<T> examples) {
    double mean = BuiltIn.of(this).meanSquaredDistance(examples);
    if (!Double.isFinite(mean)) {
      throw new InputException("the examples are too far apart for a double. Scale the data.");
    }
    return gaussian(mean > Double.MIN_NORMAL ? 1 / mean : 1);
  }

  /**
   * Returns Matérn's function of that d: exp(-r) times 1, 1 + r or 1 + r + r²/3 for ν = 0.5, 1.5 or
   * 2.5, with r = √(2ν) d / length. The lower ν is, the rougher the functions that it learns.
   */
  default Kernel<T> matern(double nu, double length) {
    return new Matern<>(BuiltIn.of(this), nu, length);
  }

  /** Returns (1 + d² / (2α length²))<sup>-α</sup>, which nears a Gaussian as α grows. */
  default Kernel<T> rationalQuadratic(double alpha, double length) {
    return new RationalQuadratic<>(BuiltIn.of(this), alpha, length);
  }

  /**
   * Returns the proof that this kernel is valid by its construction, or the step that breaks it.
   */
  default Derivation derivation() {
    return BuiltIn.of(this).derive();
  }

  /**
   * Returns features whose dot product is this kernel, for any examples.
   *
   * @param examples tell how many features there would be
   * @throws InputException if the map is infinite, unknown, or has over a million products
   */
  default FeatureMap<T> featureMap(List<T> examples) {
    return BuiltIn.of(this).explicit(examples, index -> "x" + index).map();
  }
}
