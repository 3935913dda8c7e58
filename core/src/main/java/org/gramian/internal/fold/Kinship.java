package org.gramian.internal.fold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.evaluate.Folds;

/**
 * What keeps rows from being dealt out freely.
 *
 * @param units a number for each row, which those share that must stay in one fold
 * @param times each row's time, if folds are to test later rows than they train on
 */
public record Kinship(int[] units, Optional<double[]> times) {
  public static Kinship none(int rows) {
    return new Kinship(IntStream.range(0, rows).toArray(), Optional.empty());
  }

  /** Also keeps together the rows with equal keys. A row without one has no such tie. */
  public Kinship joining(IntFunction<Optional<?>> keys) {
    int[] parents = IntStream.rangeClosed(0, Arrays.stream(units).max().orElse(0)).toArray();
    Map<Object, Integer> first = new HashMap<>();
    for (int row = 0; row < units.length; row++) {
      int unit = units[row];
      keys.apply(row)
          .ifPresent(
              key ->
                  parents[root(parents, unit)] =
                      root(parents, first.computeIfAbsent(key, unused -> unit)));
    }
    return new Kinship(Arrays.stream(units).map(unit -> root(parents, unit)).toArray(), times);
  }

  private static int root(int[] parents, int unit) {
    int at = unit;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  public Kinship at(Optional<double[]> otherTimes) {
    return new Kinship(units, otherTimes);
  }

  public Kinship of(int[] rows) {
    return new Kinship(
        Arrays.stream(rows).map(row -> units[row]).toArray(),
        times.map(all -> Arrays.stream(rows).mapToDouble(row -> all[row]).toArray()));
  }

  /** Returns the number of units. */
  public int count() {
    BitSet seen = new BitSet();
    Arrays.stream(units).forEach(seen::set);
    return seen.cardinality();
  }

  public boolean tiesRows() {
    return count() < units.length;
  }

  /** Deals out whole units, so that each fold has about its share of each stratum. */
  public List<Fold> grouped(int[] strata, int folds, long seed) {
    return Fold.of(
        Folds.grouped(
            Arrays.stream(units).boxed().toList(),
            Arrays.stream(strata).boxed().toList(),
            folds,
            seed),
        units.length);
  }

  /**
   * Cuts the rows into one more block of time than there are folds, never within one time. A fold
   * tests a block, and trains on those before it. Of the units with rows on both sides, it tests a
   * share and trains on the others. Folds that are left with nothing on either side are dropped.
   */
  public List<Fold> forward(int folds, long seed) {
    double[] time = times.orElseThrow();
    double[] sorted = Arrays.stream(time).sorted().toArray();
    double[] starts =
        IntStream.rangeClosed(1, folds + 1)
            .mapToDouble(
                block ->
                    block > folds
                        ? Double.POSITIVE_INFINITY
                        : sorted[(int) ((long) block * sorted.length / (folds + 1))])
            .toArray();
    List<Fold> all = new ArrayList<>();
    for (int f = 0; f < folds; f++) {
      double from = starts[f];
      double to = starts[f + 1];
      int[] before = IntStream.range(0, time.length).filter(row -> time[row] < from).toArray();
      int[] block =
          IntStream.range(0, time.length)
              .filter(row -> time[row] >= from && time[row] < to)
              .toArray();
      Set<Integer> earlier =
          Arrays.stream(before).mapToObj(row -> units[row]).collect(Collectors.toSet());
      List<Integer> spanning =
          new ArrayList<>(
              Arrays.stream(block)
                  .map(row -> units[row])
                  .distinct()
                  .filter(earlier::contains)
                  .boxed()
                  .toList());
      Collections.sort(spanning);
      Collections.shuffle(spanning, new Random(seed));
      Set<Integer> untested = new HashSet<>(spanning);
      Set<Integer> tested = new HashSet<>();
      for (int k = f % Math.max(1, spanning.size()); k < spanning.size(); k += folds) {
        untested.remove(spanning.get(k));
        tested.add(spanning.get(k));
      }
      all.add(
          new Fold(
              Arrays.stream(before).filter(row -> !tested.contains(units[row])).toArray(),
              Arrays.stream(block).filter(row -> !untested.contains(units[row])).toArray()));
    }
    all.removeIf(fold -> fold.training().length == 0 || fold.heldOut().length == 0);
    return all;
  }
}
