package org.gramian.internal.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.InseparableException;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.solver.Problem;

/**
 * All the machines of one model.
 *
 * @param groups the examples, divided so that each task has all of a group or none of it
 */
public record Tasks(List<Task> list, List<int[]> groups) {
  public static Tasks classification(Classes<?> classes, double c) {
    List<Task> tasks = new ArrayList<>();
    for (ClassScheme.Contest contest : classes.scheme().contests()) {
      tasks.add(
          new Task(
              classes.size(contest),
              () -> problem(classes, contest, c),
              () -> inseparable(classes.describe(contest))));
    }
    return new Tasks(tasks, classes.groups());
  }

  private static Problem problem(Classes<?> classes, ClassScheme.Contest contest, double c) {
    int[] rows = classes.rows(contest);
    double[] targets = new double[rows.length];
    double[] lower = new double[rows.length];
    double[] upper = new double[rows.length];
    for (int i = 0; i < rows.length; i++) {
      double bound = c * classes.weight(rows[i]);
      if (classes.of(rows[i]) == contest.positive()) {
        targets[i] = 1;
        upper[i] = bound;
      } else {
        targets[i] = -1;
        lower[i] = -bound;
      }
    }
    return new Problem(rows, targets, lower, upper, 0);
  }

  private static InputException inseparable(String classes) {
    return new InseparableException(
        "the kernel does not separate "
            + classes
            + " by any margin that double precision can resolve, so there is no hard margin. Use a finite C, or another kernel.");
  }

  public static Tasks regression(double[] targets, double[] weights, double c, double epsilon) {
    double[] upper = Arrays.stream(weights).map(weight -> c * weight).toArray();
    double[] lower = Arrays.stream(upper).map(bound -> -bound).toArray();
    Problem problem =
        new Problem(IntStream.range(0, targets.length).toArray(), targets, lower, upper, epsilon);
    return new Tasks(
        List.of(new Task(targets.length, () -> problem, Tasks::unreachable)),
        List.of(problem.examples()));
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
        groups);
  }

  /** Starts from earlier solutions of tasks with the same rows, if there are any. */
  public Tasks resuming(List<Solved> earlier) {
    return earlier.isEmpty() ? this : startingFrom(t -> earlier.get(t)::coefficients);
  }

  int largest() {
    return list.stream().mapToInt(Task::size).max().orElseThrow();
  }
}
