package org.gramian.internal.process;

import java.util.Arrays;
import java.util.List;
import org.gramian.internal.linear.Bands;
import org.gramian.internal.linear.Cholesky;
import org.gramian.internal.linear.Strip;
import org.gramian.internal.linear.Tiles;

/** The rows φ = L⁻¹ k(·, x) of some examples, and their values with themselves. */
record Whitened(List<Strip> strips, double[] selves) {
  static <T> Whitened of(Bands<T, ?> bands, Cholesky factor, List<? extends T> examples) {
    List<Bands<T, ?>.Rows> rows = bands.rows(examples);
    List<Strip> strips = rows.stream().map(some -> some.withAll()).toList();
    factor.whiten(strips);
    return new Whitened(strips, rows.stream().flatMapToDouble(some -> some.selves()).toArray());
  }

  double[] squares() {
    return strips.stream().flatMapToDouble(strip -> Arrays.stream(strip.squares())).toArray();
  }

  /**
   * Returns k(x, x) - φᵀφ, which only rounding or a kernel that is not valid could make negative.
   */
  double[] unexplained() {
    double[] rest = squares();
    Arrays.setAll(rest, row -> Math.max(0, selves[row] - rest[row]));
    return rest;
  }

  double[] row(int row, int length) {
    return strips.get(row / Tiles.SIDE).row(row % Tiles.SIDE, length);
  }
}
