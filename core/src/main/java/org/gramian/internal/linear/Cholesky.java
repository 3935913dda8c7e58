package org.gramian.internal.linear;

import static org.gramian.internal.linear.Tiles.SIDE;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Interrupts;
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
  /** So many tiles share the packing of one above them, and stay in the cache meanwhile. */
  static final int ROWS_PER_THREAD = 8;

  private final Arithmetic<double[]> arithmetic = Backends.chosen().doubles();
  private final Tiles pool;
  private final int order;
  private final Run run;
  private final Workers workers;

  /** By row and then by column, up to the diagonal. */
  private final Tile[][] tiles;

  private int finished;
  private double logDeterminant;
  private double leastPivot = Double.POSITIVE_INFINITY;

  /** Gives the rows of a symmetric matrix, on any thread. */
  @FunctionalInterface
  public interface Matrix {
    /** Writes these rows into tiles of zeros, from the first column to the diagonal's. */
    void write(int from, int to, List<double[][]> tiles);

    /** Takes each row up to the diagonal. */
    static Matrix ofLower(double[][] rows) {
      return (from, to, tiles) -> {
        for (int row = from; row < to; row++) {
          for (int column = 0; column < to; column++) {
            tiles.get(column / SIDE)[row - from][column % SIDE] =
                column <= row ? rows[row][column] : rows[column][row];
          }
        }
      };
    }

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

  private Cholesky(int order, Tiles pool, Run run) {
    this.pool = pool;
    this.order = order;
    this.run = run;
    this.workers = run.workers();
    this.tiles = new Tile[Tiles.bands(order)][];
  }

  /** Returns nothing if the matrix is not positive definite in double precision. */
  public static Optional<Cholesky> of(int order, Matrix matrix, Run run) {
    return of(order, matrix, new Tiles(), 0, run);
  }

  /**
   * Takes its tiles from a pool, to which {@link #release} returns them.
   *
   * @param sureBands so many are done even past the time limit, unless the work is cut off
   */
  public static Optional<Cholesky> of(
      int order, Matrix matrix, Tiles pool, int sureBands, Run run) {
    Cholesky factor = new Cholesky(order, pool, run);
    return Deadline.attempt(() -> factor.factorise(matrix, sureBands)).orElse(true)
        ? Optional.of(factor)
        : Optional.empty();
  }

  /**
   * Returns a factor that is of no use in part, and so goes on past the time limit until it is cut
   * off.
   */
  public static Optional<Cholesky> whole(int order, Matrix matrix, Tiles pool, Run run) {
    Cholesky factor = new Cholesky(order, pool, run);
    return Optional.of(factor).filter(own -> own.factorise(matrix, Integer.MAX_VALUE));
  }

  public static long bytes(int order) {
    return (long) Double.BYTES * order * (order + SIDE) / 2;
  }

  /** Returns the rows that are factorised, which are all unless the time ran out. */
  public int size() {
    return Math.min(order, finished * SIDE);
  }

  public double logDeterminant() {
    return logDeterminant;
  }

  /** Returns the least that the rows before one leave of its diagonal entry. */
  public double leastPivot() {
    return leastPivot;
  }

  /** Gives its tiles back to the pool, after which it is of no use. */
  public void release() {
    Arrays.stream(tiles)
        .filter(Objects::nonNull)
        .flatMap(Arrays::stream)
        .filter(Objects::nonNull)
        .forEach(tile -> pool.giveBack(tile.rows));
  }

  private boolean factorise(Matrix matrix, int sureBands) {
    int band = ROWS_PER_THREAD * workers.threads();
    for (int first = 0; first < tiles.length && finished == first; first += band) {
      int end = Math.min(tiles.length, first + band);
      workers.forEach(end - first, k -> read(matrix, end - 1 - k));
      for (int column = 0;
          column < end && (finished < sureBands || run.secondsLeft() > 0);
          column++) {
        Interrupts.check();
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
    Arrays.setAll(tiles[row], column -> new Tile(pool.zeros(end - row * SIDE)));
    matrix.write(row * SIDE, end, Arrays.stream(tiles[row]).map(Tile::rows).toList());
  }

  /** The steps that turn the tile into Lᵀ turn the identity into L⁻¹. */
  private boolean invertDiagonal(int place) {
    double[][] rows = tiles[place][place].rows;
    double[][] inverse = pool.zeros(rows.length);
    for (int k = 0; k < rows.length; k++) {
      if (!(rows[k][k] > 0 && Double.isFinite(rows[k][k]))) {
        return false;
      }
      logDeterminant += StrictMath.log(rows[k][k]);
      leastPivot = Math.min(leastPivot, rows[k][k]);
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
    pool.giveBack(rows);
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
      try (Tiles.Multiplier across = pool.multiplier()) {
        across.by(tiles[column][left].rows);
        for (int row = from; row < to; row++) {
          across.subtract(tiles[row][left].rows, tiles[row][column].rows);
        }
      }
    }
  }

  private void divide(int column, int from, int to) {
    try (Tiles.Multiplier inverse = pool.multiplier()) {
      inverse.by(tiles[column][column].rows);
      for (int row = from; row < to; row++) {
        inverse.replace(tiles[row][column].rows);
      }
    }
  }

  /** Returns A⁻¹ times a vector. Past the {@link #size}, it is zero. */
  public double[] solve(double[] vector) {
    return backward(forward(vector));
  }

  /** Returns L⁻¹ times a vector. */
  public double[] forward(double[] vector) {
    double[][] parts = new double[finished][];
    for (int row = 0; row < finished; row++) {
      double[] left = Arrays.copyOfRange(vector, row * SIDE, (row + 1) * SIDE);
      for (int column = 0; column < row; column++) {
        Dense.addMultiple(-1, times(tiles[row][column], parts[column]), left);
      }
      parts[row] = times(tiles[row][row], left);
    }
    return Arrays.stream(parts).flatMapToDouble(Arrays::stream).toArray();
  }

  /** Returns L⁻ᵀ times a vector. */
  public double[] backward(double[] vector) {
    double[][] parts = new double[finished][];
    Arrays.setAll(parts, row -> Arrays.copyOfRange(vector, row * SIDE, (row + 1) * SIDE));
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
   * Multiplies rows by L⁻ᵀ in place, on this thread. The strips share the packing of the factor.
   */
  public void whiten(List<Strip> strips) {
    int first = strips.stream().mapToInt(Strip::first).min().orElse(tiles.length);
    try (Tiles.Multiplier multiplier = pool.multiplier()) {
      for (int row = first; row < tiles.length; row++) {
        Interrupts.check();
        for (int column = first; column <= row; column++) {
          multiplier.by(tiles[row][column].rows);
          for (Strip strip : strips) {
            if (strip.first() <= column && column < row) {
              multiplier.subtract(strip.tile(column), strip.tile(row));
            } else if (strip.first() <= column) {
              multiplier.replace(strip.tile(row));
            }
          }
        }
      }
    }
  }
}
