package org.gramian.data.internal.schema;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.table.Row;

/**
 * Finds columns that alone give the target away. With the rows in the order of such a column,
 * neighbours have nearly the same target. Being missing counts as a value.
 */
final class Leaks {
  /** Neighbours must differ by less than this share of what rows at random do. */
  private static final double CLOSE = 0.01;

  private static final int LEAST_EXPECTED_CHANGES = 10;

  private final Schema schema;
  private final boolean classes;
  private final List<Row> rows;

  /** Each row's class, or for regression the rank of its target. */
  private final int[] targets;

  private final int distinctTargets;
  private final double atRandom;

  /** Takes rows in a random order, which then also settles ties. */
  Leaks(Schema schema, boolean classes, List<Row> shuffled) {
    this.schema = schema;
    this.classes = classes;
    this.rows = shuffled;
    Target target = schema.target();
    this.targets = classes ? ranks(target.labels(rows)) : ranks(target.numbers(rows));
    this.distinctTargets = Arrays.stream(targets).max().orElse(0) + 1;
    this.atRandom =
        IntStream.range(1, rows.size()).mapToDouble(row -> distance(row - 1, row)).sum();
  }

  private static <V extends Comparable<? super V>> int[] ranks(List<V> values) {
    List<V> sorted = List.copyOf(new TreeSet<>(values));
    return values.stream().mapToInt(value -> Collections.binarySearch(sorted, value)).toArray();
  }

  private static int[] ranks(double[] values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    int count = 0;
    for (double value : sorted) {
      if (count == 0 || Double.compare(value, sorted[count - 1]) != 0) {
        sorted[count++] = value;
      }
    }
    int[] ranks = new int[values.length];
    for (int row = 0; row < ranks.length; row++) {
      ranks[row] = Arrays.binarySearch(sorted, 0, count, values[row]);
    }
    return ranks;
  }

  /** Returns the rows by rising rank, and equal ones in their own order. */
  private static int[] order(int[] ranks) {
    int[] ends = new int[ranks.length];
    for (int rank : ranks) {
      ends[rank]++;
    }
    for (int rank = 1; rank < ends.length; rank++) {
      ends[rank] += ends[rank - 1];
    }
    int[] order = new int[ranks.length];
    for (int row = ranks.length - 1; row >= 0; row--) {
      order[--ends[ranks[row]]] = row;
    }
    return order;
  }

  private double distance(int first, int second) {
    double difference = targets[first] - targets[second];
    return classes ? Math.abs(Math.signum(difference)) : difference * difference;
  }

  boolean isIn(ColumnRef column) {
    int position = column.position();
    boolean numeric = schema.looseType(column.name()) == ColumnType.NUMBER;
    int[] values =
        numeric
            ? ranks(rows.stream().mapToDouble(row -> row.anyNumber(position)).toArray())
            : ranks(rows.stream().map(row -> row.text(position)).toList());
    int[] order = order(values);
    double found = 0;
    int pairs = 0;
    for (int k = 1; k < order.length; k++) {
      if (numeric || values[order[k - 1]] == values[order[k]]) {
        found += distance(order[k - 1], order[k]);
        pairs++;
      }
    }
    double expected = atRandom * pairs / (order.length - 1);
    // Between one class and the next, a number has to change the target once.
    double unavoidable = numeric && classes ? distinctTargets - 1 : 0;
    return 2 * pairs > order.length
        && expected >= LEAST_EXPECTED_CHANGES + 2 * unavoidable
        && found - unavoidable <= CLOSE * expected;
  }
}
