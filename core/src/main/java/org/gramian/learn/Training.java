package org.gramian.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.machine.Report;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.solver.Solution;
import org.gramian.internal.solver.Solver;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;

/** Solves a model's problems over one prepared kernel, and gathers their support vectors. */
final class Training {
  /** Larger problems keep all threads busy by themselves, and side by side take more memory. */
  private static final int LARGEST_SIDE_BY_SIDE = 20_000;

  private Training() {}

  /**
   * One machine to train.
   *
   * @param problem builds the problem when its turn comes, since there may be very many
   * @param unbounded the error for a problem that has no minimum
   */
  record Task(int size, Supplier<Problem> problem, Supplier<InputException> unbounded) {}

  /** A solution without its zeros. The machine's support is still in rows of the training set. */
  private record Solved(Machine machine, double objective, double gap, FitReport.Stop stop) {}

  static <T> Expansion<T> solve(
      Kernel<T> kernel, List<T> examples, List<Task> tasks, Settings settings) {
    try (Run run = new Run(settings.resources())) {
      Gram<T> gram = Gram.of(kernel, examples, Origin.FREE);
      double entries = tasks.stream().mapToDouble(task -> (double) task.size() * task.size()).sum();
      Backend backend = Backends.forWork(entries * gram.traits().cost());
      Solver solver = new Solver(gram, backend, run, settings.tolerance());
      return gather(kernel, examples, solveAll(solver, tasks, run));
    }
  }

  private static List<Solved> solveAll(Solver solver, List<Task> tasks, Run run) {
    // The largest go first, so that the threads finish together.
    List<Integer> order =
        IntStream.range(0, tasks.size())
            .boxed()
            .sorted(Comparator.comparingInt(t -> -tasks.get(t).size()))
            .toList();
    int large = (int) tasks.stream().filter(task -> task.size() > LARGEST_SIDE_BY_SIDE).count();
    int atOnce = Math.max(1, Math.min(run.workers().threads(), tasks.size() - large));
    long budget = run.cacheBudget();
    Progress progress = new Progress(run.listener(), tasks.stream().mapToInt(Task::size).toArray());
    Solved[] solved = new Solved[tasks.size()];
    IntConsumer solveInTurn =
        turn -> {
          int t = order.get(turn);
          long cacheBytes = turn < large ? budget : budget / atOnce;
          solved[t] = solveOne(solver, tasks.get(t), cacheBytes, progress.of(t));
          progress.finish(t);
        };
    IntStream.range(0, large).forEach(solveInTurn);
    run.workers().forEach(tasks.size() - large, turn -> solveInTurn.accept(large + turn));
    return List.of(solved);
  }

  private static Solved solveOne(
      Solver solver, Task task, long cacheBytes, Solver.Observer observer) {
    Problem problem = task.problem().get();
    Solution solution = solver.solve(problem, cacheBytes, observer);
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
    int[] support = IntStream.range(0, beta.length).filter(i -> beta[i] != 0).toArray();
    Machine machine =
        new Machine(
            Arrays.stream(support).map(i -> problem.examples()[i]).toArray(),
            Arrays.stream(support).mapToDouble(i -> beta[i]).toArray(),
            solution.bias());
    return new Solved(machine, solution.objective(), solution.gap(), stop);
  }

  private static <T> Expansion<T> gather(Kernel<T> kernel, List<T> examples, List<Solved> solved) {
    BitSet supporting = new BitSet(examples.size());
    solved.forEach(one -> Arrays.stream(one.machine().support()).forEach(supporting::set));
    List<T> support = new ArrayList<>();
    int[] positionOf = new int[examples.size()];
    for (int row = supporting.nextSetBit(0); row >= 0; row = supporting.nextSetBit(row + 1)) {
      positionOf[row] = support.size();
      support.add(examples.get(row));
    }
    List<Machine> machines = new ArrayList<>();
    for (Solved one : solved) {
      int[] positions =
          Arrays.stream(one.machine().support()).map(row -> positionOf[row]).toArray();
      machines.add(new Machine(positions, one.machine().coefficients(), one.machine().bias()));
    }
    return new Expansion<>(kernel, support, machines, report(solved, examples.size()));
  }

  private static Report report(List<Solved> solved, int rows) {
    Solved first = solved.get(0);
    boolean single = solved.size() == 1;
    return new Report(
        solved.stream()
            .map(Solved::stop)
            .filter(stop -> stop != FitReport.Stop.CONVERGED)
            .findFirst()
            .orElse(FitReport.Stop.CONVERGED),
        solved.stream().mapToDouble(Solved::gap).max().orElseThrow(),
        rows,
        single ? OptionalDouble.of(first.objective()) : OptionalDouble.empty(),
        single ? OptionalDouble.of(first.machine().bias()) : OptionalDouble.empty());
  }
}
