package org.gramian.kernel;

import org.gramian.InputException;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.MaternFormula;
import org.gramian.internal.formula.RadialFormula;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;

/** Matérn's function of the distance in an inner kernel's feature space. */
record Matern<T>(BuiltIn<T> inner, double nu, double length) implements Radial<T> {
  /** Here exp(-r) is zero, and the polynomial before it is still finite. */
  private static final double FURTHEST = 1000;

  Matern {
    if (nu != 0.5 && nu != 1.5 && nu != 2.5) {
      throw new InputException("nu must be 0.5, 1.5 or 2.5, but is " + Numbers.exact(nu) + ".");
    }
    Require.positive("length", length);
  }

  @Override
  public double apply(T x, T y) {
    double r =
        Math.min(FURTHEST, Math.sqrt(2 * nu * Math.max(0, inner.squaredDistance(x, y))) / length);
    return (nu < 1 ? 1 : nu < 2 ? 1 + r : 1 + r + r * r / 3) * StrictMath.exp(-r);
  }

  @Override
  public String rule() {
    return "matern";
  }

  @Override
  public RadialFormula over(Formula lowered) {
    return new MaternFormula(lowered, nu, Math.sqrt(2 * nu) / length);
  }

  @Override
  public Derivation derive() {
    return sound(rule(), "a mixture of gaussians of one distance");
  }

  @Override
  public String toString() {
    return (inner instanceof Linear ? "matern(" : "matern(" + inner + ", ")
        + "nu="
        + Numbers.exact(nu)
        + ", length="
        + Numbers.exact(length)
        + ")";
  }
}
