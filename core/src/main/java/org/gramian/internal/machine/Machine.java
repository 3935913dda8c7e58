package org.gramian.internal.machine;

import java.io.Serializable;
import java.util.Map;
import java.util.SortedMap;
import org.gramian.internal.solver.Solver;

/**
 * One function f(x) = Σ coefficients[k] k(support[k], x) + bias.
 *
 * @param support rising positions in the model's list of support vectors
 */
public record Machine(int[] support, double[] coefficients, double bias) implements Serializable {
  public Machine {
    if (!Double.isFinite(bias) || !Expansion.areFinite(coefficients)) {
      throw Solver.overflow();
    }
  }

  /** Takes coefficients by position, and leaves out those that are zero. */
  public static Machine of(SortedMap<Integer, Double> terms, double bias) {
    return new Machine(
        terms.entrySet().stream()
            .filter(term -> term.getValue() != 0)
            .mapToInt(Map.Entry::getKey)
            .toArray(),
        terms.values().stream()
            .filter(beta -> beta != 0)
            .mapToDouble(Double::doubleValue)
            .toArray(),
        bias);
  }
}
