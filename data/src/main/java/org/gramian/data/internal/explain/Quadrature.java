package org.gramian.data.internal.explain;

/**
 * Gauss and Legendre's rule on 0 to 1. With n nodes it is exact for polynomials of a degree below
 * 2n.
 */
record Quadrature(double[] nodes, double[] weights) {
  private static final int NEWTON_STEPS = 8;

  static Quadrature of(int count) {
    double[] nodes = new double[count];
    double[] weights = new double[count];
    for (int k = 0; k < count; k++) {
      double x = StrictMath.cos(Math.PI * (k + 0.75) / (count + 0.5));
      double slope = 1;
      for (int step = 0; step < NEWTON_STEPS; step++) {
        double before = 1;
        double value = x;
        for (int degree = 2; degree <= count; degree++) {
          double next = ((2 * degree - 1) * x * value - (degree - 1) * before) / degree;
          before = value;
          value = next;
        }
        slope = count * (x * value - before) / (x * x - 1);
        x -= value / slope;
      }
      nodes[k] = (1 - x) / 2;
      weights[k] = 1 / ((1 - x * x) * slope * slope);
    }
    return new Quadrature(nodes, weights);
  }
}
