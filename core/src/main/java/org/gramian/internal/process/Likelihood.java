package org.gramian.internal.process;

import static org.gramian.internal.linear.Tiles.SIDE;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gramian.TimeLimitException;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.covariance.Block;
import org.gramian.internal.covariance.Covariance;
import org.gramian.internal.covariance.Slot;
import org.gramian.internal.linear.Cholesky;
import org.gramian.internal.linear.Inverse;
import org.gramian.internal.linear.Tiles;
import org.gramian.internal.run.Run;

/**
 * The log marginal likelihood of some rows, as a function of the parameters. It may be used from
 * many threads.
 */
public record Likelihood(
    Covariance covariance, Slot noise, Observations rows, Tiles pool, Run run) {
  /**
   * This share of the diagonal is added to it, so that no valid kernel meets a wall of rounding.
   */
  private static final double JITTER = 1e-12;

  /** The value at some parameters. It holds a factor until it is closed. */
  public final class Point implements AutoCloseable {
    private final Covariance.Matrix matrix;
    private final Cholesky factor;
    private final double[] alpha;
    private final int parameters;

    private Point(Covariance.Matrix matrix, Cholesky factor, int parameters) {
      this.matrix = matrix;
      this.factor = factor;
      this.alpha = factor.solve(rows.targets());
      this.parameters = parameters;
    }

    public double value() {
      return rows.logDensity(Dense.dot(alpha, rows.targets()), factor.logDeterminant());
    }

    /** Returns ½ Σ (ααᵀ - A⁻¹) × the slope of A, along each parameter. */
    public double[] slopes() {
      double[][] byColumn = new double[Tiles.bands(rows.size())][parameters];
      new Inverse(factor, pool)
          .forEachTile(
              run.workers(),
              (row, column, negated) -> {
                try (Block block = new Block(row, column, negated.length, pool, byColumn[column])) {
                  matrix.over(block).pull(weights(row, column, negated, byColumn[column]));
                }
              });
      double[] slopes = new double[parameters];
      Arrays.stream(byColumn).forEach(part -> Dense.addMultiple(1, part, slopes));
      return slopes;
    }

    /** A tile below the diagonal stands for its mirror image too. */
    private double[][] weights(int row, int column, double[][] tile, double[] slopes) {
      Arithmetic<double[]> arithmetic = Backends.chosen().doubles();
      double[] across = Arrays.copyOfRange(alpha, column * SIDE, (column + 1) * SIDE);
      for (int r = 0; r < tile.length; r++) {
        arithmetic.addMultiple(alpha[row * SIDE + r], across, tile[r], SIDE);
        if (row == column) {
          arithmetic.polynomial(tile[r], 0.5, 0, 1, SIDE);
          if (noise.isOpen()) {
            slopes[noise.index()] += tile[r][r] / rows.weights()[row * SIDE + r];
          }
          tile[r][r] *= 1 + JITTER;
        }
      }
      return tile;
    }

    @Override
    public void close() {
      factor.release();
    }
  }

  /** Returns nothing if the matrix is not positive definite. */
  public Optional<Point> at(double[] parameters) {
    Covariance.Matrix matrix = covariance.at(parameters);
    Optional<Cholesky> factor =
        Cholesky.of(
            rows.size(),
            (from, to, tiles) -> write(matrix, noise.in(parameters), from, tiles),
            pool,
            0,
            run);
    if (factor.filter(own -> own.size() < rows.size()).isPresent()) {
      throw new TimeLimitException();
    }
    return factor.map(own -> new Point(matrix, own, parameters.length));
  }

  private void write(Covariance.Matrix matrix, double variance, int from, List<double[][]> tiles) {
    for (int column = 0; column < tiles.size(); column++) {
      double[][] tile = tiles.get(column);
      try (Block block = new Block(from / SIDE, column, tile.length, pool, new double[0])) {
        double[][] values = matrix.over(block).values();
        for (int r = 0; r < tile.length; r++) {
          System.arraycopy(values[r], 0, tile[r], 0, Tiles.height(rows.size(), column));
        }
      }
    }
    double[][] square = tiles.get(from / SIDE);
    for (int r = 0; r < square.length; r++) {
      square[r][r] += JITTER * square[r][r] + variance / rows.weights()[from + r];
    }
  }
}
