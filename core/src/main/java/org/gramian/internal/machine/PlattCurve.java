package org.gramian.internal.machine;

/** Turns a machine's value into the log-odds of its positive side. */
public record PlattCurve(double slope, double offset) {
  public double logOdds(double value) {
    return slope * value + offset;
  }

  public static double probability(double logOdds) {
    return 1 / (1 + StrictMath.exp(-logOdds));
  }
}
