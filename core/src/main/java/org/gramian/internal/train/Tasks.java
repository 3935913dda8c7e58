package org.gramian.internal.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.InseparableException;
import org.gramian.internal.approximate.Loss;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.solver.Problem;

/**
 * All the machines of one model.
 *
 * @param groups the examples, divided so that each task has all of a group or none of it
 * @param origin is free if the coefficients of each machine sum to zero
 */
public record Tasks(List<Task> list, List<int[]> groups, Origin origin, Loss loss) {
  /** About as many passes over its matrix as a linear system takes. */
  private static final int RIDGE_PASSES = 30;

  /** Returns a task for each contest, made from its problem with targets of ±1 and this C. */
  public static Tasks ofContests(
      Classes<?> classes, double c, Origin origin, UnaryOperator<Problem> change) {
    List<Task> tasks = new ArrayList<>();
    for (ClassScheme.Contest contest : classes.scheme().contests()) {
      tasks.add(
          new Task(
              classes.size(contest),
              () -> change.apply(classes.problem(contest, c)),
              () ->
                  new InseparableException(
                      "the kernel does not separate "
                          + classes.describe(contest)
                          + " by any margin that double precision can resolve, so there is no hard margin. Use a finite C, or another kernel.")));
    }
    return new Tasks(tasks, classes.groups(), origin, Loss.HINGE);
  }

  public static Tasks single(Problem problem, Origin origin, Loss loss) {
    return new Tasks(
        List.of(new Task(problem.size(), () -> problem, Tasks::unreachable)),
        List.of(Arrays.stream(problem.examples()).distinct().toArray()),
        origin,
        loss);
  }

  public static InputException unreachable() {
    return new InseparableException(
        "the kernel cannot come within epsilon of every target, as an infinite C demands. Use a finite C, a larger epsilon, or another kernel.");
  }

  public Tasks ending(Task.Ending ending) {
    return new Tasks(
        list.stream()
            .map(
                task ->
                    new Task(task.size(), task.problem(), task.unbounded(), task.guess(), ending))
            .toList(),
        groups,
        origin,
        loss);
  }

  /** Returns the tasks with each one's guess replaced, given its position. */
  public Tasks startingFrom(IntFunction<Function<Problem, double[]>> guesses) {
    return new Tasks(
        IntStream.range(0, list.size())
            .mapToObj(t -> list.get(t).startingFrom(guesses.apply(t)))
            .toList(),
        groups,
        origin,
        loss);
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
    return (loss.squared() ? RIDGE_PASSES : 1)
        * list.stream().mapToDouble(task -> (double) task.size() * task.size()).sum();
  }
}
