package org.gramian.internal.approximate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.linear.Cholesky;
import org.gramian.internal.linear.OuterProducts;
import org.gramian.internal.linear.Tiles;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Solver;

/**
 * Newton directions from a Hessian that is only estimated. The last steps, and what they did to the
 * gradient, correct it as in L-BFGS (Byrd, Chin, Neveitt and Nocedal, 2011).
 */
final class Directions {
  private static final int REMEMBERED = 20;

  /** The rows whose outer products are added to the Hessian at once. */
  private static final int OUTER_ROWS = 1024;

  /**
   * The inverse of an estimate is too large by about this many times its features over its rows.
   */
  private static final double EXCESS = 1.3;

  private final List<Secant> secants = new ArrayList<>();
  private double shortening = 1;

  private final Tiles pool = new Tiles();
  private Optional<Cholesky> hessian = Optional.empty();

  private record Secant(double[] step, double[] change, double curvature) {}

  /**
   * Estimates the loss's Hessian from some rows, and adds that of ½ ‖w‖².
   *
   * @param whole whether they are all the rows that curve
   * @param biasDamping keeps a bias's step finite where no row curves; infinite if it is fixed
   */
  <T> void estimate(
      List<Passes.Curved<T>> rows,
      Whitening<T> whitening,
      boolean whole,
      int sides,
      double biasDamping,
      Run run) {
    int rank = whitening.rank();
    boolean fixed = Double.isInfinite(biasDamping);
    OuterProducts products =
        new OuterProducts(rank + sides, Backends.chosen().doubles(), run.workers());
    for (int first = 0; first < rows.size(); first += OUTER_ROWS) {
      List<Passes.Curved<T>> some = rows.subList(first, Math.min(rows.size(), first + OUTER_ROWS));
      double[][] scaled = new double[some.size()][];
      whitening.features(
          some.stream().map(Passes.Curved::example).toList(),
          run.workers(),
          (features, k) -> {
            double[] withBias = Arrays.copyOf(features, rank + sides);
            withBias[rank + some.get(k).side()] = fixed ? 0 : 1;
            scaled[k] = Dense.times(Math.sqrt(some.get(k).weight()), withBias);
          });
      products.add(List.of(scaled));
    }
    shortening = whole ? 1 : Math.max(0.5, 1 - EXCESS * rank / rows.size());
    double[][] lower = products.sums();
    for (int k = 0; k < lower.length; k++) {
      // The share outweighs the rounding of large entries.
      lower[k][k] += 1e-12 * lower[k][k] + (k < rank || fixed ? 1 : biasDamping);
    }
    hessian.ifPresent(Cholesky::release);
    hessian =
        Optional.of(
            Cholesky.whole(lower.length, Cholesky.Matrix.ofLower(lower), pool, run)
                .orElseThrow(Solver::overflow));
  }

  void learn(double[] step, double[] gradientBefore, double[] gradientAfter) {
    double[] change = gradientAfter.clone();
    Dense.addMultiple(-1, gradientBefore, change);
    double curvature = Dense.dot(step, change);
    if (curvature > 0) {
      secants.add(new Secant(step, change, curvature));
    }
    if (secants.size() > REMEMBERED) {
      secants.remove(0);
    }
  }

  void forget() {
    secants.clear();
  }

  double[] against(double[] gradient) {
    double[] pull = Dense.times(-1, gradient);
    double[] shares = new double[secants.size()];
    for (int k = shares.length - 1; k >= 0; k--) {
      shares[k] = Dense.dot(secants.get(k).step, pull) / secants.get(k).curvature;
      Dense.addMultiple(-shares[k], secants.get(k).change, pull);
    }
    double[] direction = Dense.times(shortening, hessian.orElseThrow().solve(pull));
    for (int k = 0; k < shares.length; k++) {
      Secant secant = secants.get(k);
      Dense.addMultiple(
          shares[k] - Dense.dot(secant.change, direction) / secant.curvature,
          secant.step,
          direction);
    }
    return direction;
  }
}
