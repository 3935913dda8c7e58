package org.gramian.kernel;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.internal.explain.Attribution;
import org.gramian.internal.formula.Lowerable;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;

/** All that Gramian needs to know of a kernel. Each of its own is one small record of this type. */
interface BuiltIn<T> extends Kernel<T>, Lowerable<T>, Attribution.Source<T> {
  int DISTANCE_SAMPLE = 2000;

  static <T> BuiltIn<T> of(Kernel<T> kernel) {
    return kernel instanceof BuiltIn<T> builtIn ? builtIn : new Opaque<>(kernel);
  }

  /** Returns the kernels that it is made of, on the same examples. */
  default List<BuiltIn<T>> parts() {
    return List.of();
  }

  default Derivation derive() {
    return unsound(name(), "nothing is known of it but its values");
  }

  /** Returns the same for vectors that are known to have a single feature. */
  default Derivation deriveOnOneNumber() {
    return derive();
  }

  /** Returns a step that keeps the validity of its parts, or that has none and is valid. */
  default Derivation sound(String name, String reason) {
    return new Derivation(name + ": " + reason, true, parts());
  }

  default Derivation unsound(String name, String reason) {
    return new Derivation(name + ": " + reason, false, parts());
  }

  /** Returns the step of a kernel that is defined as the dot product of features. */
  default Derivation ofFeatures() {
    return sound(name(), "a dot product of features");
  }

  private String name() {
    return toString().replaceFirst("(?s)\\(.*", "");
  }

  /**
   * Returns the feature map, or throws an error that says why there is none.
   *
   * @param names what the features of a vector are called
   */
  default ExplicitMap<T> explicit(List<T> examples, IntFunction<String> names) {
    throw new InputException(
        this + " has no finite feature map to list. Use a kernel that has, such as polynomial().");
  }

  @Override
  default Attribution<T> attribution(List<T> support) {
    return Attributions.of(this, support);
  }

  /** Returns the kernel's text as it must stand in a product, or after a weight. */
  default String enclosed(boolean afterWeight) {
    return this instanceof Sum<T> || (afterWeight && this instanceof Product<T>)
        ? "(" + this + ")"
        : toString();
  }

  /**
   * Returns k(x,x). A kernel that is built on others asks each of them for this just once, where
   * {@link #apply} may ask three times, so the time of a nest does not triple with each level.
   */
  default double withItself(T x) {
    return apply(x, x);
  }

  /** Returns the squared distance of two examples in the kernel's feature space. */
  default double squaredDistance(T x, T y) {
    return withItself(x) - 2 * apply(x, y) + withItself(y);
  }

  /** Says whether {@link #squaredDistance} comes from differences, and so keeps its digits. */
  default boolean hasExactDistance() {
    return false;
  }

  /** Returns the mean of {@link #squaredDistance} over pairs of different examples. */
  default double meanSquaredDistance(List<T> examples) {
    List<T> sample =
        EvenSample.positions(examples.size(), DISTANCE_SAMPLE).mapToObj(examples::get).toList();
    int size = sample.size();
    if (size < 2) {
      return 0;
    }
    Gram<T> gram = Preparation.gram(this, sample, Origin.FREE);
    DoubleSummaryStatistics entries = new DoubleSummaryStatistics();
    new GramMatrix<>(gram, Resources.defaults().threads(1))
        .forEachRow(row -> entries.accept(Arrays.stream(row).sum()));
    double trace = IntStream.range(0, size).mapToDouble(gram::diagonal).sum();
    double excess = size * trace - entries.getSum();
    // What is left of equal examples is rounding, not distance.
    return excess > 1e-12 * size * trace ? 2 * excess / size / (size - 1) : 0;
  }
}
