package org.gramian.internal.approximate;

import java.util.Arrays;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.run.Run;

/** A problem in the weights of the features, whose rows are read in passes. */
public record Primal<T>(
    Whitening<T> whitening, Passes<T> passes, Loss loss, double[] sums, Run run) {
  /** The errors of float may take about this share of the tolerance. */
  private static final double FLOAT_SHARE = 1e-3;

  int rank() {
    return whitening.rank();
  }

  /** Returns the landmarks' coefficients and then the biases, for weights and then the biases. */
  double[] machine(double[] weights) {
    double[] machine = weights.clone();
    System.arraycopy(whitening.coefficients(weights), 0, machine, 0, rank());
    return machine;
  }

  double halfSquare(double[] weights) {
    return Dense.dot(Arrays.copyOf(weights, rank()), weights) / 2;
  }

  /**
   * Says whether kernel values in float would neither blur a machine's residuals nor give it
   * features of noise to fit.
   *
   * @param like the totals of a machine like it
   * @param allowed the error that the objective may have
   */
  boolean allowsFloat(double[] machine, Totals like, double allowed) {
    double error = whitening.landmarks().floatError();
    double inResiduals = error * Dense.length(Arrays.copyOf(machine, rank()));
    double inGradient = error * whitening.gain() * like.costs / Math.sqrt((double) like.rows);
    return inResiduals * like.costs <= allowed && inGradient * inGradient <= FLOAT_SHARE * allowed;
  }

  /**
   * Returns by how much to raise a machine's bias, so that the rows below zero cost no more than
   * the problem's sum. A duality gap bounds no single value.
   */
  public double shortfall(Estimate estimate) {
    double[] machine = machine(estimate.weights());
    return passes
        .totals(Focus.ALL, new Probe(machine, new double[machine.length], loss, false))
        .spread
        .exceededBy(sums[0]);
  }
}
