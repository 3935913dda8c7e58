package org.gramian.internal.sequence;

import java.util.Arrays;
import java.util.List;
import org.gramian.InputException;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.gram.Traits;
import org.gramian.internal.run.Interrupts;

/** The matrix of the substrings kernel. Each row's automaton serves a whole panel of columns. */
public final class SubstringGram implements Gram<int[]> {
  private static final int PANEL = 1024;
  private static final double COST_PER_LETTER = 800;

  private final double lambda;
  private final List<Row> rows;
  private final Traits traits;

  private record Row(int[] letters, double self) {}

  public SubstringGram(double lambda, List<int[]> sequences) {
    this.lambda = lambda;
    this.rows = sequences.stream().map(this::rowOf).toList();
    double length = sequences.stream().mapToInt(sequence -> sequence.length).average().orElse(0);
    this.traits =
        new Traits(
            COST_PER_LETTER * (1 + length), PANEL, 1, Traits.inFloatRange(largestDiagonal()));
  }

  /** Returns λ + λ² + ... up to each length: the weight of a common prefix that long. */
  public static double[] weights(double lambda, int longest) {
    double[] weights = new double[longest + 1];
    for (int length = 1; length <= longest; length++) {
      weights[length] = lambda * (1 + weights[length - 1]);
    }
    return weights;
  }

  private SuffixAutomaton automaton(int[] letters) {
    Interrupts.check();
    return new SuffixAutomaton(letters, weights(lambda, letters.length));
  }

  private Row rowOf(int[] letters) {
    double self = automaton(letters).value(letters);
    if (!Double.isFinite(self)) {
      throw new InputException(
          "the substrings kernel's value is beyond what a double can hold. Lower lambda.");
    }
    return new Row(letters, self);
  }

  @Override
  public int size() {
    return rows.size();
  }

  @Override
  public double diagonal(int example) {
    return rows.get(example).self;
  }

  @Override
  public Traits traits() {
    return traits;
  }

  @Override
  public <A> Tiler<int[], ?, A> tiler(Arithmetic<A> arithmetic) {
    return new Tiler<int[], Row, A>() {
      @Override
      public Row row(int example) {
        return rows.get(example);
      }

      @Override
      public Row encode(int[] letters) {
        return rowOf(letters);
      }

      @Override
      public double self(Row row) {
        return arithmetic.rounded(row.self);
      }

      @Override
      public Panel<Row, A> pack(List<Row> columns) {
        return Panel.ofSums(
            columns.size(),
            arithmetic,
            (row, sums) -> {
              SuffixAutomaton automaton = automaton(row.letters);
              Arrays.setAll(sums, c -> automaton.value(columns.get(c).letters));
            });
      }
    };
  }
}
