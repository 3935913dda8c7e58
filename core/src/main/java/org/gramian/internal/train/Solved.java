package org.gramian.internal.train;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.machine.Report;
import org.gramian.internal.solver.Coordinator;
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
 * @param mistakes a perceptron's in each epoch. It has NaN for an objective
 */
public record Solved(
    Machine machine,
    double objective,
    double linearPart,
    double gap,
    FitReport.Stop stop,
    double impliedSetting,
    long steps,
    List<Integer> mistakes) {
  /** Returns a machine that was not found by {@link Solver} alone. */
  public static Solved of(Machine machine, double objective, double gap, Outcome outcome) {
    return new Solved(machine, objective, Double.NaN, gap, stop(outcome), 0, 0, List.of());
  }

  /** Takes the ε of a ν form, which for a classifier is its negated margin and is scaled to 1. */
  Solved withEpsilon(Task task, double epsilon) {
    // A margin within the gap of zero may have either sign, which must not turn the machine round.
    double margin = Math.max(-epsilon, gap);
    double scale = task.findsMargin() && margin > Double.MIN_NORMAL ? 1 / margin : 1;
    return new Solved(
        new Machine(
            machine.support(), Dense.times(scale, machine.coefficients()), scale * machine.bias()),
        objective * scale * scale,
        linearPart,
        gap,
        stop,
        task.findsMargin() ? scale : epsilon,
        steps,
        mistakes);
  }

  static FitReport.Stop stop(Outcome outcome) {
    return switch (outcome) {
      case CONVERGED -> FitReport.Stop.CONVERGED;
      case TIME_LIMIT -> FitReport.Stop.TIME_LIMIT;
      case STEP_LIMIT -> FitReport.Stop.STEP_LIMIT;
      case IMPRECISE, UNBOUNDED -> FitReport.Stop.PRECISION_LIMIT;
    };
  }

  /** Raises the bias by this much, and by what rounding could take from a value. */
  Solved raised(double amount) {
    double rounding =
        1e-12
            * (Math.abs(machine.bias())
                + Arrays.stream(machine.coefficients()).map(Math::abs).sum());
    return new Solved(
        new Machine(machine.support(), machine.coefficients(), machine.bias() + amount + rounding),
        objective,
        linearPart,
        gap,
        stop,
        impliedSetting,
        steps,
        mistakes);
  }

  public static Solved of(Task task, Problem problem, Solution solution) {
    if (solution.outcome() == Outcome.UNBOUNDED) {
      throw task.unbounded().get();
    }
    if (!Double.isFinite(solution.objective()) || !Double.isFinite(solution.gap())) {
      throw Solver.overflow();
    }
    Solved solved =
        new Solved(
                machine(problem.examples(), solution),
                solution.objective(),
                problem.linearPart(solution.coefficients()),
                solution.gap(),
                stop(solution.outcome()),
                0,
                solution.steps(),
                List.of())
            .withEpsilon(task, solution.epsilon());

    return task.ending() == Task.Ending.ENCLOSING && solved.stop == FitReport.Stop.CONVERGED
        ? solved.raised(shortfall(problem, solution))
        : solved;
  }

  /** Takes a solution over shards, and its machine. */
  public static Solved of(Task task, Machine machine, Coordinator.Result<?> result) {
    Solved solved =
        new Solved(
                machine,
                result.objective(),
                result.linearPart(),
                result.gap(),
                stop(result.outcome()),
                0,
                0,
                List.of())
            .withEpsilon(task, result.epsilon());
    return task.ending() == Task.Ending.ENCLOSING && solved.stop == FitReport.Stop.CONVERGED
        ? solved.raised(result.shortfall())
        : solved;
  }

  /**
   * Returns how far below zero a row may be that is not at its bound. What the residuals do not
   * show of the gap is their error.
   */
  private static double shortfall(Problem problem, Solution solution) {
    double[] beta = solution.coefficients();
    double top =
        IntStream.range(0, beta.length)
            .filter(i -> beta[i] < problem.upper()[i])
            .mapToDouble(i -> solution.residuals()[i])
            .max()
            .orElse(solution.bias());
    double bottom =
        IntStream.range(0, beta.length)
            .filter(i -> beta[i] > 0)
            .mapToDouble(i -> solution.residuals()[i])
            .min()
            .orElse(top);
    return Math.max(
        0, top - solution.bias() + Math.max(0, solution.gap() - Math.max(0, top - bottom)) / 2);
  }

  private static Machine machine(int[] examples, Solution solution) {
    int[] support = new int[examples.length];
    double[] coefficients = new double[examples.length];
    int count = 0;
    for (int i = 0; i < examples.length; i++) {
      support[count] = examples[i];
      coefficients[count] += solution.coefficients()[i];
      boolean rowEnds = i + 1 == examples.length || examples[i + 1] != examples[i];
      if (rowEnds && coefficients[count] != 0) {
        count++;
      }
    }
    return new Machine(
        Arrays.copyOf(support, count), Arrays.copyOf(coefficients, count), solution.bias());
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

  /** Returns why one of the machines did not converge, the time limit above all, if any did not. */
  public static FitReport.Stop stopOf(List<Solved> all) {
    return all.stream()
        .map(Solved::stop)
        .filter(stop -> stop != FitReport.Stop.CONVERGED)
        .min(Comparator.naturalOrder())
        .orElse(FitReport.Stop.CONVERGED);
  }

  /** Sums up how the machines of a model ended. */
  public static Report report(List<Solved> all, int rows) {
    boolean single = all.size() == 1 && !Double.isNaN(all.get(0).objective);
    int[] mistakes = new int[all.stream().mapToInt(one -> one.mistakes.size()).max().orElseThrow()];
    for (Solved one : all) {
      for (int epoch = 0; epoch < one.mistakes.size(); epoch++) {
        mistakes[epoch] += one.mistakes.get(epoch);
      }
    }
    return new Report(
        stopOf(all),
        all.stream().mapToDouble(Solved::gap).max().orElseThrow(),
        rows,
        single ? OptionalDouble.of(all.get(0).objective) : OptionalDouble.empty(),
        single ? OptionalDouble.of(all.get(0).machine.bias()) : OptionalDouble.empty(),
        List.of(),
        Arrays.stream(mistakes).boxed().toList());
  }
}
