package org.gramian.internal.linear;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.arithmetic.DenseColumns;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Run;
import org.gramian.internal.run.Workers;

/**
 * The factor L of a positive definite matrix A = LLᵀ, in square tiles, so that nearly all the work
 * is the engine's dense product. The tiles on the diagonal are held inverted. Its bits depend on
 * neither the threads nor the back end.
 *
 * <p>It grows by bands of rows. Those that are done when the time runs out are the factor of the
 * matrix's leading part.
 */
public final class Cholesky {
  /** A strip of packed columns this deep stays in the first-level cache. */
  public static final int SIDE = 128;

  /** So many tiles share the packing of one above them, and stay in the cache meanwhile. */
  private static final int ROWS_PER_THREAD = 8;

  private final Arithmetic<double[]> arithmetic = Backends.chosen().doubles();
  private final Queue<Multiplier> spare = new ConcurrentLinkedQueue<>();
  private final double[] zeros = arithmetic.row(SIDE);
  private final int order;
  private final Run run;
  private final Workers workers;

  /** By row and then by column, up to the diagonal. */
  private final Tile[][] tiles;

  private int finished;

  /** Gives the rows of a symmetric matrix, on any thread. */
  @FunctionalInterface
  public interface Matrix {
    /** Writes these rows into tiles of zeros, from the first column to the diagonal's. */
    void write(int from, int to, List<double[][]> tiles);

    /** Returns the square of some rows that begins at a place on their diagonal. */
    static Matrix within(double[][] rows, int first) {
      return (from, to, tiles) -> {
        for (int row = from; row < to; row++) {
          for (int column = 0; column < to; column += SIDE) {
            System.arraycopy(
                rows[first + row],
                first + column,
                tiles.get(column / SIDE)[row - from],
                0,
                Math.min(SIDE, to - column));
          }
        }
      };
    }
  }

  private record Tile(double[][] rows) {}

  /** A tile that is packed as columns, with room for its product with another. */
  private final class Multiplier implements AutoCloseable {
    private final DenseColumns<double[]> columns = arithmetic.denseColumns(SIDE, SIDE);
    private final double[][] product = arithmetic.rows(SIDE, SIDE);

    Multiplier by(double[][] rows) {
      for (int c = 0; c < SIDE; c++) {
        columns.put(c, c < rows.length ? rows[c] : zeros);
      }
      return this;
    }

    void replace(double[][] rows) {
      for (int first = 0; first < rows.length; first += SIDE) {
        for (int r = multiply(rows, first) - 1; r >= 0; r--) {
          System.arraycopy(product[r], 0, rows[first + r], 0, SIDE);
        }
      }
    }

    void subtract(double[][] rows, double[][] from) {
      for (int first = 0; first < rows.length; first += SIDE) {
        for (int r = multiply(rows, first) - 1; r >= 0; r--) {
          arithmetic.addMultiple(-1, product[r], from[first + r], SIDE);
        }
      }
    }

    /** Returns how many rows there were from the first on, up to a tile's. */
    private int multiply(double[][] rows, int first) {
      int count = Math.min(SIDE, rows.length - first);
      columns.dots(Arrays.copyOfRange(rows, first, first + count), product);
      return count;
    }

    @Override
    public void close() {
      spare.add(this);
    }
  }

  private Cholesky(int order, Run run) {
    this.order = order;
    this.run = run;
    this.workers = run.workers();
    this.tiles = new Tile[(order + SIDE - 1) / SIDE][];
  }

  /** Returns nothing if the matrix is not positive definite in double precision. */
  public static Optional<Cholesky> of(int order, Matrix matrix, Run run) {
    Cholesky factor = new Cholesky(order, run);
    return Deadline.attempt(() -> factor.factorise(matrix)).orElse(true)
        ? Optional.of(factor)
        : Optional.empty();
  }

  public static long bytes(int order) {
    return (long) Double.BYTES * order * (order + SIDE) / 2;
  }

  /** Returns the rows that are factorised, which are all unless the time ran out. */
  public int size() {
    return Math.min(order, finished * SIDE);
  }

  private boolean factorise(Matrix matrix) {
    int band = ROWS_PER_THREAD * workers.threads();
    for (int first = 0; first < tiles.length && finished == first; first += band) {
      int end = Math.min(tiles.length, first + band);
      workers.forEach(end - first, k -> read(matrix, end - 1 - k));
      for (int column = 0; column < end && run.secondsLeft() > 0; column++) {
        int own = column;
        inShares(Math.max(first, column), end, (from, to) -> eliminate(own, from, to));
        if (column >= first && !invertDiagonal(column)) {
          return false;
        }
        inShares(Math.max(first, column + 1), end, (from, to) -> divide(own, from, to));
      }
    }
    return true;
  }

  private void read(Matrix matrix, int row) {
    int end = Math.min(order, (row + 1) * SIDE);
    tiles[row] = new Tile[row + 1];
    Arrays.setAll(tiles[row], column -> new Tile(arithmetic.rows(end - row * SIDE, SIDE)));
    matrix.write(row * SIDE, end, Arrays.stream(tiles[row]).map(Tile::rows).toList());
  }

  /** The steps that turn the tile into Lᵀ turn the identity into L⁻¹. */
  private boolean invertDiagonal(int place) {
    double[][] rows = tiles[place][place].rows;
    double[][] inverse = arithmetic.rows(rows.length, SIDE);
    for (int k = 0; k < rows.length; k++) {
      if (!(rows[k][k] > 0 && Double.isFinite(rows[k][k]))) {
        return false;
      }
      double scale = 1 / Math.sqrt(rows[k][k]);
      inverse[k][k] = 1;
      arithmetic.polynomial(rows[k], scale, 0, 1, SIDE);
      arithmetic.polynomial(inverse[k], scale, 0, 1, SIDE);
      for (int below = k + 1; below < rows.length; below++) {
        arithmetic.addMultiple(-rows[k][below], rows[k], rows[below], SIDE);
        arithmetic.addMultiple(-rows[k][below], inverse[k], inverse[below], SIDE);
      }
    }
    tiles[place][place] = new Tile(inverse);
    finished++;
    return true;
  }

  private void inShares(int first, int end, Workers.Range rows) {
    int share = Math.max(1, (end - first + workers.threads() - 1) / workers.threads());
    workers.forEachRange(end - first, share, (from, to) -> rows.run(first + from, first + to));
  }

  /** Takes all the columns to the left out of some tiles of a column. */
  private void eliminate(int column, int from, int to) {
    for (int left = 0; left < column; left++) {
      try (Multiplier across = multiplier()) {
        across.by(tiles[column][left].rows);
        for (int row = from; row < to; row++) {
          across.subtract(tiles[row][left].rows, tiles[row][column].rows);
        }
      }
    }
  }

  private void divide(int column, int from, int to) {
    try (Multiplier inverse = multiplier()) {
      inverse.by(tiles[column][column].rows);
      for (int row = from; row < to; row++) {
        inverse.replace(tiles[row][column].rows);
      }
    }
  }

  private Multiplier multiplier() {
    return Objects.requireNonNullElseGet(spare.poll(), Multiplier::new);
  }

  /** Returns A⁻¹ times a vector. Past the {@link #size}, it is zero. */
  public double[] solve(double[] vector) {
    double[][] parts = new double[finished][];
    for (int row = 0; row < finished; row++) {
      double[] left = Arrays.copyOfRange(vector, row * SIDE, (row + 1) * SIDE);
      for (int column = 0; column < row; column++) {
        Dense.addMultiple(-1, times(tiles[row][column], parts[column]), left);
      }
      parts[row] = times(tiles[row][row], left);
    }
    double[] solution = new double[order];
    for (int row = finished - 1; row >= 0; row--) {
      double[] own = new double[SIDE];
      addTransposed(1, tiles[row][row], parts[row], own);
      for (int column = 0; column < row; column++) {
        addTransposed(-1, tiles[row][column], own, parts[column]);
      }
      System.arraycopy(own, 0, solution, row * SIDE, tiles[row][row].rows.length);
    }
    return solution;
  }

  private double[] times(Tile tile, double[] vector) {
    double[] lanes = new double[Arithmetic.LANES];
    double[] product = new double[SIDE];
    for (int r = 0; r < tile.rows.length; r++) {
      product[r] = arithmetic.dot(tile.rows[r], vector, lanes, SIDE);
    }
    return product;
  }

  private void addTransposed(double sign, Tile tile, double[] vector, double[] sums) {
    for (int r = 0; r < tile.rows.length; r++) {
      arithmetic.addMultiple(sign * vector[r], tile.rows[r], sums, SIDE);
    }
  }

  /**
   * Returns a square on the diagonal of A⁻¹, from the columns of L⁻¹. Squares of {@link #SIDE} rows
   * cover the diagonal in about the time of the factorisation.
   */
  public double[][] inverse(int from, int to) {
    int count = to - from;
    int first = from / SIDE;
    double[][][] columns = new double[tiles.length][][];
    double[][] scratch = arithmetic.rows(count, count);
    DenseColumns<double[]> packed = arithmetic.denseColumns(SIDE, count);
    double[][] square = arithmetic.rows(count, count);
    for (int row = first; row < tiles.length; row++) {
      double[][] own = arithmetic.rows(count, SIDE);
      IntStream.range(Math.max(from, row * SIDE), Math.min(to, (row + 1) * SIDE))
          .forEach(unit -> own[unit - from][unit % SIDE] = 1);
      try (Multiplier multiplier = multiplier()) {
        for (int column = first; column < row; column++) {
          multiplier.by(tiles[row][column].rows).subtract(columns[column], own);
        }
        multiplier.by(tiles[row][row].rows).replace(own);
      }
      columns[row] = own;
      IntStream.range(0, count).forEach(c -> packed.put(c, own[c]));
      packed.dots(own, scratch);
      for (int r = 0; r < count; r++) {
        arithmetic.addMultiple(1, scratch[r], square[r], count);
      }
    }
    return square;
  }
}
