package org.gramian.internal.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.run.Run;

/**
 * The inverse of LᵀL + D, where LᵀL is a pivoted Cholesky factorisation of K that is cut short and
 * D is diagonal (Harbrecht, Peters and Schneider, 2012). It takes the large eigenvalues out of K +
 * D.
 */
final class LowRankFactor {
  static final int MOST_RANK = 600;

  /** The factor takes 256 MB at most. The limit is fixed, because the rank changes the rounding. */
  private static final int MOST_VALUES = 1 << 25;

  /** Diagonal entries lose about this share of themselves to rounding. */
  private static final double NOISE = 1e-13;

  /** The roots of D⁻¹. In their scale the matrix is FᵀF + I. */
  private final double[] scales;

  private final List<double[]> factor = new ArrayList<>();

  /** The rows of the lower Cholesky factor of FFᵀ + I. */
  private final List<double[]> triangle = new ArrayList<>();

  private final GramOperator.Part matrix;
  private final Run run;

  /** The diagonal of what the factor leaves of the scaled matrix. */
  private final double[] left;

  private final double noise;

  /** Takes D⁻¹, and starts with a rank of zero. */
  LowRankFactor(GramOperator.Part matrix, double[] costs, Run run) {
    this.matrix = matrix;
    this.run = run;
    this.scales = Arrays.stream(costs).map(Math::sqrt).toArray();
    this.left = new double[costs.length];
    Arrays.setAll(left, i -> costs[i] * matrix.diagonal(i));
    this.noise = NOISE * Dense.largest(left);
  }

  /** Stops early if the time runs out, or nothing is left. */
  LowRankFactor growTo(int rank) {
    while (factor.size() < Math.min(rank, MOST_VALUES / left.length) && run.secondsLeft() > 0) {
      int pivot = 0;
      for (int i = 1; i < left.length; i++) {
        pivot = left[i] > left[pivot] ? i : pivot;
      }
      // Once the trace that is left is below 1, the condition number is below 2.
      if (left[pivot] <= Math.max(noise, 1.0 / left.length)) {
        break;
      }
      double[] row = nextRow(matrix.row(pivot), pivot, left[pivot]);
      Arrays.setAll(left, i -> left[i] - row[i] * row[i]);
      extend(row);
    }
    return this;
  }

  /**
   * Estimates the steps of conjugate gradients to nine digits, if the trace that is left lies in
   * about as many directions as the factor has.
   */
  double expectedSteps() {
    return 10 * Math.sqrt(1 + Math.max(0, Arrays.stream(left).sum()) / Math.max(1, factor.size()));
  }

  private double[] nextRow(double[] values, int pivot, double self) {
    Arrays.setAll(values, i -> values[i] * scales[i] * scales[pivot]);
    for (double[] earlier : factor) {
      Dense.addMultiple(-earlier[pivot], earlier, values);
    }
    return Dense.times(1 / Math.sqrt(self), values);
  }

  private void extend(double[] row) {
    double[] known = forward(row);
    double[] last = Arrays.copyOf(known, known.length + 1);
    last[known.length] = Math.sqrt(1 + Math.max(0, Dense.dot(row, row) - Dense.dot(known, known)));
    factor.add(row);
    triangle.add(last);
  }

  /** Solves the triangle for F times a vector. */
  private double[] forward(double[] vector) {
    double[] solution = new double[factor.size()];
    for (int k = 0; k < solution.length; k++) {
      double[] row = triangle.get(k);
      solution[k] = (Dense.dot(factor.get(k), vector) - Dense.dot(row, solution)) / row[k];
    }
    return solution;
  }

  /** Applies the inverse, by Woodbury's identity. */
  double[] solve(double[] residual) {
    double[] result = new double[residual.length];
    Arrays.setAll(result, i -> scales[i] * residual[i]);
    double[] weights = forward(result);
    for (int k = weights.length - 1; k >= 0; k--) {
      double weight = weights[k] / triangle.get(k)[k];
      Dense.addMultiple(-weight, triangle.get(k), weights);
      Dense.addMultiple(-weight, factor.get(k), result);
    }
    Arrays.setAll(result, i -> scales[i] * result[i]);
    return result;
  }
}
