package org.gramian.internal.sequence;

import java.util.Arrays;
import java.util.List;
import org.gramian.InputException;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.EncodedGram;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Traits;
import org.gramian.internal.run.Interrupts;

/** The matrix of the substrings kernel. Each row's automaton serves a whole panel of columns. */
public final class SubstringGram implements EncodedGram<int[], int[]> {
  private static final int PANEL = 1024;
  private static final double COST_PER_LETTER = 800;

  private final double lambda;
  private final List<Row<int[]>> rows;
  private final Traits traits;

  public SubstringGram(double lambda, List<int[]> sequences) {
    this.lambda = lambda;
    this.rows = sequences.stream().map(this::encode).toList();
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

  @Override
  public Row<int[]> encode(int[] letters) {
    double self = automaton(letters).value(letters);
    if (!Double.isFinite(self)) {
      throw new InputException(
          "the substrings kernel's value is beyond what a double can hold. Lower lambda.");
    }
    return new Row<>(letters, self);
  }

  @Override
  public List<Row<int[]>> rows() {
    return rows;
  }

  @Override
  public Traits traits() {
    return traits;
  }

  @Override
  public <A> Panel<Row<int[]>, A> pack(List<Row<int[]>> columns, Arithmetic<A> arithmetic) {
    return Panel.ofSums(
        columns.size(),
        arithmetic,
        (row, sums) -> {
          SuffixAutomaton automaton = automaton(row.encoding());
          Arrays.setAll(sums, c -> automaton.value(columns.get(c).encoding()));
        });
  }
}
