package org.gramian.internal.formula;

import java.util.List;
import org.gramian.internal.arithmetic.Arithmetic;

/** A product. */
public record ProductFormula(List<Formula> operands) implements Formula {
  @Override
  public double self(double[] selves) {
    double product = 1;
    for (Formula factor : operands) {
      product *= factor.self(selves);
    }
    return product;
  }

  @Override
  public double cost() {
    return 4.0 * operands.size();
  }

  @Override
  public double roundingGrowth(Bases bases) {
    return operands.stream().mapToDouble(factor -> factor.roundingGrowth(bases)).sum();
  }

  @Override
  public <A> RowProgram<A> over(Columns<A> columns) {
    List<RowProgram<A>> factors = operands.stream().map(factor -> factor.over(columns)).toList();
    Arithmetic<A> arithmetic = columns.arithmetic();
    int width = columns.width();
    return (frame, out) -> {
      factors.get(0).write(frame, out);
      A factor = frame.borrow();
      for (int k = 1; k < factors.size(); k++) {
        factors.get(k).write(frame, factor);
        arithmetic.multiply(out, factor, width);
      }
      frame.giveBack(factor);
    };
  }
}
