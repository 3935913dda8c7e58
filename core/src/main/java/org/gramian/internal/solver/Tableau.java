package org.gramian.internal.solver;

import java.util.Arrays;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.arithmetic.DenseColumns;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Workers;

/**
 * A symmetric matrix under the sweep operator (Goodnight, 1979). Once the places S of a matrix A
 * are swept and N are not, it holds -A⁻¹ over S, the weights A⁻¹ A between S and N, and the Schur
 * complement over N.
 *
 * <p>Each pivot changes all of it by rank one. Those changes wait until there are enough for tiles.
 */
final class Tableau {
  private static final int MOST_WAITING = 64;
  private static final int PANEL = 2 * Arithmetic.PADDING;
  private static final int TILE_ROWS = 32;

  private final Arithmetic<double[]> arithmetic = Backends.chosen().doubles();
  private final Workers workers;
  private final double[][] waiting = new double[MOST_WAITING][0];
  private final double[] factors = new double[MOST_WAITING];
  private int waitingCount;

  /** The lower triangle, but for its diagonal and what waits. */
  private double[][] rows = {};

  private double[] diagonal = {};

  Tableau(Workers workers) {
    this.workers = workers;
  }

  int size() {
    return diagonal.length;
  }

  double diagonal(int place) {
    return diagonal[place];
  }

  /** Writes a column to an array of the tableau's size. */
  void column(int place, double[] into) {
    System.arraycopy(rows[place], 0, into, 0, place);
    for (int k = place + 1; k < into.length; k++) {
      into[k] = rows[k][place];
    }
    for (int w = 0; w < waitingCount; w++) {
      Dense.addMultiple(factors[w] * waiting[w][place], waiting[w], into);
    }
    into[place] = diagonal[place];
  }

  /**
   * Sweeps a place in or out, given its {@link #column}.
   *
   * @param sign 1 to sweep it in, and -1 to undo that
   * @param beside a further column, which changes as the others do
   */
  void pivot(int place, int sign, double[] column, double[] beside) {
    double inverse = 1 / column[place];
    double own = beside[place] * inverse;
    Dense.addMultiple(-own, column, beside);
    beside[place] = sign * own;
    for (int k = 0; k < column.length; k++) {
      diagonal[k] -= inverse * column[k] * column[k];
    }
    diagonal[place] = -inverse;
    for (int k = 0; k < place; k++) {
      rows[place][k] = sign * inverse * column[k];
    }
    for (int k = place + 1; k < column.length; k++) {
      rows[k][place] = sign * inverse * column[k];
    }
    if (waiting[waitingCount].length != column.length) {
      waiting[waitingCount] = new double[column.length];
    }
    System.arraycopy(column, 0, waiting[waitingCount], 0, column.length);
    factors[waitingCount++] = -inverse;
    for (int w = 0; w < waitingCount; w++) {
      waiting[w][place] = 0;
    }
    if (waitingCount == MOST_WAITING) {
      catchUp();
    }
  }

  /** Keeps only these rising places, which must be all that are swept. */
  void keep(int[] places) {
    for (int k = 0; k < places.length; k++) {
      double[] row = rows[places[k]];
      rows[places[k]] = rows[k];
      rows[k] = row;
      gather(row, places, k);
    }
    for (int w = 0; w < waitingCount; w++) {
      gather(waiting[w], places, places.length);
    }
    gather(diagonal, places, places.length);
    diagonal = Arrays.copyOf(diagonal, places.length);
    catchUp();
  }

  private static void gather(double[] values, int[] places, int count) {
    for (int k = 0; k < count; k++) {
      values[k] = values[places[k]];
    }
  }

  /**
   * Adds places that are not swept to a tableau in which all are.
   *
   * @param added for each new place, its row of A over the old places and then the new ones
   * @param beside a further column of A over all the places, which becomes that of the tableau
   */
  void extend(double[][] added, double[] beside) {
    int old = size();
    double[][] withOld = new double[added.length + 1][];
    Arrays.setAll(withOld, k -> Arrays.copyOf(k < added.length ? added[k] : beside, old));

    DenseColumns<double[]> columns = packed(withOld, 0, withOld.length);
    double[][] weights = new double[withOld.length][old];
    workers.forEachRange(
        old,
        TILE_ROWS,
        (from, to) -> {
          Interrupts.check();
          double[][] tile = arithmetic.rows(to - from, withOld.length);
          columns.dots(wholeRows(from, to), tile);
          negateInto(tile, weights, from);
        });
    System.arraycopy(weights[added.length], 0, beside, 0, old);
    rows = Arrays.copyOf(rows, Math.max(rows.length, beside.length));
    diagonal = Arrays.copyOf(diagonal, beside.length);
    workers.forEachRange(
        added.length,
        TILE_ROWS,
        (from, to) -> {
          double[][] tile = arithmetic.rows(to - from, withOld.length);
          columns.dots(Arrays.copyOfRange(weights, from, to), tile);
          for (int k = from; k < to; k++) {
            append(old + k, weights[k], added[k], tile[k - from]);
            beside[old + k] -= tile[k - from][added.length];
          }
        });
  }

  private static void negateInto(double[][] tile, double[][] transposed, int first) {
    for (int c = 0; c < transposed.length; c++) {
      for (int r = 0; r < tile.length; r++) {
        transposed[c][first + r] = -tile[r][c];
      }
    }
  }

  private void append(int place, double[] weights, double[] values, double[] explained) {
    int old = weights.length;
    if (rows[place] == null || rows[place].length < place) {
      rows[place] = new double[Arithmetic.padded(place)];
    }
    System.arraycopy(weights, 0, rows[place], 0, old);
    for (int k = old; k < place; k++) {
      rows[place][k] = values[k] - explained[k - old];
    }
    diagonal[place] = values[place] - explained[place - old];
  }

  private double[][] wholeRows(int from, int to) {
    double[][] whole = new double[to - from][size()];
    for (int r = from; r < to; r++) {
      System.arraycopy(rows[r], 0, whole[r - from], 0, r);
      whole[r - from][r] = diagonal[r];
    }
    for (int k = from + 1; k < size(); k++) {
      double[] below = rows[k];
      for (int r = from; r < Math.min(k, to); r++) {
        whole[r - from][k] = below[r];
      }
    }
    return whole;
  }

  private void catchUp() {
    if (waitingCount == 0) {
      return;
    }
    double[][] plain = new double[size()][waitingCount];
    double[][] scaled = new double[size()][waitingCount];
    for (int k = 0; k < size(); k++) {
      for (int w = 0; w < waitingCount; w++) {
        plain[k][w] = waiting[w][k];
        scaled[k][w] = factors[w] * waiting[w][k];
      }
    }

    workers.forEachRange(
        size(), PANEL, (first, end) -> addProducts(scaled, packed(plain, first, end), first, end));
    waitingCount = 0;
  }

  private void addProducts(double[][] left, DenseColumns<double[]> right, int first, int end) {
    double[][] tile = arithmetic.rows(TILE_ROWS, PANEL);
    double[] aligned = new double[end];
    for (int from = first; from < size(); from += TILE_ROWS) {
      int to = Math.min(size(), from + TILE_ROWS);
      right.dots(Arrays.copyOfRange(left, from, to), tile);
      for (int r = from; r < to; r++) {
        System.arraycopy(tile[r - from], 0, aligned, first, end - first);
        add(aligned, rows[r], first, Math.min(end, r));
      }
    }
  }

  /** The compiler vectorises a loop only if it indexes its arrays alike. */
  private static void add(double[] values, double[] sums, int first, int end) {
    for (int c = first; c < end; c++) {
      sums[c] += values[c];
    }
  }

  private DenseColumns<double[]> packed(double[][] columns, int first, int end) {
    DenseColumns<double[]> packed = arithmetic.denseColumns(columns[0].length, end - first);
    for (int c = first; c < end; c++) {
      packed.put(c - first, columns[c]);
    }
    return packed;
  }
}
