package org.gramian.internal.solver;

import java.util.Arrays;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.gram.Gram;

/** Estimates how much the rounding of kernel values disturbs the residuals. */
final class Rounding {
  private static final int SAMPLE = 63;

  private final Variables variables;
  private final double[] diagonal;
  private final double growth;

  Rounding(Variables variables, Gram<?> gram) {
    this.variables = variables;
    this.diagonal = new double[variables.size()];
    this.growth = gram.traits().roundingGrowth();
    Arrays.setAll(diagonal, i -> gram.diagonal(variables.problem.examples()[i]));
  }

  double[] diagonals() {
    return diagonal;
  }

  double diagonal(int variable) {
    return diagonal[variable];
  }

  /** Returns the median of the self-values above zero, which an outlier cannot move, or else 1. */
  double typicalDiagonal() {
    double[] positive = new double[diagonal.length];
    int count = 0;
    for (double self : diagonal) {
      if (self != 0) {
        positive[count++] = Math.abs(self);
      }
    }
    double[] sample = EvenSample.positions(count, SAMPLE).mapToDouble(k -> positive[k]).toArray();
    Arrays.sort(sample);
    return sample.length == 0 ? 1 : sample[(sample.length - 1) / 2];
  }

  /**
   * Returns the typical error in a support vector's residual, taking the errors of its terms to be
   * independent. The worst case is too gloomy to act on.
   */
  double noise(double epsilon) {
    double sumOfSquares = 0;
    double largest = 0;
    for (int i = 0; i < diagonal.length; i++) {
      double beta = variables.beta[i];
      double self = Math.abs(diagonal[i]);
      sumOfSquares += beta * (beta * self);
      if (self > largest && beta != 0) {
        largest = self;
      }
    }
    return epsilon * growth * Math.sqrt(sumOfSquares) * Math.sqrt(largest);
  }
}
