package org.gramian.internal.linear;

import java.util.Arrays;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.arithmetic.DenseColumns;

/**
 * Lends square tiles and their products to any thread, so that one factorisation after another
 * needs no fresh memory.
 */
public final class Tiles {
  /** A strip of packed columns this deep stays in the first-level cache. */
  public static final int SIDE = 128;

  private final Arithmetic<double[]> arithmetic = Backends.chosen().doubles();
  private final Queue<Multiplier> multipliers = new ConcurrentLinkedQueue<>();
  private final Queue<double[][]> spare = new ConcurrentLinkedQueue<>();
  private final double[] zeros = arithmetic.row(SIDE);

  /** A tile B that is packed as columns, for products X Bᵀ. */
  final class Multiplier implements AutoCloseable {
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
      multipliers.add(this);
    }
  }

  /** Returns how many tiles cover so many rows. */
  public static int bands(int rows) {
    return (rows + SIDE - 1) / SIDE;
  }

  /** Returns how many of so many rows are in one band. */
  public static int height(int rows, int band) {
    return Math.min(SIDE, rows - band * SIDE);
  }

  Multiplier multiplier() {
    return Objects.requireNonNullElseGet(multipliers.poll(), Multiplier::new);
  }

  /** Returns so many rows of a tile's width, which may hold anything. */
  public double[][] any(int rows) {
    double[][] tile = rows == SIDE ? spare.poll() : null;
    return tile == null ? arithmetic.rows(rows, SIDE) : tile;
  }

  public double[][] zeros(int rows) {
    double[][] tile = any(rows);
    for (double[] row : tile) {
      System.arraycopy(zeros, 0, row, 0, SIDE);
    }
    return tile;
  }

  public void giveBack(double[][] tile) {
    if (tile.length == SIDE) {
      spare.add(tile);
    }
  }
}
