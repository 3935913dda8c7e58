package org.gramian.internal.machine;

import java.util.Arrays;
import java.util.List;
import org.gramian.internal.arithmetic.Dense;

/**
 * The way from the values of a classifier's machines to the probabilities of its classes.
 *
 * @param sigmoids one for each machine
 * @param precision to which the probabilities of pairs are reconciled
 */
public record Calibration(List<PlattCurve> sigmoids, double precision) {
  public static final double FULL_PRECISION = 1e-12;

  /** No pair is ever certain, which keeps every probability above zero. */
  public static final double LEAST_PROBABILITY = 1e-7;

  private static final int MOST_SWEEPS = 1000;

  /** Returns the probability of one machine's positive side. */
  public double probability(int machine, double value) {
    double probability = PlattCurve.probability(sigmoids.get(machine).logOdds(value));
    return Math.max(LEAST_PROBABILITY, Math.min(probability, 1 - LEAST_PROBABILITY));
  }

  double[] againstTheRest(double[] values) {
    double[] probabilities = new double[values.length];
    Arrays.setAll(probabilities, c -> probability(c, values[c]));
    return normalised(probabilities);
  }

  /**
   * Returns the p that minimises Σ (rⱼᵢ pᵢ - rᵢⱼ pⱼ)² = pᵀQp, where rᵢⱼ is the probability of i
   * within its pair with j. This is the second method of Wu, Lin and Weng (2004).
   */
  public double[] coupled(int classes, double[] values) {
    double[][] q = new double[classes][classes];
    for (int i = 0, machine = 0; i < classes; i++) {
      for (int j = i + 1; j < classes; j++, machine++) {
        double first = probability(machine, values[machine]);
        double second = 1 - first;
        q[i][i] += second * second;
        q[j][j] += first * first;
        q[i][j] = -first * second;
        q[j][i] = q[i][j];
      }
    }
    double[] p = new double[classes];
    Arrays.fill(p, 1.0 / classes);
    for (int sweep = 0; sweep < MOST_SWEEPS && improve(q, p); sweep++) {
      p = normalised(p);
    }
    return p;
  }

  /**
   * At the minimum every entry of Qp equals pᵀQp. Unless that holds already, this makes it hold for
   * each class in turn, and leaves p to be normalised.
   */
  private boolean improve(double[][] q, double[] p) {
    double[] slopes = new double[p.length];
    Arrays.setAll(slopes, c -> Dense.dot(q[c], p));
    double quadratic = Dense.dot(slopes, p);
    double worst = 0;
    for (double slope : slopes) {
      worst = Math.max(worst, Math.abs(slope - quadratic));
    }
    if (worst < precision / p.length) {
      return false;
    }
    double total = 1;
    for (int c = 0; c < p.length; c++) {
      double step = (quadratic / total - slopes[c]) / q[c][c];
      quadratic += step * (2 * slopes[c] + step * q[c][c]);
      Dense.addMultiple(step, q[c], slopes);
      p[c] += step;
      total += step;
    }
    return true;
  }

  private static double[] normalised(double[] values) {
    double total = 0;
    for (double value : values) {
      total += value;
    }
    return Dense.times(1 / total, values);
  }
}
