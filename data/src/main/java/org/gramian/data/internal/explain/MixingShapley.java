package org.gramian.data.internal.explain;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.data.internal.encode.Example;
import org.gramian.internal.count.Binomial;
import org.gramian.internal.solver.Shuffle;

/**
 * Shapley values of any function, from its values at rows that mix the row's columns with a
 * training row's. With few columns it takes every mixture, and is exact.
 */
record MixingShapley(Columns columns, List<Example> background, boolean isExact, int walks) {
  /** Returns the mixtures that one training row takes. */
  static double mixtures(int columns, boolean isExact) {
    return isExact ? Math.pow(2, columns) : 2.0 * (columns + 1);
  }

  /** Takes the function, for many examples at once. */
  Shares of(Example row, Function<List<Example>, double[]> function) {
    return isExact ? enumerated(row, function) : sampled(row, function);
  }

  private Shares enumerated(Example row, Function<List<Example>, double[]> function) {
    int count = columns.count();
    Shares shares = new Shares(count);
    for (int next = 0; next < 1 << count; next++) {
      int subset = next;
      double mean =
          Arrays.stream(
                  function.apply(
                      background.stream()
                          .map(
                              other ->
                                  columns.mixed(row, other, column -> (subset >> column & 1) == 1))
                          .toList()))
              .average()
              .orElseThrow();
      int size = Integer.bitCount(subset);
      for (int column = 0; column < count; column++) {
        boolean isIn = (subset >> column & 1) == 1;
        shares.values()[column] +=
            (isIn ? mean : -mean) / count / Binomial.choose(count - 1, isIn ? size - 1 : size);
      }
    }
    return shares;
  }

  /**
   * Each walk goes from a training row to the row, a column at a time, in a random order and in its
   * reverse. All training rows start as many, so the shares add up exactly.
   */
  private Shares sampled(Example row, Function<List<Example>, double[]> function) {
    int count = columns.count();
    int total = walks * background.size();
    SplittableRandom random = new SplittableRandom(0);
    Shares sums = new Shares(count);
    for (int walk = 0; walk < total; walk++) {
      int[] turns = IntStream.range(0, count).toArray();
      Shuffle.inPlace(turns, count, random);
      Example other = background.get(walk % background.size());
      double[] values =
          function.apply(
              IntStream.rangeClosed(0, count)
                  .boxed()
                  .flatMap(
                      step ->
                          Stream.of(
                              columns.mixed(row, other, column -> turns[column] < step),
                              columns.mixed(row, other, column -> turns[column] >= step)))
                  .toList());
      for (int column = 0; column < count; column++) {
        int at = 2 * turns[column];
        double gain = (values[at + 2] - values[at] + values[at + 1] - values[at + 3]) / 2;
        sums.values()[column] += gain / total;
        sums.variances()[column] += gain * gain / total;
      }
    }
    Arrays.setAll(
        sums.variances(),
        column ->
            Math.max(0, sums.variances()[column] - sums.values()[column] * sums.values()[column])
                / Math.max(1, total - 1));
    return sums;
  }
}
