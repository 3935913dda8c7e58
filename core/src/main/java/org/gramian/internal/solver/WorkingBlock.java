package org.gramian.internal.solver;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.block.KernelMatrix;
import org.jspecify.annotations.Nullable;

/**
 * The kernel's values among a working set. A set of the worst violators has its block computed at
 * once, in tiles. Where the set is all the active variables, most never move, so each row waits
 * until it is needed, and then also serves to update the residuals.
 */
final class WorkingBlock<A> {
  private static final int ROWS_SUMMED_AT_ONCE = 32;

  private final KernelMatrix<A> matrix;
  private final Arithmetic<A> arithmetic;
  private final A[] rows;
  private final boolean[] known;
  private Deque<A> spare = new ArrayDeque<>();
  private KernelMatrix.@Nullable Rows<A> source;
  private int[] set = {};
  private int width;

  WorkingBlock(KernelMatrix<A> matrix, int capacity) {
    this.matrix = matrix;
    this.arithmetic = matrix.arithmetic();
    this.rows = arithmetic.table(capacity);
    this.known = new boolean[capacity];
  }

  void computeAll(int[] workingSet) {
    moveTo(workingSet);
    for (int k = 0; k < set.length; k++) {
      reserve(k);
    }
    source = null;
    matrix.block(set, rows);
  }

  /** Keeps the rows that it has if the set is the same as last time. */
  void computeOnDemand(int[] active) {
    if (source == null || !Arrays.equals(set, active)) {
      moveTo(active);
      source = matrix.rowsOver(active);
    }
  }

  private void moveTo(int[] next) {
    for (int k = 0; k < set.length; k++) {
      if (known[k]) {
        spare.push(rows[k]);
        known[k] = false;
      }
    }
    if (set.length == 0) {
      spare = Objects.requireNonNullElse(matrix.spareRows().poll(), spare);
    }
    set = next;
    width = Arithmetic.padded(next.length);
  }

  /** Leaves its rows for the next problem, which then need not fetch fresh memory. */
  void release() {
    moveTo(new int[0]);
    source = null;
    matrix.spareRows().add(spare);
    spare = new ArrayDeque<>();
  }

  private void reserve(int k) {
    A row = spare.poll();
    rows[k] = row != null && Array.getLength(row) >= width ? row : arithmetic.row(width);
    known[k] = true;
  }

  A row(int k) {
    if (!known[k]) {
      reserve(k);
      Objects.requireNonNull(source).write(set[k], rows[k]);
    }
    return rows[k];
  }

  /** Subtracts the rows at these places, each times its amount, from the set's own residuals. */
  void subtract(int[] places, double[] amounts, double[] residuals) {
    double[] sums = new double[width];
    A[] tile = arithmetic.table(ROWS_SUMMED_AT_ONCE);
    // The sum overwrites the first row.
    tile[0] = arithmetic.row(width);
    for (int from = 0; from < places.length; from += tile.length) {
      int count = Math.min(tile.length, places.length - from);
      System.arraycopy(row(places[from]), 0, tile[0], 0, set.length);
      for (int r = 1; r < count; r++) {
        tile[r] = row(places[from + r]);
      }
      arithmetic.addWeighted(tile, count, amounts, from, sums, set.length);
    }
    for (int k = 0; k < set.length; k++) {
      residuals[set[k]] -= sums[k];
    }
  }
}
