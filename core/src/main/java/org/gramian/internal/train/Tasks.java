package org.gramian.internal.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.InseparableException;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.require.Require;
import org.gramian.internal.solver.Problem;

/**
 * All the machines of one model.
 *
 * @param groups the examples, divided so that each task has all of a group or none of it
 * @param origin is free if the coefficients of each machine sum to zero
 */
public record Tasks(List<Task> list, List<int[]> groups, Origin origin) {
  /** Returns a task for each contest, over those of its rows that pass a test. */
  public static Tasks classification(Classes<?> classes, Cost cost, IntPredicate rows) {
    List<Task> tasks = new ArrayList<>();
    for (ClassScheme.Contest contest : classes.scheme().contests()) {
      tasks.add(
          new Task(
              classes.size(contest),
              () ->
                  problem(
                      classes,
                      contest,
                      Arrays.stream(classes.rows(contest)).filter(rows).toArray(),
                      cost),
              () -> inseparable(classes.describe(contest)),
              cost.nu().isPresent()));
    }
    return new Tasks(tasks, classes.groups(), Origin.FREE);
  }

  public static Tasks classification(Classes<?> classes, Cost cost) {
    return classification(classes, cost, row -> true);
  }

  private static Problem problem(
      Classes<?> classes, ClassScheme.Contest contest, int[] rows, Cost cost) {
    double[] targets = new double[rows.length];
    double[] lower = new double[rows.length];
    double[] upper = new double[rows.length];
    for (int i = 0; i < rows.length; i++) {
      double bound = (cost.nu().isPresent() ? 1 : cost.c()) * classes.weight(rows[i]);
      if (classes.of(rows[i]) == contest.positive()) {
        targets[i] = 1;
        upper[i] = bound;
      } else {
        targets[i] = -1;
        lower[i] = -bound;
      }
    }
    return cost.nu().isPresent()
        ? twoSided(rows, new double[rows.length], lower, upper, cost.nu().getAsDouble())
        : new Problem(rows, targets, lower, upper, 0);
  }

  /**
   * Gives ‖β‖₁ a share of its largest value, half on each side. A fold can be slightly short of a
   * class that the whole data has enough of, and then gets as much as it can.
   */
  private static Problem twoSided(
      int[] rows, double[] targets, double[] lower, double[] upper, double share) {
    double above = Arrays.stream(upper).sum();
    double below = -Arrays.stream(lower).sum();
    double sum = Math.min(share * (above + below) / 2, Math.min(above, below));
    return new Problem(rows, targets, lower, upper, 0, new double[] {sum, -sum});
  }

  private static InputException inseparable(String classes) {
    return new InseparableException(
        "the kernel does not separate "
            + classes
            + " by any margin that double precision can resolve, so there is no hard margin. Use a finite C, or another kernel.");
  }

  /** Returns the task of a regression. With a ν, it finds its own ε. */
  public static Tasks regression(double[] targets, double[] weights, Cost cost, double epsilon) {
    double[] upper = Arrays.stream(weights).map(weight -> cost.c() * weight).toArray();
    double[] lower = Arrays.stream(upper).map(bound -> -bound).toArray();
    Problem problem =
        new Problem(IntStream.range(0, targets.length).toArray(), targets, lower, upper, epsilon);
    return single(
        cost.nu().isPresent() ? split(problem, cost.nu().getAsDouble()) : problem,
        targets.length,
        Origin.FREE);
  }

  /** Gives each row a variable on either side. Both are in use only where ε comes to zero. */
  private static Problem split(Problem whole, double nu) {
    int[] rows = IntStream.range(0, 2 * whole.size()).map(i -> i / 2).toArray();
    double[] lower = new double[rows.length];
    double[] upper = new double[rows.length];
    for (int row = 0; row < whole.size(); row++) {
      upper[2 * row] = Require.finite("with nu, C", whole.upper()[row]);
      lower[2 * row + 1] = whole.lower()[row];
    }
    return twoSided(
        rows,
        Arrays.stream(rows).mapToDouble(row -> whole.targets()[row]).toArray(),
        lower,
        upper,
        nu / 2);
  }

  /** Returns the task of Schölkopf, Platt, Shawe-Taylor, Smola and Williamson (2001). */
  public static Tasks oneClass(double[] weights, double nu) {
    int rows = weights.length;
    double[] sum = {nu * Arrays.stream(weights).sum()};
    return single(
        new Problem(
            IntStream.range(0, rows).toArray(),
            new double[rows],
            new double[rows],
            weights,
            0,
            sum),
        rows,
        Origin.FIXED);
  }

  private static Tasks single(Problem problem, int rows, Origin origin) {
    return new Tasks(
        List.of(new Task(problem.size(), () -> problem, Tasks::unreachable, false)),
        List.of(IntStream.range(0, rows).toArray()),
        origin);
  }

  public static InputException unreachable() {
    return new InseparableException(
        "the kernel cannot come within epsilon of every target, as an infinite C demands. Use a finite C, a larger epsilon, or another kernel.");
  }

  /** Returns the tasks with each one's guess replaced, given its position. */
  public Tasks startingFrom(IntFunction<Function<Problem, double[]>> guesses) {
    return new Tasks(
        IntStream.range(0, list.size())
            .mapToObj(t -> list.get(t).startingFrom(guesses.apply(t)))
            .toList(),
        groups,
        origin);
  }

  /** Starts from earlier solutions of like tasks over the same examples, if there are any. */
  public Tasks resuming(List<Solved> earlier) {
    return earlier.isEmpty() ? this : startingFrom(t -> earlier.get(t)::coefficients);
  }

  int largest() {
    return list.stream().mapToInt(Task::size).max().orElseThrow();
  }

  /**
   * Returns the size of all their matrices, which is about the number of kernel values that a fit
   * computes.
   */
  public double entries() {
    return list.stream().mapToDouble(task -> (double) task.size() * task.size()).sum();
  }
}
