package org.gramian.internal.arithmetic;

import java.util.List;

/** The loops over dense vectors. The second may be longer than the first. */
public final class Dense {
  private Dense() {}

  /** Four sums, since each must wait for its own last addition. */
  public static double dot(double[] x, double[] y) {
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    int k = 0;
    for (; k + 4 <= x.length; k += 4) {
      a += x[k] * y[k];
      b += x[k + 1] * y[k + 1];
      c += x[k + 2] * y[k + 2];
      d += x[k + 3] * y[k + 3];
    }
    for (; k < x.length; k++) {
      a += x[k] * y[k];
    }
    return (a + b) + (c + d);
  }

  public static void addMultiple(double factor, double[] x, double[] sums) {
    for (int k = 0; k < x.length; k++) {
      sums[k] += factor * x[k];
    }
  }

  public static double[] times(double factor, double[] x) {
    double[] product = new double[x.length];
    addMultiple(factor, x, product);
    return product;
  }

  /** Returns Σ weights[k] vectors[k]. There must be at least one. */
  public static double[] combination(double[] weights, List<double[]> vectors) {
    double[] sum = new double[vectors.get(0).length];
    for (int k = 0; k < weights.length; k++) {
      addMultiple(weights[k], vectors.get(k), sum);
    }
    return sum;
  }

  public static double length(double[] x) {
    return Math.sqrt(dot(x, x));
  }

  public static double largest(double[] x) {
    double largest = 0;
    for (double value : x) {
      largest = Math.max(largest, Math.abs(value));
    }
    return largest;
  }
}
