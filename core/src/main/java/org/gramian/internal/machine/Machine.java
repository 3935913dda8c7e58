package org.gramian.internal.machine;

import org.gramian.internal.solver.Solver;

/**
 * One function f(x) = Σ coefficients[k] k(support[k], x) + bias.
 *
 * @param support rising positions in the model's list of support vectors
 */
public record Machine(int[] support, double[] coefficients, double bias) {
  public Machine {
    if (!Double.isFinite(bias) || !Expansion.areFinite(coefficients)) {
      throw Solver.overflow();
    }
  }
}
