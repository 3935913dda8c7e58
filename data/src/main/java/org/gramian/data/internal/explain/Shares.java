package org.gramian.data.internal.explain;

import org.gramian.internal.arithmetic.Dense;

/** One row's Shapley value for each column, and the variance of each estimate. */
record Shares(double[] values, double[] variances) {
  Shares(int columns) {
    this(new double[columns], new double[columns]);
  }

  void add(Shares other) {
    Dense.addMultiple(1, other.values, values);
    Dense.addMultiple(1, other.variances, variances);
  }
}
