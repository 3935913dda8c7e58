package org.gramian.internal.formula;

import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Elementary;

/** exp(-2 sin²(π d / period) / length²). */
public record PeriodicFormula(Formula inner, double period, double length)
    implements RadialFormula {
  @Override
  public double gamma() {
    return 2 * Math.pow(Math.PI / period / length, 2);
  }

  @Override
  public double cost() {
    return 80;
  }

  /** The phase of a far pair needs all the digits of its distance. */
  @Override
  public boolean fitsFloat(Bases bases) {
    return false;
  }

  @Override
  public <A> RowProgram<A> rewrite(Columns<A> columns) {
    Arithmetic<A> arithmetic = columns.arithmetic();
    A selves = columns.row(inner::self);
    int width = columns.width();
    A zeros = arithmetic.row(width);
    return (frame, row) -> {
      arithmetic.distance(row, inner.self(frame.selves()), selves, 1 / period, width);
      Elementary.apply(Elementary::sinPi, arithmetic, row, width);
      arithmetic.multiply(row, row, width);
      arithmetic.polynomial(row, -1, 0, 1, width);
      arithmetic.gaussian(row, 0, zeros, 1 / length / length, width);
    };
  }
}
