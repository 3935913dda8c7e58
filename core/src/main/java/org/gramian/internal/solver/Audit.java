package org.gramian.internal.solver;

import java.util.Arrays;
import java.util.function.Supplier;
import org.gramian.internal.block.KernelMatrix;
import org.gramian.internal.gram.EvenSample;

/**
 * Finds out how far rounding has moved the residuals, so that the reported gap is a true bound.
 *
 * @param exact gives the matrix in double
 * @param trustsSample whether a sample may overrule the estimated noise, which is often far too
 *     high
 */
record Audit(Variables variables, Supplier<KernelMatrix<double[]>> exact, boolean trustsSample) {
  /** Rows are left out only if they are this many times the largest error from the margin. */
  private static final double SAFETY = 4;

  /** An estimate of the noise needs no measuring if it could be this many times too low. */
  private static final double DISTRUST = 100;

  private static final int SAMPLE = 64;

  /**
   * Returns how much wider than the residuals show the true gap may be. It does only as much in
   * double precision as it takes to bring that within {@code room}: nothing, a sample of the rows
   * near the margin, or all of them.
   *
   * @param noise the estimated error of a residual
   * @param floor what remains of that in double precision
   */
  double uncertainty(double noise, double floor, double room) {
    if (DISTRUST * noise <= room) {
      return DISTRUST * noise;
    }
    int[] near = doubtful(noise, new boolean[variables.size()]);
    double assumed = trustsSample ? 0 : noise;
    if (near.length > 2 * SAMPLE && 2 * assumed <= room) {
      int[] sample = EvenSample.positions(near.length, SAMPLE).map(k -> near[k]).toArray();
      // Both ends of the gap may err, each by more than any in the sample.
      double bound = 2 * Math.max(assumed, 2 * largestError(sample, exactResiduals(sample)));
      if (bound <= room) {
        return bound;
      }
    }
    correctNearMargin(noise);
    return 2 * floor;
  }

  /**
   * Corrects the residuals that could decide the gap. It starts with those within the expected
   * error of the margin, and widens the band until the errors that it finds are well inside it.
   */
  private void correctNearMargin(double expectedError) {
    boolean[] corrected = new boolean[variables.size()];
    double error = expectedError;
    for (int[] rows = doubtful(error, corrected);
        rows.length > 0;
        rows = doubtful(error, corrected)) {
      error = Math.max(error, correct(rows));
      for (int i : rows) {
        corrected[i] = true;
      }
    }
  }

  private int[] doubtful(double error, boolean[] corrected) {
    int[] rows = new int[variables.size()];
    Extremes extremes = variables.extremes(variables.all());
    int count = 0;
    for (int i = 0; i < rows.length; i++) {
      if (!corrected[i] && !variables.isSettled(i, extremes, SAFETY * error)) {
        rows[count++] = i;
      }
    }
    return Arrays.copyOf(rows, count);
  }

  void correctAll() {
    correct(variables.all());
  }

  /** Returns the largest correction. */
  private double correct(int[] rows) {
    double[] residuals = exactResiduals(rows);
    double largest = largestError(rows, residuals);
    for (int i : rows) {
      variables.residuals[i] = residuals[i];
    }
    return largest;
  }

  private double[] exactResiduals(int[] rows) {
    double[] residuals = variables.problem.targets().clone();
    Variables.Moves support = variables.movesSince(new double[variables.size()]);
    exact
        .get()
        .passingColumns(rows)
        .subtractProduct(support.variables(), support.amounts(), residuals);
    return residuals;
  }

  private double largestError(int[] rows, double[] residuals) {
    double largest = 0;
    for (int i : rows) {
      largest = Math.max(largest, Math.abs(residuals[i] - variables.residuals[i]));
    }
    return largest;
  }
}
