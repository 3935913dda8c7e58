package org.gramian.internal.formula;

import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.Traits;

/** (γ k + offset)<sup>degree</sup>. */
public record PolynomialFormula(Formula inner, int degree, double gamma, double offset)
    implements Unary {
  @Override
  public double self(double[] selves) {
    // By squaring, since this runs for each row of each tile.
    double base = gamma * inner.self(selves) + offset;
    double power = base;
    for (int bit = Integer.highestOneBit(degree) >> 1; bit > 0; bit >>= 1) {
      power = power * power * ((degree & bit) != 0 ? base : 1);
    }
    return power;
  }

  @Override
  public double cost() {
    return 4.0 * (Integer.SIZE - Integer.numberOfLeadingZeros(degree));
  }

  @Override
  public double roundingGrowth(Bases bases) {
    return degree * inner.roundingGrowth(bases);
  }

  @Override
  public boolean fitsFloat(Bases bases) {
    return Traits.inFloatRange(
        StrictMath.pow(gamma * bases.largest(inner) + Math.abs(offset), degree));
  }

  @Override
  public <A> RowProgram<A> rewrite(Columns<A> columns) {
    Arithmetic<A> arithmetic = columns.arithmetic();
    int width = columns.width();
    return (frame, row) -> arithmetic.polynomial(row, gamma, offset, degree, width);
  }
}
