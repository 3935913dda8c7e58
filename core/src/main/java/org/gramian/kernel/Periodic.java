package org.gramian.kernel;

import org.gramian.Vector;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.PeriodicFormula;
import org.gramian.internal.formula.RadialFormula;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;

/** A function of the Euclidean distance that repeats. */
record Periodic(double period, double length) implements Radial<Vector> {
  Periodic {
    Require.positive("period", period);
    Require.positive("length", length);
  }

  @Override
  public BuiltIn<Vector> inner() {
    return new Linear();
  }

  @Override
  public double apply(Vector x, Vector y) {
    double sine = StrictMath.sin(Math.PI * (Math.sqrt(x.squaredDistance(y)) / period % 1)) / length;
    return StrictMath.exp(-2 * sine * sine);
  }

  @Override
  public String rule() {
    return "periodic";
  }

  @Override
  public RadialFormula over(Formula lowered) {
    return new PeriodicFormula(lowered, period, length);
  }

  @Override
  public Derivation derive() {
    return unsound(rule(), "it is valid on one column of numbers without gaps, and on no more");
  }

  @Override
  public Derivation deriveOnOneNumber() {
    return sound(rule(), "a gaussian of points on a circle");
  }

  @Override
  public String toString() {
    return "periodic(period=" + Numbers.exact(period) + ", length=" + Numbers.exact(length) + ")";
  }
}
