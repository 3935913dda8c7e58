package org.gramian.internal.count;

/** Counts the ways to choose. */
public final class Binomial {
  private Binomial() {}

  /** Returns the binomial coefficient, which is infinite if a double cannot hold it. */
  public static double choose(double n, int k) {
    double ways = 1;
    for (int taken = 0; taken < Math.min(k, n - k) && Double.isFinite(ways); taken++) {
      ways = ways * (n - taken) / (taken + 1);
    }
    return k > n ? 0 : Math.rint(ways);
  }
}
