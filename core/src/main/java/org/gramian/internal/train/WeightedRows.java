package org.gramian.internal.train;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.internal.require.Require;

/**
 * The rows whose weight is above zero. Nothing else ever sees the others.
 *
 * @param examples the number of all rows
 * @param kept their positions among those
 */
public record WeightedRows(int examples, int[] kept, double[] weights) {
  public static WeightedRows of(int examples, double[] weights) {
    Require.oneEach(examples, weights.length, "weights");
    int[] kept =
        IntStream.range(0, examples)
            .filter(row -> Require.notNegative("a row's weight", weights[row]) > 0)
            .toArray();
    if (kept.length == 0) {
      throw new InputException("there is no example with a weight above zero to learn from.");
    }
    return new WeightedRows(
        examples, kept, Arrays.stream(kept).mapToDouble(row -> weights[row]).toArray());
  }

  public static double[] equalWeights(int examples) {
    double[] weights = new double[examples];
    Arrays.fill(weights, 1);
    return weights;
  }

  public static double mean(double[] weights) {
    return Arrays.stream(weights).average().orElse(1);
  }

  public <E> List<E> select(List<? extends E> all) {
    List<E> indexed = List.copyOf(all);
    return Arrays.stream(kept).mapToObj(indexed::get).toList();
  }

  /** Returns the targets of the rows that are kept, which must be finite. */
  public double[] targets(double[] all) {
    Require.oneEach(examples, all.length, "targets");
    return Arrays.stream(kept).mapToDouble(row -> Require.finite("a target", all[row])).toArray();
  }
}
