package org.gramian.evaluate;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.gramian.internal.require.Require;

/** How far predicted numbers are from the true ones. Every row counts the same. */
public final class RegressionScores {
  private final int rows;
  private final double mse;
  private final double mae;
  private final double variance;

  private RegressionScores(int rows, double mse, double mae, double variance) {
    this.rows = rows;
    this.mse = mse;
    this.mae = mae;
    this.variance = variance;
  }

  /** Scores the predictions for one or more rows. */
  public static RegressionScores of(double[] truth, double[] predictions) {
    Require.oneEach(truth.length, predictions.length, "predictions");
    Require.positive("the number of rows", truth.length);
    // Taken about the first value, so that equal values have a variance of exactly zero.
    double meanOffset = Arrays.stream(truth).map(value -> value - truth[0]).average().orElseThrow();
    double squares = 0;
    double absolutes = 0;
    double spread = 0;
    for (int row = 0; row < truth.length; row++) {
      double error = predictions[row] - truth[row];
      double deviation = truth[row] - truth[0] - meanOffset;
      squares += error * error;
      absolutes += Math.abs(error);
      spread += deviation * deviation;
    }
    int rows = truth.length;
    return new RegressionScores(rows, squares / rows, absolutes / rows, spread / rows);
  }

  /** Returns the number of rows. */
  public int rows() {
    return rows;
  }

  /** Returns the mean squared error. */
  public double mse() {
    return mse;
  }

  /** Returns the root of the mean squared error. */
  public double rmse() {
    return Math.sqrt(mse);
  }

  /** Returns the mean absolute error. */
  public double mae() {
    return mae;
  }

  /** Returns 1 - mse / (the variance of the truth). It is empty if the truth is constant. */
  public OptionalDouble r2() {
    return variance > 0 ? OptionalDouble.of(1 - mse / variance) : OptionalDouble.empty();
  }
}
