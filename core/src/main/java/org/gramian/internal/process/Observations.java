package org.gramian.internal.process;

import java.util.Arrays;
import org.gramian.internal.arithmetic.Dense;

/**
 * What a Gaussian process learns from.
 *
 * @param targets less the prior mean
 * @param weights a row's noise is the usual one over its weight
 */
public record Observations(double[] targets, double[] weights, double mean) {
  public static Observations of(double[] targets, double[] weights) {
    double mean = Dense.dot(targets, weights) / Arrays.stream(weights).sum();
    return new Observations(
        Arrays.stream(targets).map(target -> target - mean).toArray(), weights, mean);
  }

  public int size() {
    return targets.length;
  }

  /** Returns the targets' variance, or 1 if they have none. */
  public double variance() {
    double variance = Dense.dot(targets, targets) / size();
    return variance > 0 ? variance : 1;
  }

  /** Returns some of the rows, about the same prior mean. */
  public Observations only(int[] rows) {
    return new Observations(
        Arrays.stream(rows).mapToDouble(row -> targets[row]).toArray(),
        Arrays.stream(rows).mapToDouble(row -> weights[row]).toArray(),
        mean);
  }

  /** Returns the log density of the targets under a normal law, given yᵀA⁻¹y and log det A. */
  double logDensity(double squares, double logDeterminant) {
    return -(squares + logDeterminant + size() * StrictMath.log(2 * Math.PI)) / 2;
  }
}
