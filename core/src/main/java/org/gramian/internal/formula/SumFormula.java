package org.gramian.internal.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gramian.internal.arithmetic.Arithmetic;

/** A weighted sum. */
public record SumFormula(List<Formula> operands, double[] weights) implements Formula {
  @Override
  public double self(double[] selves) {
    double sum = 0;
    for (int k = 0; k < weights.length; k++) {
      sum += weights[k] * operands.get(k).self(selves);
    }
    return sum;
  }

  @Override
  public double cost() {
    return 4.0 * weights.length;
  }

  @Override
  public double roundingGrowth(Bases bases) {
    return 1 + operands.stream().mapToDouble(part -> part.roundingGrowth(bases)).max().orElse(0);
  }

  @Override
  public double shift(Bases bases, int example) {
    double sum = 0;
    for (int k = 0; k < weights.length; k++) {
      sum += weights[k] * operands.get(k).shift(bases, example);
    }
    return sum;
  }

  @Override
  public <A> RowProgram<A> over(Columns<A> columns) {
    List<RowProgram<A>> parts = operands.stream().map(part -> part.over(columns)).toList();
    Arithmetic<A> arithmetic = columns.arithmetic();
    int width = columns.width();
    return (frame, out) -> {
      parts.get(0).write(frame, out);
      if (weights[0] != 1) {
        arithmetic.polynomial(out, weights[0], 0, 1, width);
      }
      A part = frame.borrow();
      for (int k = 1; k < weights.length; k++) {
        parts.get(k).write(frame, part);
        arithmetic.addMultiple(weights[k], part, out, width);
      }
      frame.giveBack(part);
    };
  }

  @Override
  public Optional<List<Term>> terms() {
    List<Term> all = new ArrayList<>();
    for (int k = 0; k < weights.length; k++) {
      Optional<List<Term>> own = operands.get(k).terms();
      if (own.isEmpty()) {
        return Optional.empty();
      }
      for (Term term : own.get()) {
        all.add(term.times(weights[k]));
      }
    }
    return Optional.of(all);
  }
}
