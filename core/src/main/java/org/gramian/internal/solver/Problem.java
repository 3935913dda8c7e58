package org.gramian.internal.solver;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Minimise ½ βᵀKβ - targetsᵀβ + ε ‖β‖₁ subject to Σ β = 0 and lower ≤ β ≤ upper, with zero inside
 * every interval. The machine is f(x) = Σ βᵢ k(xᵢ, x) + b.
 *
 * <p>Classification has targets of ±1, ε = 0 and βᵢ = yᵢαᵢ. Regression has βᵢ = αᵢ* - αᵢ, so it
 * needs one variable for each row, not two.
 *
 * @param examples each variable's row of the Gram matrix
 */
public record Problem(
    int[] examples, double[] targets, double[] lower, double[] upper, double epsilon) {
  public int size() {
    return examples.length;
  }

  /** Says whether every multiple of a feasible point is feasible, as for a hard margin. */
  boolean isCone() {
    for (int i = 0; i < size(); i++) {
      if ((lower[i] != 0 && Double.isFinite(lower[i]))
          || (upper[i] != 0 && Double.isFinite(upper[i]))) {
        return false;
      }
    }
    return true;
  }

  /** Returns the same problem in a longer list of examples, where its own have these positions. */
  public Problem within(int[] positions) {
    return new Problem(
        Arrays.stream(examples).map(example -> positions[example]).toArray(),
        targets,
        lower,
        upper,
        epsilon);
  }

  /**
   * Returns a feasible point near a guess: within the bounds, and with just enough cut off to sum
   * to zero.
   */
  double[] feasible(double[] guess) {
    double[] beta = new double[size()];
    double excess = 0;
    for (int i = 0; i < beta.length; i++) {
      beta[i] = Math.max(lower[i], Math.min(guess[i], upper[i]));
      excess += beta[i];
    }
    for (int i = 0; i < beta.length && excess != 0; i++) {
      double cut =
          excess > 0
              ? Math.max(0, Math.min(beta[i], excess))
              : Math.min(0, Math.max(beta[i], excess));
      beta[i] -= cut;
      excess -= cut;
    }
    return beta;
  }

  boolean allows(double[] beta) {
    return IntStream.range(0, size()).allMatch(i -> beta[i] >= lower[i] && beta[i] <= upper[i]);
  }
}
