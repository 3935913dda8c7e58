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
    Arrays.setAll(diagonal, i -> Math.abs(gram.diagonal(variables.problem.examples()[i])));
  }

  /** Returns the median of the self-values above zero, which an outlier cannot move, or else 1. */
  double typicalDiagonal() {
    double[] positive = Arrays.stream(diagonal).filter(self -> self > 0).toArray();
    double[] sample =
        EvenSample.positions(positive.length, SAMPLE)
            .mapToDouble(k -> positive[k])
            .sorted()
            .toArray();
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
      sumOfSquares += beta * (beta * diagonal[i]);
      if (diagonal[i] > largest && beta != 0) {
        largest = diagonal[i];
      }
    }
    return epsilon * growth * Math.sqrt(sumOfSquares) * Math.sqrt(largest);
  }
}
