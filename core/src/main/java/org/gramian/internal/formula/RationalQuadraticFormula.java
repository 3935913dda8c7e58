package org.gramian.internal.formula;

import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Elementary;
import org.gramian.internal.gram.Traits;

/** (1 + γ d² / α) to the power of -α. */
public record RationalQuadraticFormula(Formula inner, double alpha, double gamma)
    implements RadialFormula {
  @Override
  public double cost() {
    return 150;
  }

  @Override
  public boolean fitsFloat(Bases bases) {
    return Traits.inFloatRange(gamma) && Traits.inFloatRange(alpha);
  }

  @Override
  public <A> RowProgram<A> rewrite(Columns<A> columns) {
    Arithmetic<A> arithmetic = columns.arithmetic();
    A selves = columns.row(inner::self);
    int width = columns.width();
    A zeros = arithmetic.row(width);
    return (frame, row) -> {
      arithmetic.distance(row, inner.self(frame.selves()), selves, Math.sqrt(gamma / alpha), width);
      arithmetic.multiply(row, row, width);
      Elementary.apply(Elementary::log1p, arithmetic, row, width);
      arithmetic.polynomial(row, -0.5, 0, 1, width);
      arithmetic.gaussian(row, 0, zeros, alpha, width);
    };
  }
}
