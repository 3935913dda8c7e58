package org.gramian.kernel;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.gramian.InputException;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.GaussianFormula;
import org.gramian.internal.formula.RadialFormula;
import org.gramian.internal.gram.Width;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;

/** exp(-γ d²), where d is the distance in an inner kernel's feature space. */
record Gaussian<T>(BuiltIn<T> inner, double gamma) implements Radial<T>, Width {
  Gaussian {
    Require.positive("gamma", gamma);
  }

  @Override
  public double apply(T x, T y) {
    return StrictMath.exp(-gamma * Math.max(0, inner.squaredDistance(x, y)));
  }

  @Override
  public String rule() {
    return "gaussian";
  }

  @Override
  public RadialFormula over(Formula lowered) {
    return new GaussianFormula(lowered, gamma);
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
