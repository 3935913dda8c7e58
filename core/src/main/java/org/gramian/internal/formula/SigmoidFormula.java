package org.gramian.internal.formula;

import org.gramian.internal.arithmetic.Arithmetic;

/** tanh(γ k + offset). */
public record SigmoidFormula(Formula inner, double gamma, double offset) implements Unary {
  @Override
  public double self(double[] selves) {
    return of(inner.self(selves));
  }

  private double of(double value) {
    return StrictMath.tanh(gamma * value + offset);
  }

  @Override
  public double cost() {
    return 1000;
  }

  @Override
  public double roundingGrowth(Bases bases) {
    return 1 + inner.roundingGrowth(bases);
  }

  @Override
  public <A> RowProgram<A> rewrite(Columns<A> columns) {
    Arithmetic<A> arithmetic = columns.arithmetic();
    int width = columns.width();
    return (frame, row) -> {
      for (int c = 0; c < width; c++) {
        arithmetic.set(row, c, of(arithmetic.get(row, c)));
      }
    };
  }
}
