package org.gramian.internal.linear;

import java.util.List;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Dense;

/**
 * Some rows of a matrix, cut into tiles.
 *
 * @param first the band of columns before which they are zero, and have no tiles
 */
public record Strip(int first, List<double[][]> tiles) {
  /** Returns some rows of the identity. */
  static Strip ofIdentity(int order, int from, int to, Tiles pool) {
    int first = from / Tiles.SIDE;
    Strip strip =
        new Strip(
            first,
            IntStream.range(first, Tiles.bands(order))
                .mapToObj(band -> pool.zeros(to - from))
                .toList());
    for (int unit = from; unit < to; unit++) {
      strip.tile(unit / Tiles.SIDE)[unit - from][unit % Tiles.SIDE] = 1;
    }
    return strip;
  }

  public double[][] tile(int band) {
    return tiles.get(band - first);
  }

  /** Returns each row's squared length. */
  public double[] squares() {
    double[] squares = new double[tiles.get(0).length];
    for (double[][] tile : tiles) {
      for (int r = 0; r < squares.length; r++) {
        squares[r] += Dense.dot(tile[r], tile[r]);
      }
    }
    return squares;
  }

  /** Returns one row's first so many values. */
  public double[] row(int row, int length) {
    double[] values = new double[length];
    for (int band = first; band < Tiles.bands(length); band++) {
      System.arraycopy(tile(band)[row], 0, values, band * Tiles.SIDE, Tiles.height(length, band));
    }
    return values;
  }

  public void giveBack(Tiles pool) {
    tiles.forEach(pool::giveBack);
  }
}
