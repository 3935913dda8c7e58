package org.gramian.kernel;

import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.RadialFormula;
import org.gramian.internal.formula.RationalQuadraticFormula;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;

/** A blend of Gaussians of many widths, of the distance in an inner kernel's feature space. */
record RationalQuadratic<T>(BuiltIn<T> inner, double alpha, double length) implements Radial<T> {
  RationalQuadratic {
    Require.positive("alpha", alpha);
    Require.positive("length", length);
  }

  @Override
  public double apply(T x, T y) {
    double squared = Math.max(0, inner.squaredDistance(x, y)) / length / length;
    return StrictMath.exp(-alpha * StrictMath.log1p(squared / (2 * alpha)));
  }

  @Override
  public String rule() {
    return "rational_quadratic";
  }

  @Override
  public RadialFormula over(Formula lowered) {
    return new RationalQuadraticFormula(lowered, alpha, 0.5 / length / length);
  }

  @Override
  public Derivation derive() {
    return sound(rule(), "a mixture of gaussians of one distance");
  }

  @Override
  public String toString() {
    return rule()
        + (inner instanceof Linear ? "(" : "(" + inner + ", ")
        + "alpha="
        + Numbers.exact(alpha)
        + ", length="
        + Numbers.exact(length)
        + ")";
  }
}
