package org.gramian.internal.solver;

/**
 * For each side of a problem, the best rate of a rise and the cheapest rate of a fall. The side's
 * level, which for a single side is the bias, lies between them.
 */
record Extremes(double[] tops, double[] bottoms) {
  static Extremes of(double top, double bottom) {
    return new Extremes(new double[] {top}, new double[] {bottom});
  }

  double gap() {
    double gap = 0;
    for (int side = 0; side < tops.length; side++) {
      gap = Math.max(gap, tops[side] - bottoms[side]);
    }
    return gap;
  }

  /** Where nothing can move one way, that extreme is infinite and the other stands for both. */
  double middle(int side) {
    double top = tops[side];
    double bottom = bottoms[side];
    return Double.isInfinite(top) ? bottom : Double.isInfinite(bottom) ? top : (top + bottom) / 2;
  }
}
