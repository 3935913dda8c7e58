package org.gramian.internal.covariance;

import static org.gramian.internal.linear.Tiles.SIDE;

import java.util.ArrayList;
import java.util.List;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.linear.Tiles;

/**
 * Some pairs of examples, and the room to compute them in: a tile of the matrix, or in one row a
 * band of its diagonal.
 */
public final class Block implements AutoCloseable {
  static final Arithmetic<double[]> ARITHMETIC = Backends.chosen().doubles();

  final int rowBand;
  final int columnBand;
  final int height;
  final boolean ofSelves;
  private final Tiles pool;
  private final double[] slopes;
  private final double[] lanes = new double[Arithmetic.LANES];
  private final List<double[][]> borrowed = new ArrayList<>();

  /** Takes the sums that the slopes along the parameters are added to. */
  public Block(int rowBand, int columnBand, int height, Tiles pool, double[] slopes) {
    this(rowBand, columnBand, height, false, pool, slopes);
  }

  private Block(
      int rowBand, int columnBand, int height, boolean ofSelves, Tiles pool, double[] slopes) {
    this.rowBand = rowBand;
    this.columnBand = columnBand;
    this.height = height;
    this.ofSelves = ofSelves;
    this.pool = pool;
    this.slopes = slopes;
  }

  Block selves(int band) {
    return new Block(band, band, 1, true, pool, slopes);
  }

  /** Returns rows that may hold anything, until the block is closed. */
  double[][] room() {
    double[][] tile = pool.any(height);
    borrowed.add(tile);
    return tile;
  }

  double[][] copy(double[][] tile) {
    double[][] copy = room();
    for (int r = 0; r < height; r++) {
      System.arraycopy(tile[r], 0, copy[r], 0, SIDE);
    }
    return copy;
  }

  double dot(double[] row, double[] other) {
    return ARITHMETIC.dot(row, other, lanes, SIDE);
  }

  double dot(double[][] tile, double[][] other) {
    double sum = 0;
    for (int r = 0; r < height; r++) {
      sum += dot(tile[r], other[r]);
    }
    return sum;
  }

  void addSlope(Slot slot, double slope) {
    if (slot.isOpen()) {
      slopes[slot.index()] += slope;
    }
  }

  @Override
  public void close() {
    borrowed.forEach(pool::giveBack);
  }
}
