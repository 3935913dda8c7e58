package org.gramian.internal.formula;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Traits;

/** An element-wise function of base matrices. */
public interface Formula {
  List<Formula> operands();

  /** Returns an example's value with itself, from its self-values in the bases. */
  double self(double[] selves);

  /** Returns what this step adds to the time of an entry, in vectorised multiply-adds. */
  double cost();

  /** Returns {@link Traits#roundingGrowth} for the result. */
  double roundingGrowth(Bases bases);

  /** Says whether this step is safe in float, given that its operands are. */
  default boolean fitsFloat(Bases bases) {
    return Traits.inFloatRange(bases.largest(this));
  }

  /** Returns {@link Gram#shift}, which only linear steps pass on. */
  default double shift(Bases bases, int example) {
    return 0;
  }

  /** Returns the formula as a sum of terms, if it is one. */
  default Optional<List<Term>> terms() {
    return Optional.empty();
  }

  /** Prepares the formula for the columns of one panel. */
  <A> RowProgram<A> over(Columns<A> columns);

  /** Computes one row of a tile. */
  @FunctionalInterface
  interface RowProgram<A> {
    void write(Frame<A> frame, A out);
  }

  /**
   * The columns of a panel.
   *
   * @param selves each column's self-values in the bases
   */
  record Columns<A>(Arithmetic<A> arithmetic, List<double[]> selves) {
    int width() {
      return selves.size();
    }

    /** Returns a row that holds a function of each column's self-values. */
    A row(ToDoubleFunction<double[]> function) {
      A row = arithmetic.row(width());
      for (int c = 0; c < width(); c++) {
        arithmetic.set(row, c, function.applyAsDouble(selves.get(c)));
      }
      return row;
    }
  }
}
