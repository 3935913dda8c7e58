package org.gramian.internal.train;

import java.util.Arrays;
import java.util.List;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.solver.Solution;
import org.gramian.internal.solver.Solver;
import org.gramian.model.FitReport;

/**
 * A task's solution, without its zeros.
 *
 * @param machine its support is still in rows of the training set
 * @param linearPart the objective is ½ βᵀKβ less this
 */
public record Solved(
    Machine machine, double objective, double linearPart, double gap, FitReport.Stop stop) {
  public static Solved of(Task task, Problem problem, Solution solution) {
    FitReport.Stop stop =
        switch (solution.outcome()) {
          case CONVERGED -> FitReport.Stop.CONVERGED;
          case TIME_LIMIT -> FitReport.Stop.TIME_LIMIT;
          case STEP_LIMIT -> FitReport.Stop.STEP_LIMIT;
          case IMPRECISE -> FitReport.Stop.PRECISION_LIMIT;
          case UNBOUNDED -> throw task.unbounded().get();
        };
    if (!Double.isFinite(solution.objective()) || !Double.isFinite(solution.gap())) {
      throw Solver.overflow();
    }
    double[] beta = solution.coefficients();
    int[] support = new int[beta.length];
    double[] coefficients = new double[beta.length];
    int count = 0;
    double linearPart = 0;
    for (int i = 0; i < beta.length; i++) {
      if (beta[i] != 0) {
        support[count] = problem.examples()[i];
        coefficients[count++] = beta[i];
        linearPart += beta[i] * problem.targets()[i] - problem.epsilon() * Math.abs(beta[i]);
      }
    }
    Machine machine =
        new Machine(
            Arrays.copyOf(support, count), Arrays.copyOf(coefficients, count), solution.bias());
    return new Solved(machine, solution.objective(), linearPart, solution.gap(), stop);
  }

  /** Returns the coefficients as a start for the same task. Its rows are in rising order. */
  public double[] coefficients(Problem problem) {
    double[] beta = new double[problem.size()];
    for (int k = 0; k < machine.support().length; k++) {
      beta[Arrays.binarySearch(problem.examples(), machine.support()[k])] =
          machine.coefficients()[k];
    }
    return beta;
  }

  /** Returns the first reason why one of the machines did not converge, if there is any. */
  public static FitReport.Stop stopOf(List<Solved> all) {
    return all.stream()
        .map(Solved::stop)
        .filter(stop -> stop != FitReport.Stop.CONVERGED)
        .findFirst()
        .orElse(FitReport.Stop.CONVERGED);
  }
}
