package org.gramian.internal.solver;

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
}
