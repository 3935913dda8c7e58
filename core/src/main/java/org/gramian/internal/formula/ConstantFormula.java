package org.gramian.internal.formula;

import java.util.List;
import java.util.Optional;

/** The same value everywhere. */
public record ConstantFormula(double value) implements Formula {
  @Override
  public List<Formula> operands() {
    return List.of();
  }

  @Override
  public double self(double[] selves) {
    return value;
  }

  @Override
  public double cost() {
    return 1;
  }

  @Override
  public double roundingGrowth(Bases bases) {
    return 1;
  }

  @Override
  public <A> RowProgram<A> over(Columns<A> columns) {
    A values = columns.row(selves -> value);
    int width = columns.width();
    return (frame, out) -> System.arraycopy(values, 0, out, 0, width);
  }

  @Override
  public Optional<List<Term>> terms() {
    return Optional.of(List.of(new Term(Term.ONE, value, selves -> 1)));
  }
}
