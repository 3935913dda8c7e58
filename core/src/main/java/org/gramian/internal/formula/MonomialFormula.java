package org.gramian.internal.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gramian.internal.arithmetic.Arithmetic;

/**
 * The sum of all monomials in zᵢ = xᵢyᵢ, from the power sums pₖ = Σ zᵢᵏ, which are dot products. By
 * Newton's identity the monomials of degree d add up to h(d) = (1/d) Σₖ pₖ h(d - k), with h(0) = 1.
 *
 * @param operands the power sums from the first to the degree
 * @param homogeneous whether to take h(degree) alone, or the sum from h(1) up to it
 */
public record MonomialFormula(List<Formula> operands, boolean homogeneous) implements Formula {
  @Override
  public double self(double[] selves) {
    double[] h = new double[operands.size() + 1];
    h[0] = 1;
    for (int d = 1; d < h.length; d++) {
      for (int k = 1; k <= d; k++) {
        h[d] += operands.get(k - 1).self(selves) * h[d - k] / d;
      }
    }
    return Arrays.stream(h, homogeneous ? h.length - 1 : 1, h.length).sum();
  }

  @Override
  public double cost() {
    return 6.0 * operands.size() * operands.size();
  }

  @Override
  public double roundingGrowth(Bases bases) {
    return 2.0 * operands.size();
  }

  @Override
  public <A> RowProgram<A> over(Columns<A> columns) {
    List<RowProgram<A>> powerSums = operands.stream().map(sum -> sum.over(columns)).toList();
    Arithmetic<A> arithmetic = columns.arithmetic();
    int width = columns.width();
    return (frame, out) -> {
      List<A> p = new ArrayList<>();
      List<A> h = new ArrayList<>();
      A term = frame.borrow();
      for (int d = 1; d <= powerSums.size(); d++) {
        p.add(frame.borrow());
        powerSums.get(d - 1).write(frame, p.get(d - 1));
        A sum = frame.borrow();
        System.arraycopy(p.get(d - 1), 0, sum, 0, width);
        for (int k = 1; k < d; k++) {
          System.arraycopy(p.get(k - 1), 0, term, 0, width);
          arithmetic.multiply(term, h.get(d - k - 1), width);
          arithmetic.addMultiple(1, term, sum, width);
        }
        arithmetic.polynomial(sum, 1.0 / d, 0, 1, width);
        h.add(sum);
      }
      System.arraycopy(h.get(h.size() - 1), 0, out, 0, width);
      for (int d = 0; !homogeneous && d < h.size() - 1; d++) {
        arithmetic.addMultiple(1, h.get(d), out, width);
      }
      frame.giveBack(term);
      p.forEach(frame::giveBack);
      h.forEach(frame::giveBack);
    };
  }
}
