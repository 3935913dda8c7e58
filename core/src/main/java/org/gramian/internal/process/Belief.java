package org.gramian.internal.process;

import java.util.List;
import org.gramian.internal.linear.Cholesky;
import org.gramian.internal.linear.Tiles;

/**
 * What a fitted Gaussian process needs for its variances, beside its kernel and support vectors.
 * With L the factor of their matrix plus the diagonal, and φ = L⁻¹ k(·, x), the variance of a new
 * observation is k(x, x) - φᵀφ + φᵀ P⁻¹ φ + noise.
 *
 * @param jitter what was added to the diagonal so that it could be factorised
 * @param diagonal all that is added to each support vector's value with itself
 * @param precision the rows of P up to its diagonal. An exact process has none, and lacks that term
 */
public record Belief(
    double noise,
    double jitter,
    double logLikelihood,
    double[] diagonal,
    List<double[]> precision) {
  static Cholesky.Matrix lower(List<double[]> rows) {
    return (from, to, tiles) -> {
      for (int row = from; row < to; row++) {
        for (int column = 0; column < to; column++) {
          tiles.get(column / Tiles.SIDE)[row - from][column % Tiles.SIDE] =
              rows.get(Math.max(row, column))[Math.min(row, column)];
        }
      }
    };
  }
}
