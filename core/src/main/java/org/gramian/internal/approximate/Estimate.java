package org.gramian.internal.approximate;

import java.util.Arrays;
import org.gramian.internal.solver.Outcome;
import org.gramian.internal.solver.Solver;

/**
 * A linear function of the features, and how good it is.
 *
 * @param weights those of the features, and then a bias for each side of the problem
 * @param dual a lower bound on the primal objective
 * @param gap the primal objective less that bound, as a share of the former
 */
public record Estimate(double[] weights, double dual, double gap, Outcome outcome) {
  /** An objective below this share of the first counts as zero. */
  static final double NEGLIGIBLE = 1e-6;

  static double gap(double primal, double dual, double firstPrimal) {
    if (!Double.isFinite(primal + dual)) {
      throw Solver.overflow();
    }
    return primal <= Math.max(0, dual)
        ? 0
        : (primal - Math.max(0, dual)) / Math.max(primal, NEGLIGIBLE * firstPrimal);
  }

  /** The same where the objective may have either sign, as under the ν forms. */
  static double signedGap(double primal, double dual, double size) {
    return gap(size, size - Math.max(0, primal - dual), size);
  }

  /** A gap starts at 1, and closes at a roughly geometric rate. */
  static double progress(double gap, double tolerance) {
    return gap <= tolerance ? 1 : Math.max(0, Math.log(gap) / Math.log(tolerance));
  }

  /** Returns the weights of a constant function. */
  public static double[] constant(int rank, int sides, double bias) {
    double[] weights = new double[rank + sides];
    Arrays.fill(weights, rank, rank + sides, bias);
    return weights;
  }

  public double bias(int rank) {
    return (weights[rank] + weights[weights.length - 1]) / 2;
  }
}
