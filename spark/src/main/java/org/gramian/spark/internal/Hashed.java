package org.gramian.spark.internal;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.gramian.InputException;
import org.gramian.data.internal.cluster.Frame;

/**
 * A data frame's training rows, each with a hash of its cells in a last column.
 *
 * @param sample different ones, drawn by that hash
 */
record Hashed(Dataset<Row> rows, long count, List<Row> sample) {
  private static final String HASH = "hash";

  /**
   * A sample that has lost more than this share to repeats is drawn anew from the different rows.
   */
  private static final double MOST_REPEATS = 0.1;

  /** A partition's shard must fit in one executor. */
  private static final int MOST_ROWS = 250_000;

  private static final int MOST_BYTES = 256 << 20;

  /** With fewer rows, a task's start outweighs its work. */
  private static final int LEAST_ROWS = 100;

  static Hashed of(Frame frame, Dataset<?> data, int sampled) {
    Dataset<Row> cells = data.select(Columns.of(frame, data.schema()));
    if (!frame.weight().isEmpty()) {
      cells =
          cells.where(
              functions.not(
                  functions
                      .col("_" + (frame.inputs().size() + (frame.label().isEmpty() ? 0 : 1)))
                      .eqNullSafe(0)));
    }
    Dataset<Row> rows = cells.withColumn(HASH, functions.xxhash64(functions.col("*")));
    long count = rows.count();
    if (count == 0) {
      throw new InputException(
          "the data has no rows"
              + (frame.weight().isEmpty() ? "" : " with a weight above zero")
              + ". Give it at least one.");
    }
    Set<Long> seen = new HashSet<>();
    List<Row> sample =
        rows.orderBy(HASH).takeAsList(sampled).stream().filter(row -> seen.add(hash(row))).toList();
    return new Hashed(
        rows,
        count,
        count <= sampled || sample.size() >= (1 - MOST_REPEATS) * sampled
            ? sample
            : rows.dropDuplicates(HASH).orderBy(HASH).takeAsList(sampled));
  }

  static long hash(Row row) {
    return row.getLong(row.size() - 1);
  }

  /** Returns the usual size of the vectors in each of the first columns, or -1 for other cells. */
  int[] sizes(int columns) {
    return IntStream.range(0, columns)
        .map(
            column ->
                Collections.max(
                        sample.stream()
                            .collect(
                                Collectors.groupingBy(
                                    row ->
                                        row.get(column) instanceof Vector vector
                                            ? vector.size()
                                            : -1,
                                    Collectors.counting()))
                            .entrySet(),
                        Map.Entry.comparingByValue())
                    .getKey())
        .toArray();
  }

  /**
   * Divides them by their contents, so that a lost partition comes back with the same rows in the
   * same random order.
   */
  JavaRDD<Row> partitioned(int cores) {
    double mostRows =
        Math.min(
            MOST_ROWS,
            MOST_BYTES / sample.stream().mapToLong(Hashed::bytes).average().orElseThrow());
    int partitions =
        (int)
            Math.min(
                Math.max(1, (double) count / LEAST_ROWS),
                cores * Math.ceil((double) count / cores / mostRows));
    return rows.repartition(partitions, functions.col(HASH)).sortWithinPartitions(HASH).toJavaRDD();
  }

  /**
   * Returns about the most that a row takes as an example. A letter of SMILES may be an atom with
   * its bonds.
   */
  private static long bytes(Row row) {
    return IntStream.range(0, row.size())
        .mapToLong(
            k ->
                16L
                    * (row.get(k) instanceof Vector vector
                        ? vector.numActives()
                        : row.get(k) instanceof String text ? text.length() : 1))
        .sum();
  }
}
