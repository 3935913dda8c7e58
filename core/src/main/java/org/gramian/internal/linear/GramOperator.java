package org.gramian.internal.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.block.PackedExamples;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.run.Workers;

/**
 * Multiplies a Gram matrix with vectors. It keeps as many rows as fit, and computes the rest anew.
 */
public final class GramOperator {
  /** About 8 MB of rows are made at a time. */
  private static final int CHUNK_VALUES = 1 << 20;

  private final Gram<?> gram;
  private final PackedExamples<?, ?> packed;
  private final Workers workers;
  private final int chunkRows;
  private final long chunksToKeep;
  private final List<double[][]> kept = new ArrayList<>();

  public GramOperator(Gram<?> gram, Workers workers, long budget) {
    this.gram = gram;
    this.packed = PackedExamples.of(gram, Backends.chosen());
    this.workers = workers;
    this.chunkRows = Math.max(Arithmetic.PADDING * workers.threads(), CHUNK_VALUES / gram.size());
    this.chunksToKeep = budget / ((long) Double.BYTES * chunkRows * gram.size());
  }

  public int size() {
    return gram.size();
  }

  double diagonal(int row) {
    return gram.diagonal(row);
  }

  /** The matrix of some of the rows. */
  public record Part(GramOperator whole, int[] rows) {
    double diagonal(int row) {
      return whole.gram.diagonal(rows[row]);
    }

    double[] row(int row) {
      return select(whole.packed.ownValues(rows[row], 1, whole.workers)[0], rows);
    }

    double[] times(double[] vector) {
      return whole.times(rows, vector, rows);
    }
  }

  public Part over(int[] rows) {
    return new Part(this, rows);
  }

  private static double[] select(double[] values, int[] rows) {
    return Arrays.stream(rows).mapToDouble(row -> values[row]).toArray();
  }

  /** Multiplies with a vector that is zero but at some columns, and returns some rows of that. */
  public double[] times(int[] columns, double[] values, int[] rows) {
    double[] vector = new double[size()];
    for (int k = 0; k < columns.length; k++) {
      vector[columns[k]] = values[k];
    }
    return select(times(vector), rows);
  }

  public double[] times(double[] vector) {
    return times(List.of(vector)).get(0);
  }

  List<double[]> times(List<double[]> vectors) {
    double[][] products = new double[vectors.size()][size()];
    for (int chunk = 0; (long) chunk * chunkRows < size(); chunk++) {
      int first = chunk * chunkRows;
      double[][] rows = chunk(chunk);
      PackedExamples.inBatches(
          rows.length,
          rows.length,
          workers,
          (from, to) -> {
            for (int r = from; r < to; r++) {
              for (int v = 0; v < products.length; v++) {
                products[v][first + r] = Dense.dot(rows[r], vectors.get(v));
              }
            }
          });
    }
    return List.of(products);
  }

  private synchronized double[][] chunk(int number) {
    if (number < kept.size()) {
      return kept.get(number);
    }
    int first = number * chunkRows;
    double[][] rows = packed.ownValues(first, Math.min(chunkRows, size() - first), workers);
    if (number < chunksToKeep) {
      kept.add(rows);
    }
    return rows;
  }
}
