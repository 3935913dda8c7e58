package org.gramian.internal.solver;

import java.util.Arrays;
import org.gramian.internal.block.KernelMatrix;

/** Recomputes residuals in double precision, so that the gap that is reported is the true one. */
final class Audit {
  /** Rows are left out only if they are this many times the largest error from the margin. */
  private static final double SAFETY = 4;

  private final Variables variables;
  private final KernelMatrix<double[]> exact;

  Audit(Variables variables, KernelMatrix<double[]> exact) {
    this.variables = variables;
    this.exact = exact;
  }

  /**
   * Corrects the residuals that could decide the gap. It starts with those within the expected
   * error of the margin, and widens the band until the errors that it finds are well inside it.
   */
  void correctNearMargin(double expectedError) {
    int[] all = variables.all();
    boolean[] corrected = new boolean[all.length];
    double error = expectedError;
    while (true) {
      Variables.Extremes extremes = variables.extremes(all);
      double band = SAFETY * error;
      int[] doubtful =
          Arrays.stream(all)
              .filter(i -> !corrected[i] && !variables.isSettled(i, extremes, band))
              .toArray();
      if (doubtful.length == 0) {
        return;
      }
      error = Math.max(error, correct(doubtful));
      for (int i : doubtful) {
        corrected[i] = true;
      }
    }
  }

  void correctAll() {
    correct(variables.all());
  }

  /** Returns the largest correction. */
  private double correct(int[] rows) {
    double[] residuals = variables.problem.targets().clone();
    Variables.Moves support = variables.movesSince(new double[variables.size()]);
    exact.passingColumns(rows).subtractProduct(support.variables(), support.amounts(), residuals);
    double largest = 0;
    for (int i : rows) {
      largest = Math.max(largest, Math.abs(residuals[i] - variables.residuals[i]));
      variables.residuals[i] = residuals[i];
    }
    return largest;
  }
}
