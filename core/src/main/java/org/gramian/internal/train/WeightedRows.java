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
  /** In the typical weight, a row counts as at most so many times the ninth decile. */
  private static final double HEAVIEST = 100;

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

  /** Returns the mean, in which a few huge weights do not make all the others as good as zero. */
  public static double typical(double[] weights) {
    double most = heaviest(weights);
    return Arrays.stream(weights).map(weight -> Math.min(weight, most)).average().orElse(1);
  }

  /** Returns the most that a weight counts for in that mean. */
  public static double heaviest(double[] weights) {
    double[] sorted = weights.clone();
    Arrays.sort(sorted);
    return sorted.length == 0 ? 0 : HEAVIEST * sorted[(int) (0.9 * sorted.length)];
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
