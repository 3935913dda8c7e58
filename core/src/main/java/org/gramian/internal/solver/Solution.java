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
    Outcome outcome) {}
