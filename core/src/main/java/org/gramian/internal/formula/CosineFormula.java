package org.gramian.internal.formula;

import java.util.List;
import java.util.Optional;
import org.gramian.internal.arithmetic.Arithmetic;

/** k(x,y) / √(k(x,x) k(y,y)), and zero where a self-value is not positive. */
public record CosineFormula(Formula inner) implements Unary {
  @Override
  public double self(double[] selves) {
    double self = inner.self(selves);
    // An overflow must stay visible.
    return !Double.isFinite(self) ? self : self > 0 ? 1 : 0;
  }

  /** An infinite length makes the quotient zero without a branch in the loop. */
  private double length(double[] selves) {
    double self = inner.self(selves);
    return self > 0 ? Math.sqrt(self) : Double.POSITIVE_INFINITY;
  }

  @Override
  public double cost() {
    return 12;
  }

  @Override
  public double roundingGrowth(Bases bases) {
    return 1 + inner.roundingGrowth(bases);
  }

  @Override
  public boolean fitsFloat(Bases bases) {
    return dividesInFloat(bases);
  }

  @Override
  public <A> RowProgram<A> rewrite(Columns<A> columns) {
    Arithmetic<A> arithmetic = columns.arithmetic();
    A lengths = columns.row(this::length);
    int width = columns.width();
    return (frame, row) -> arithmetic.cosine(row, length(frame.selves()), lengths, width);
  }

  @Override
  public Optional<List<Term>> terms() {
    return inner.terms().map(terms -> terms.stream().map(term -> term.over(this::length)).toList());
  }
}
