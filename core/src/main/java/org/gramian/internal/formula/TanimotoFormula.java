package org.gramian.internal.formula;

import org.gramian.internal.arithmetic.Arithmetic;

/** k(x,y) / (k(x,x) + k(y,y) - k(x,y)), and zero for 0/0. */
public record TanimotoFormula(Formula inner) implements Unary {
  @Override
  public double self(double[] selves) {
    double self = inner.self(selves);
    // An overflow must stay visible.
    return !Double.isFinite(self) ? self : self != 0 ? 1 : 0;
  }

  @Override
  public double cost() {
    return 12;
  }

  @Override
  public double roundingGrowth(Bases bases) {
    return 3 * inner.roundingGrowth(bases);
  }

  @Override
  public boolean fitsFloat(Bases bases) {
    return dividesInFloat(bases);
  }

  @Override
  public <A> RowProgram<A> rewrite(Columns<A> columns) {
    Arithmetic<A> arithmetic = columns.arithmetic();
    A selves = columns.row(inner::self);
    int width = columns.width();
    return (frame, row) -> arithmetic.tanimoto(row, inner.self(frame.selves()), selves, width);
  }
}
