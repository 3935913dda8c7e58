package org.gramian.learn;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.solver.Solver;

/** Solves all of a model's tasks over a Gram matrix, sharing out the threads and the memory. */
final class Batch {
  /** Larger problems keep all threads busy by themselves, and side by side take more memory. */
  private static final int LARGEST_SIDE_BY_SIDE = 20_000;

  private static final double SHARED_TIME = 0.2;

  private final List<Task> tasks;
  private final Run run;

  private final List<Integer> largestFirst;
  private final long budget;

  Batch(List<Task> tasks, Run run) {
    this.tasks = tasks;
    this.run = run;

    // In this order the threads finish together.
    this.largestFirst =
        IntStream.range(0, tasks.size())
            .boxed()
            .sorted(Comparator.comparingInt(t -> -tasks.get(t).size()))
            .toList();
    this.budget = run.cacheBudget();
  }

  Backend backendFor(Gram<?> gram) {
    double entries = tasks.stream().mapToDouble(task -> (double) task.size() * task.size()).sum();
    return Backends.forWork(entries * gram.traits().cost());
  }

  /**
   * Returns a solution for each task.
   *
   * @param starts earlier solutions to start from, or none
   */
  List<Solved> solve(Gram<?> gram, double tolerance, List<Solved> starts, Listener listener) {
    Solver solver = new Solver(gram, backendFor(gram), run.workers(), tolerance);
    int large = (int) tasks.stream().filter(task -> task.size() > LARGEST_SIDE_BY_SIDE).count();
    int atOnce = Math.max(1, Math.min(run.workers().threads(), tasks.size() - large));
    Progress progress = new Progress(listener, tasks.stream().mapToInt(Task::size).toArray());
    Solved[] solved = new Solved[tasks.size()];
    IntConsumer solveInTurn =
        turn -> {
          int t = largestFirst.get(turn);
          Problem problem = tasks.get(t).problem().get();
          double[] start =
              starts.isEmpty() ? new double[problem.size()] : starts.get(t).coefficients(problem);
          int together = turn < large ? 1 : atOnce;
          double reserve = secondsToLeave(tasks.size() - turn, together);
          Solver.Allowance allowance =
              new Solver.Allowance(budget / together, () -> run.secondsLeft() - reserve);
          solved[t] =
              Solved.of(
                  tasks.get(t), problem, solver.solve(problem, start, allowance, progress.of(t)));
          progress.finish(t);
        };
    IntStream.range(0, large).forEach(solveInTurn);
    run.workers().forEach(tasks.size() - large, turn -> solveInTurn.accept(large + turn));
    return List.of(solved);
  }

  /** Machines that never start spoil a vote, so the last part of the time is shared out evenly. */
  private double secondsToLeave(int tasksLeft, int together) {
    if (tasksLeft <= together || !Double.isFinite(run.secondsInAll())) {
      return 0;
    }
    double forLaterTasks = Math.max(0, run.secondsLeft()) * (tasksLeft - together) / tasksLeft;
    return Math.min(SHARED_TIME * run.secondsInAll(), forLaterTasks);
  }
}
