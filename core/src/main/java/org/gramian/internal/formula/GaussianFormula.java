package org.gramian.internal.formula;

import org.gramian.internal.arithmetic.Arithmetic;

/** exp(-γ d²). */
public record GaussianFormula(Formula inner, double gamma) implements RadialFormula {
  @Override
  public double cost() {
    return 20;
  }

  @Override
  public boolean fitsFloat(Bases bases) {
    return gamma < 1e30;
  }

  @Override
  public <A> RowProgram<A> rewrite(Columns<A> columns) {
    Arithmetic<A> arithmetic = columns.arithmetic();
    A selves = columns.row(inner::self);
    int width = columns.width();
    return (frame, row) ->
        arithmetic.gaussian(row, inner.self(frame.selves()), selves, gamma, width);
  }
}
