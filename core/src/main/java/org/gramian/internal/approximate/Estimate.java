package org.gramian.internal.approximate;

import org.gramian.internal.solver.Outcome;
import org.gramian.internal.solver.Solver;

/**
 * A linear function of the features, and how good it is.
 *
 * @param weights those of the features, and then the bias
 * @param dual a lower bound on the primal objective
 * @param gap the primal objective less that bound, as a share of the former
 */
public record Estimate(double[] weights, double dual, double gap, Outcome outcome) {
  /** An objective below this share of the first counts as zero. */
  private static final double NEGLIGIBLE = 1e-6;

  static double gap(double primal, double dual, double firstPrimal) {
    if (!Double.isFinite(primal + dual)) {
      throw Solver.overflow();
    }
    return primal <= Math.max(0, dual)
        ? 0
        : (primal - Math.max(0, dual)) / Math.max(primal, NEGLIGIBLE * firstPrimal);
  }

  /** A gap starts at 1, and closes at a roughly geometric rate. */
  static double progress(double gap, double tolerance) {
    return gap <= tolerance ? 1 : Math.max(0, Math.log(gap) / Math.log(tolerance));
  }

  /** Returns the weights of a constant function. */
  public static double[] constant(int rank, double bias) {
    double[] weights = new double[rank + 1];
    weights[rank] = bias;
    return weights;
  }

  public double bias() {
    return weights[weights.length - 1];
  }

  public double[] coefficients(Landmarks<?> landmarks) {
    return landmarks.whitening().coefficients(weights);
  }
}
