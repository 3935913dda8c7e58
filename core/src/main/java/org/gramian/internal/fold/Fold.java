package org.gramian.internal.fold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gramian.evaluate.Folds;

/** The rising positions of the rows that a fold trains on, and of those that it is tested on. */
public record Fold(int[] training, int[] heldOut) {
  public static List<Fold> of(Folds folds, int rows) {
    List<Integer> all = IntStream.range(0, rows).boxed().toList();
    return IntStream.range(0, folds.count())
        .mapToObj(f -> new Fold(unboxed(folds.training(f, all)), unboxed(folds.heldOut(f, all))))
        .toList();
  }

  private static int[] unboxed(List<Integer> values) {
    return values.stream().mapToInt(Integer::intValue).toArray();
  }

  public static <E> List<E> select(List<E> items, int[] positions) {
    return Arrays.stream(positions).mapToObj(items::get).toList();
  }

  private static int[][] counts(List<Fold> folds, Function<Fold, int[]> side, int[] classOf) {
    int[][] counts = new int[Arrays.stream(classOf).max().orElseThrow() + 1][folds.size()];
    for (int f = 0; f < folds.size(); f++) {
      for (int row : side.apply(folds.get(f))) {
        counts[classOf[row]][f]++;
      }
    }
    return counts;
  }

  /** Returns the most by which a class's share of the held-out rows differs between two folds. */
  public static double unevenness(List<Fold> folds, int[] classOf) {
    return Arrays.stream(counts(folds, Fold::heldOut, classOf))
        .map(
            own ->
                IntStream.range(0, own.length)
                    .mapToDouble(f -> (double) own[f] / folds.get(f).heldOut.length)
                    .summaryStatistics())
        .mapToDouble(shares -> shares.getMax() - shares.getMin())
        .max()
        .orElseThrow();
  }

  /**
   * Leaves out random training rows until every fold has as many of each class. Otherwise a fold
   * that holds out one class trains on less of it, and leans towards the wrong answer (Austin,
   * Pe'er and Korem, 2025). A class that would lose over half of its rows is left alone.
   */
  public static List<Fold> rebalanced(List<Fold> folds, int[] classOf, long seed) {
    int[] kept =
        Arrays.stream(counts(folds, Fold::training, classOf))
            .map(own -> Arrays.stream(own).summaryStatistics())
            .mapToInt(
                sizes -> 2 * sizes.getMin() >= sizes.getMax() ? sizes.getMin() : sizes.getMax())
            .toArray();
    Random random = new Random(seed);
    return folds.stream()
        .map(
            fold -> {
              List<Integer> rows = new ArrayList<>(Arrays.stream(fold.training).boxed().toList());
              Collections.shuffle(rows, random);
              int[] left = kept.clone();
              rows.removeIf(row -> left[classOf[row]]-- <= 0);
              Collections.sort(rows);
              return new Fold(unboxed(rows), fold.heldOut);
            })
        .toList();
  }
}
