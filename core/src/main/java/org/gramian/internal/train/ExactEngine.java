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
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.block.Sharing;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.option.Option;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.solver.Solution;
import org.gramian.internal.solver.Solver;

/** Solves tasks over one Gram matrix, sharing out the threads, the memory and its rows. */
public final class ExactEngine implements Engine {
  /** Larger problems keep all threads busy by themselves, and side by side take more memory. */
  private static final int LARGEST_SIDE_BY_SIDE = 20_000;

  /** With so many multiply-adds in its matrices, a fit will soon want the SIMD loops. */
  private static final double LARGE_FIT = 1e9;

  private static final double OWN_LOOPS = 1e5;

  private final Run run;
  private final long budget;
  private final Optional<Long> mostSteps;
  private final Solver solver;

  public ExactEngine(Workspace<?> space) {
    this.run = space.run();
    this.budget = space.budget().get();
    this.mostSteps = space.options().given(Option.MOST_STEPS);
    Gram<?> gram = space.gram().get();
    Tasks typical = space.typical();
    Optional<Queue<float[]>> spare = space.spare().map(Spares::floats);
    double largest = typical.largest();
    double atOnce = Math.min(typical.list().size(), run.workers().threads());
    boolean shares =
        (gram.traits().isCostly() || spare.isPresent())
            && Float.BYTES * largest * largest * atOnce <= budget;
    this.solver =
        new Solver(
            gram,
            Backends.chosen(),
            run.workers(),
            space.tolerance(),
            shares ? Optional.of(new Sharing(typical.groups(), budget, spare)) : Optional.empty());
    // The costliest kernels spend their time in loops of their own.
    if (!solver.isLinear()
        && gram.traits().cost() < OWN_LOOPS
        && typical.entries() * gram.traits().cost() > LARGE_FIT) {
      Backends.expectLargeFit();
    }
  }

  @Override
  public List<Solved> solve(List<Task> tasks, Listener listener) {
    return solve(tasks, listener, Optional.empty());
  }

  @Override
  public List<Solved> trySolving(List<Task> tasks, Map<Integer, Solution> memory) {
    return solve(tasks, Listener.SILENT, Optional.of(memory));
  }

  private List<Solved> solve(
      List<Task> tasks, Listener listener, Optional<Map<Integer, Solution>> memory) {
    // In this order the threads finish together.
    List<Integer> largestFirst =
        IntStream.range(0, tasks.size())
            .boxed()
            .sorted(Comparator.comparingInt(t -> -tasks.get(t).size()))
            .toList();
    int large = (int) tasks.stream().filter(task -> task.size() > LARGEST_SIDE_BY_SIDE).count();
    int atOnce = Math.max(1, Math.min(run.workers().threads(), tasks.size() - large));
    Progress progress =
        new Progress(
            listener,
            tasks.stream()
                .mapToDouble(task -> Math.pow(task.size(), solver.isLinear() ? 1 : 2))
                .toArray());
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

          Solver.Allowance allowance =
              new Solver.Allowance(
                  budget / together,
                  run.clock(tasks.size() - turn, together),
                  memory.isPresent(),
                  mostSteps);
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

  @Override
  public void release() {
    solver.release();
  }
}
