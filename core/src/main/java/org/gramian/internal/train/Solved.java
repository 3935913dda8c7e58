package org.gramian.internal.train;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.machine.Report;
import org.gramian.internal.solver.Outcome;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.solver.Solution;
import org.gramian.internal.solver.Solver;
import org.gramian.model.FitReport;

/**
 * A task's solution, without its zeros.
 *
 * @param machine its support is still in rows of the training set
 * @param linearPart the objective is ½ βᵀKβ less this
 * @param impliedSetting what a ν form found: the C of a classifier, or the ε of a regression
 */
public record Solved(
    Machine machine,
    double objective,
    double linearPart,
    double gap,
    FitReport.Stop stop,
    double impliedSetting,
    long steps) {
  /** Returns a machine that was not found by {@link Solver} alone. */
  public static Solved of(Machine machine, double objective, double gap, Outcome outcome) {
    return new Solved(machine, objective, Double.NaN, gap, stop(outcome), 0, 0);
  }

  private static FitReport.Stop stop(Outcome outcome) {
    return switch (outcome) {
      case CONVERGED -> FitReport.Stop.CONVERGED;
      case TIME_LIMIT -> FitReport.Stop.TIME_LIMIT;
      case STEP_LIMIT -> FitReport.Stop.STEP_LIMIT;
      case IMPRECISE, UNBOUNDED -> FitReport.Stop.PRECISION_LIMIT;
    };
  }

  public static Solved of(Task task, Problem problem, Solution solution) {
    if (solution.outcome() == Outcome.UNBOUNDED) {
      throw task.unbounded().get();
    }
    if (!Double.isFinite(solution.objective()) || !Double.isFinite(solution.gap())) {
      throw Solver.overflow();
    }
    double[] beta = solution.coefficients();
    double linearPart = 0;
    for (int i = 0; i < beta.length; i++) {
      linearPart += beta[i] * problem.targets()[i] - problem.epsilon() * Math.abs(beta[i]);
    }
    // A margin within the gap of zero may have either sign, which must not turn the machine round.
    double margin = Math.max(-solution.epsilon(), solution.gap());
    double scale = task.findsMargin() && margin > Double.MIN_NORMAL ? 1 / margin : 1;
    return new Solved(
        machine(problem.examples(), solution, scale),
        solution.objective() * scale * scale,
        linearPart,
        solution.gap(),
        stop(solution.outcome()),
        task.findsMargin() ? scale : solution.epsilon(),
        solution.steps());
  }

  private static Machine machine(int[] examples, Solution solution, double scale) {
    int[] support = new int[examples.length];
    double[] coefficients = new double[examples.length];
    int count = 0;
    for (int i = 0; i < examples.length; i++) {
      support[count] = examples[i];
      coefficients[count] += scale * solution.coefficients()[i];
      boolean rowEnds = i + 1 == examples.length || examples[i + 1] != examples[i];
      if (rowEnds && coefficients[count] != 0) {
        count++;
      }
    }
    return new Machine(
        Arrays.copyOf(support, count), Arrays.copyOf(coefficients, count), scale * solution.bias());
  }

  /** Returns the coefficients as a guess for a problem over all or some of the same rows. */
  public double[] coefficients(Problem problem) {
    double[] beta = new double[problem.size()];
    int[] support = machine.support();
    for (int i = 0, k = 0; i < beta.length; i++) {
      while (k < support.length && support[k] < problem.examples()[i]) {
        k++;
      }
      beta[i] =
          k < support.length && support[k] == problem.examples()[i] ? machine.coefficients()[k] : 0;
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

  /** Sums up how the machines of a model ended. */
  public static Report report(List<Solved> all, int rows) {
    boolean single = all.size() == 1;
    return new Report(
        stopOf(all),
        all.stream().mapToDouble(Solved::gap).max().orElseThrow(),
        rows,
        single ? OptionalDouble.of(all.get(0).objective) : OptionalDouble.empty(),
        single ? OptionalDouble.of(all.get(0).machine.bias()) : OptionalDouble.empty(),
        List.of(),
        List.of());
  }
}
