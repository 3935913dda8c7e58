package org.gramian.internal.arithmetic;

/** The search in double, for the few problems that float cannot solve. All back ends share it. */
final class DoubleSearch implements PairSearch<double[]> {
  @Override
  public int stepAndFindRiser(
      double[] residuals, double step, double[] risen, double[] fallen, double[] rise, int size) {
    int riser = 0;
    double top = Double.NEGATIVE_INFINITY;
    for (int k = 0; k < size; k++) {
      residuals[k] += step * (fallen[k] - risen[k]);
      if (residuals[k] + rise[k] > top) {
        top = residuals[k] + rise[k];
        riser = k;
      }
    }
    return riser;
  }

  @Override
  public int findFaller(
      double[] residuals,
      double[] fall,
      double top,
      double threshold,
      double[] row,
      double[] diagonal,
      double self,
      double flat,
      int size) {
    int faller = -1;
    double best = -1;
    for (int k = 0; k < size; k++) {
      double violation = top - (residuals[k] + fall[k]);
      if (violation >= threshold) {
        double curvature = diagonal[k] + self - 2 * row[k];
        double gain = violation * violation / (curvature > flat ? curvature : flat);
        if (gain > best) {
          best = gain;
          faller = k;
        }
      }
    }
    return faller;
  }
}
