package org.gramian.kernel;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.gramian.InputException;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.GaussianFormula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.gram.Width;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;

/** exp(-γ d²), where d is the distance in an inner kernel's feature space. */
record Gaussian<T>(BuiltIn<T> inner, double gamma) implements Wrapping<T>, Width {
  /** Past this k(x,x) + k(y,y) - 2 k(x,y) loses six of a double's sixteen digits. */
  private static final double MOST_CANCELLATION = 1e6;

  /** Past this it loses ten, which is too many even where there is no better way. */
  private static final double MOST_BEARABLE_CANCELLATION = 1e10;

  Gaussian {
    Require.positive("gamma", gamma);
  }

  @Override
  public double apply(T x, T y) {
    return StrictMath.exp(-gamma * Math.max(0, inner.squaredDistance(x, y)));
  }

  @Override
  public double withItself(T x) {
    return 1;
  }

  @Override
  public Formula lower(Lowering<T> lowering, Origin origin) {
    GaussianFormula tiled = new GaussianFormula(inner.lower(lowering, Origin.FREE), gamma);
    double growth =
        gamma > 1e300 ? Double.POSITIVE_INFINITY : tiled.roundingGrowth(lowering.bases());
    if (growth > MOST_CANCELLATION && inner.hasExactDistance()) {
      return lowering.pairwise(this);
    }
    if (growth > MOST_BEARABLE_CANCELLATION) {
      throw new InputException(
          "the values of "
              + inner
              + " are so large that the distances for the gaussian on it are lost in rounding. Scale the data, or widen the gaussian.");
    }
    return tiled;
  }

  @Override
  public Derivation derive() {
    return sound(ownName().orElse("gaussian"), "the exponential of a negated squared distance");
  }

  @Override
  public ExplicitMap<T> explicit(List<T> examples, IntFunction<String> names) {
    throw new InputException(
        "the feature map of "
            + ownName().orElse("gaussian")
            + " is infinite. Use a kernel with a finite one, such as polynomial().");
  }

  /** Returns the name under which the language knows this kernel without its inner one. */
  private Optional<String> ownName() {
    return inner instanceof Additive additive
        ? additive.gaussianName()
        : inner instanceof Linear ? Optional.of("gaussian") : Optional.empty();
  }

  @Override
  public String toString() {
    return ownName().map(name -> name + "(").orElse("gaussian(" + inner + ", ")
        + "gamma="
        + Numbers.exact(gamma)
        + ")";
  }
}
