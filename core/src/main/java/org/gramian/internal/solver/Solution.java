package org.gramian.internal.solver;

/**
 * Where the solver stopped.
 *
 * @param residuals the targets less the matrix times the coefficients
 * @param bias that of the kernel itself, whatever origin its matrix was taken about
 * @param epsilon for two sides, the ε at which a problem without their sums has this solution
 * @param gap the largest violation of the optimality conditions, with rounding allowed for
 */
public record Solution(
    double[] coefficients,
    double[] residuals,
    double bias,
    double epsilon,
    double objective,
    double gap,
    long steps,
    Outcome outcome) {
  /** Returns a machine without support, for a problem that the time limit left no room for. */
  public static Solution unstarted(Problem problem) {
    return new Solution(
        new double[problem.size()],
        problem.targets().clone(),
        0,
        0,
        0,
        problem.spread(),
        0,
        Outcome.TIME_LIMIT);
  }
}
