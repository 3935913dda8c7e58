package org.gramian.internal.mkl;

import java.util.Arrays;

/** The weights that are not negative and have a p-norm of at most 1. */
record NormBall(double p) {
  private static final int MOST_STEPS = 5000;

  /** Returns the largest β · slopes in the ball. */
  double support(double[] slopes) {
    return dot(vertex(slopes), slopes);
  }

  /** Returns the point of the ball that goes furthest along the slopes. */
  private double[] vertex(double[] slopes) {
    int top = 0;
    for (int m = 1; m < slopes.length; m++) {
      top = slopes[m] > slopes[top] ? m : top;
    }
    double largest = slopes[top];
    double[] point = new double[slopes.length];
    if (p > 1 && largest > 0) {
      Arrays.setAll(point, m -> StrictMath.pow(Math.max(0, slopes[m]) / largest, 1 / (p - 1)));
      return normalised(point);
    }
    point[top] = 1;
    return point;
  }

  double[] normalised(double[] weights) {
    double largest = Arrays.stream(weights).max().orElseThrow();
    double norm =
        largest
            * StrictMath.pow(
                Arrays.stream(weights).map(w -> StrictMath.pow(w / largest, p)).sum(), 1 / p);
    return Arrays.stream(weights).map(weight -> weight / norm).toArray();
  }

  /**
   * Maximises slopes · d - ½ dᵀ curvature d over the steps d from a centre, by the Frank-Wolfe
   * method. For p = 1 it moves weight between pairs, so that weights reach zero exactly.
   */
  double[] maximise(double[] centre, double[] slopes, double[][] curvature) {
    double[] point = centre.clone();
    double[] gradient = slopes.clone();
    double negligible = 1e-13 * Math.abs(dot(centre, slopes));
    for (int steps = 0; steps < MOST_STEPS; steps++) {
      double[] direction = p > 1 ? minus(vertex(gradient), point) : transfer(point, gradient);
      double gain = dot(gradient, direction);
      if (!(gain > negligible)) {
        break;
      }
      double[] bend = times(curvature, direction);
      double length = gain / Math.max(gain, dot(direction, bend));
      for (int m = 0; m < point.length; m++) {
        point[m] = Math.max(0, point[m] + length * direction[m]);
        gradient[m] -= length * bend[m];
      }
    }
    return normalised(point);
  }

  /** Returns the move of all the least useful weight to the most useful kernel. */
  private double[] transfer(double[] point, double[] gradient) {
    int giver = -1;
    for (int m = 0; m < point.length; m++) {
      if (point[m] > 0 && (giver < 0 || gradient[m] < gradient[giver])) {
        giver = m;
      }
    }
    double amount = point[giver];
    double[] direction = Arrays.stream(vertex(gradient)).map(share -> share * amount).toArray();
    direction[giver] -= amount;
    return direction;
  }

  static double dot(double[] x, double[] y) {
    double sum = 0;
    for (int m = 0; m < x.length; m++) {
      sum += x[m] * y[m];
    }
    return sum;
  }

  static double[] minus(double[] x, double[] y) {
    double[] difference = new double[x.length];
    Arrays.setAll(difference, m -> x[m] - y[m]);
    return difference;
  }

  static double[] times(double[][] matrix, double[] x) {
    double[] product = new double[matrix.length];
    Arrays.setAll(product, m -> dot(matrix[m], x));
    return product;
  }
}
