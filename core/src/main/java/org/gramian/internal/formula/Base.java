package org.gramian.internal.formula;

import java.util.List;
import java.util.Optional;

/** The values of one base matrix, as they are. */
record Base(int index) implements Formula {
  @Override
  public List<Formula> operands() {
    return List.of();
  }

  @Override
  public double self(double[] selves) {
    return selves[index];
  }

  @Override
  public double cost() {
    return 0;
  }

  @Override
  public double roundingGrowth(Bases bases) {
    return bases.gram(index).traits().roundingGrowth();
  }

  @Override
  public boolean fitsFloat(Bases bases) {
    return bases.gram(index).traits().fitsFloat();
  }

  @Override
  public double shift(Bases bases, int example) {
    return bases.gram(index).shift(example);
  }

  @Override
  public <A> RowProgram<A> over(Columns<A> columns) {
    int width = columns.width();
    return (frame, out) -> {
      A values = frame.values(index);
      if (!values.equals(out)) {
        System.arraycopy(values, 0, out, 0, width);
      }
    };
  }

  @Override
  public Optional<List<Term>> terms() {
    return Optional.of(List.of(new Term(index, 1, selves -> 1)));
  }
}
