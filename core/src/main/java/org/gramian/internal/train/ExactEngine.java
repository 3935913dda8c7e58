package org.gramian.internal.train;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.block.Sharing;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.solver.Solution;
import org.gramian.internal.solver.Solver;
import org.gramian.kernel.Kernel;

/** Solves tasks over one Gram matrix, sharing out the threads, the memory and its rows. */
public final class ExactEngine implements Engine {
  /** Larger problems keep all threads busy by themselves, and side by side take more memory. */
  private static final int LARGEST_SIDE_BY_SIDE = 20_000;

  private final Run run;
  private final long budget;
  private final Solver solver;

  /**
   * Gets ready for tasks like these.
   *
   * @param budget the bytes for cached rows
   * @param spare is present if further tasks will follow: see {@link Sharing}
   */
  public ExactEngine(
      Gram<?> gram,
      Tasks typical,
      double tolerance,
      Run run,
      long budget,
      Optional<Queue<float[]>> spare) {
    this.run = run;
    this.budget = budget;
    double largest = typical.largest();
    double atOnce = Math.min(typical.list().size(), run.workers().threads());
    boolean shares =
        (gram.traits().isCostly() || spare.isPresent())
            && Float.BYTES * largest * largest * atOnce <= budget;
    this.solver =
        new Solver(
            gram,
            backendFor(gram, typical),
            run.workers(),
            tolerance,
            shares ? Optional.of(new Sharing(typical.groups(), budget, spare)) : Optional.empty());
  }

  /** Solves the tasks of one model. */
  public static <T> List<Solved> solve(
      Kernel<T> kernel, List<T> examples, Tasks tasks, double tolerance, Run run) {
    Gram<T> gram = Preparation.gram(kernel, examples, tasks.origin());
    return solve(gram, tasks, tolerance, run);
  }

  public static List<Solved> solve(Gram<?> gram, Tasks tasks, double tolerance, Run run) {
    return new ExactEngine(gram, tasks, tolerance, run, run.cacheBudget(), Optional.empty())
        .solve(tasks.list(), run.listener());
  }

  public static Backend backendFor(Gram<?> gram, Tasks tasks) {
    return Backends.forFloats(tasks.entries() * gram.traits().cost());
  }

  @Override
  public List<Solved> solve(List<Task> tasks, Listener listener) {
    return solve(tasks, listener, Optional.empty());
  }

  /**
   * Returns a solution for each task.
   *
   * @param memory by task, this batch's last solutions under other bounds, which the new ones
   *     replace
   */
  List<Solved> solve(List<Task> tasks, Listener listener, Optional<Map<Integer, Solution>> memory) {
    // In this order the threads finish together.
    List<Integer> largestFirst =
        IntStream.range(0, tasks.size())
            .boxed()
            .sorted(Comparator.comparingInt(t -> -tasks.get(t).size()))
            .toList();
    int large = (int) tasks.stream().filter(task -> task.size() > LARGEST_SIDE_BY_SIDE).count();
    int atOnce = Math.max(1, Math.min(run.workers().threads(), tasks.size() - large));
    Progress progress = new Progress(listener, tasks.stream().mapToInt(Task::size).toArray());
    Solved[] solved = new Solved[tasks.size()];
    IntConsumer solveInTurn =
        turn -> {
          int t = largestFirst.get(turn);
          Task task = tasks.get(t);
          Problem problem = task.problem().get();
          if (Deadline.isCutOff()) {
            solved[t] = Solved.of(task, problem, Solution.unstarted(problem));
            return;
          }
          int together = turn < large ? 1 : atOnce;
          double reserve = run.secondsToLeave(tasks.size() - turn, together);
          Solver.Allowance allowance =
              new Solver.Allowance(
                  budget / together, () -> run.secondsLeft() - reserve, memory.isPresent());
          Solution solution =
              memory
                  .map(known -> known.get(t))
                  .map(earlier -> solver.resume(problem, earlier, allowance, progress.of(t)))
                  .orElseGet(
                      () ->
                          solver.solve(
                              problem, task.guess().apply(problem), allowance, progress.of(t)));
          memory.ifPresent(known -> known.put(t, solution));
          solved[t] = Solved.of(task, problem, solution);
          progress.finish(t);
        };
    IntStream.range(0, large).forEach(solveInTurn);
    run.workers().forEach(tasks.size() - large, turn -> solveInTurn.accept(large + turn));
    return List.of(solved);
  }

  @Override
  public double[] values(Machine machine, int[] examples) {
    double[] values = solver.sums(machine.support(), machine.coefficients(), examples);
    Arrays.setAll(values, k -> values[k] + machine.bias());
    return values;
  }

  /** Gives up the cached rows, once nothing runs any more. */
  void release() {
    solver.release();
  }
}
