package org.gramian.evaluate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.internal.require.Require;

/** A division of rows into folds, each of which is held out once. No fold is empty. */
public final class Folds {
  private final int count;
  private final int[] foldOf;

  private Folds(int count, int[] foldOf) {
    this.count = count;
    this.foldOf = foldOf;
  }

  /** Puts row i, from 0, in fold i mod {@code count}. */
  public static Folds interleaved(int rows, int count) {
    check(count, rows, "rows");
    return new Folds(count, IntStream.range(0, rows).map(row -> row % count).toArray());
  }

  /**
   * Shuffles the rows and deals them out in the order of their targets, so that every fold has its
   * share of each class, or of each range of numbers.
   */
  public static <L extends Comparable<? super L>> Folds stratified(
      List<L> targets, int count, long seed) {
    check(count, targets.size(), "rows");
    List<Integer> order = new ArrayList<>(IntStream.range(0, targets.size()).boxed().toList());
    Collections.shuffle(order, new Random(seed));
    order.sort(Comparator.comparing(List.copyOf(targets)::get));
    int[] foldOf = new int[order.size()];
    for (int turn = 0; turn < foldOf.length; turn++) {
      foldOf[order.get(turn)] = turn % count;
    }
    return new Folds(count, foldOf);
  }

  /**
   * Keeps the rows of each group in one fold, and as far as that allows gives every fold its share
   * of each stratum. Groups go, largest first, to the fold that has least of their strata.
   *
   * @param strata each row's class, or one value for all rows to balance only the folds' sizes
   */
  public static Folds grouped(List<?> groups, List<?> strata, int count, long seed) {
    Require.oneEach(groups.size(), strata.size(), "strata");
    List<List<Integer>> members = positionsOfEach(groups);
    check(count, members.size(), "groups");
    Collections.shuffle(members, new Random(seed));
    members.sort(Comparator.comparingInt(rows -> -rows.size()));
    List<List<Integer>> rowsByStratum = positionsOfEach(strata);
    int[] stratumOf = new int[groups.size()];
    for (int stratum = 0; stratum < rowsByStratum.size(); stratum++) {
      for (int row : rowsByStratum.get(stratum)) {
        stratumOf[row] = stratum;
      }
    }
    double[][] shares = new double[count][rowsByStratum.size()];
    int[] sizes = new int[count];
    int[] foldOf = new int[groups.size()];
    for (List<Integer> rows : members) {
      Comparator<Integer> byCrowding =
          Comparator.comparingDouble(
              f -> rows.stream().mapToDouble(row -> shares[f][stratumOf[row]]).sum());
      int fold =
          IntStream.range(0, count)
              .boxed()
              .min(byCrowding.thenComparingInt(f -> sizes[f]))
              .orElseThrow();
      sizes[fold] += rows.size();
      for (int row : rows) {
        foldOf[row] = fold;
        shares[fold][stratumOf[row]] += 1.0 / rowsByStratum.get(stratumOf[row]).size();
      }
    }
    return new Folds(count, foldOf);
  }

  private static List<List<Integer>> positionsOfEach(List<?> values) {
    Map<Object, List<Integer>> positions = new LinkedHashMap<>();
    int row = 0;
    for (Object value : values) {
      positions.computeIfAbsent(value, unused -> new ArrayList<>()).add(row++);
    }
    return new ArrayList<>(positions.values());
  }

  private static void check(int count, int available, String items) {
    if (count < 2) {
      throw new InputException("there must be at least 2 folds, not " + count + ".");
    }
    if (count > available) {
      throw new InputException(
          count
              + " folds need as many "
              + items
              + ", and there are "
              + available
              + ". Use fewer folds.");
    }
  }

  /** Returns the number of folds. */
  public int count() {
    return count;
  }

  /** Returns the items of the rows that a fold trains on, in their order. */
  public <E> List<E> training(int fold, List<E> items) {
    return select(fold, false, items);
  }

  /** Returns the items of the rows that a fold holds out, in their order. */
  public <E> List<E> heldOut(int fold, List<E> items) {
    return select(fold, true, items);
  }

  private <E> List<E> select(int fold, boolean inside, List<E> items) {
    Objects.checkIndex(fold, count);
    Require.oneEach(foldOf.length, items.size(), "items");
    List<E> selected = new ArrayList<>();
    int row = 0;
    for (E item : items) {
      if ((foldOf[row++] == fold) == inside) {
        selected.add(item);
      }
    }
    return Collections.unmodifiableList(selected);
  }
}
