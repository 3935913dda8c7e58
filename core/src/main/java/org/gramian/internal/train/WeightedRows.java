package org.gramian.internal.train;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.internal.text.Require;

/**
 * The rows whose weight is above zero. Nothing else ever sees the others.
 *
 * @param kept their positions among all rows
 */
public record WeightedRows(int[] kept, double[] weights) {
  public static WeightedRows of(int examples, double[] weights) {
    Require.oneEach(examples, weights.length, "weights");
    int[] kept =
        IntStream.range(0, examples)
            .filter(row -> Require.notNegative("a row's weight", weights[row]) > 0)
            .toArray();
    if (kept.length == 0) {
      throw new InputException("there is no example with a weight above zero to learn from.");
    }
    return new WeightedRows(kept, Arrays.stream(kept).mapToDouble(row -> weights[row]).toArray());
  }

  public static double[] equalWeights(int examples) {
    double[] weights = new double[examples];
    Arrays.fill(weights, 1);
    return weights;
  }

  public <E> List<E> select(List<? extends E> all) {
    List<E> indexed = List.copyOf(all);
    return Arrays.stream(kept).mapToObj(indexed::get).toList();
  }

  public double[] select(double[] all) {
    return Arrays.stream(kept).mapToDouble(row -> all[row]).toArray();
  }
}
