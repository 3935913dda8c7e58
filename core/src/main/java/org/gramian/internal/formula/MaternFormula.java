package org.gramian.internal.formula;

import org.gramian.internal.arithmetic.Arithmetic;

/** exp(-r) times 1, 1 + r or 1 + r + r²/3 for ν = 0.5, 1.5 or 2.5, where r is the rate times d. */
public record MaternFormula(Formula inner, double nu, double rate) implements RadialFormula {
  @Override
  public double gamma() {
    return rate * rate;
  }

  @Override
  public double cost() {
    return 40;
  }

  /** The roughest has a corner at zero, where the root halves the digits that d² has left. */
  @Override
  public boolean fitsFloat(Bases bases) {
    return nu > 1 && gamma() < 1e12;
  }

  @Override
  public <A> RowProgram<A> rewrite(Columns<A> columns) {
    Arithmetic<A> arithmetic = columns.arithmetic();
    A selves = columns.row(inner::self);
    int width = columns.width();
    A zeros = arithmetic.row(width);
    return (frame, row) -> {
      // The Gaussian's loop makes exp(-r) of an inner product of -r/2 between vectors of no length.
      arithmetic.distance(row, inner.self(frame.selves()), selves, -rate / 2, width);
      if (nu < 1) {
        arithmetic.gaussian(row, 0, zeros, 1, width);
        return;
      }
      A factor = frame.borrow();
      System.arraycopy(row, 0, factor, 0, width);
      if (nu < 2) {
        arithmetic.polynomial(factor, -2, 1, 1, width);
      } else {
        // 1 + r + r²/3 = (r + 3/2)²/3 + 1/4
        arithmetic.polynomial(factor, -2, 1.5, 2, width);
        arithmetic.polynomial(factor, 1.0 / 3, 0.25, 1, width);
      }
      arithmetic.gaussian(row, 0, zeros, 1, width);
      arithmetic.multiply(row, factor, width);
      frame.giveBack(factor);
    };
  }
}
