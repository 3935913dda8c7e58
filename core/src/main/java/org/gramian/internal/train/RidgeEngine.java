package org.gramian.internal.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.linear.Cholesky;
import org.gramian.internal.linear.GramOperator;
import org.gramian.internal.linear.LeftOut;
import org.gramian.internal.linear.RidgeSystem;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.option.Option;
import org.gramian.internal.run.Run;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.solver.Solver;
import org.gramian.internal.text.Numbers;
import org.gramian.kernel.Kernel;

/**
 * Solves tasks with the squared loss exactly, as linear systems over one Gram matrix. A task's
 * upper bounds are its rows' costs.
 */
public final class RidgeEngine implements Engine {
  /**
   * Gives the products with a kernel's matrix over the examples, where other machines compute
   * those.
   */
  public static final Option<Function<Kernel<?>, GramOperator.Products>> ELSEWHERE =
      Option.unlisted("elsewhere");

  private final GramOperator matrix;
  private final boolean hasRoomForFactor;
  private final double tolerance;
  private final Run run;

  public RidgeEngine(Workspace<?> space) {
    int rows = space.typical().largest();
    Optional<Function<Kernel<?>, GramOperator.Products>> elsewhere =
        space.options().given(ELSEWHERE).filter(unused -> rows > RidgeSystem.SMALL);
    long budget = elsewhere.isPresent() ? 0 : space.budget().get();
    this.run = space.run();
    this.hasRoomForFactor = hasRoomForFactor(rows, budget);
    long forFactor = hasRoomForFactor ? Math.min(budget, Cholesky.bytes(rows)) : 0;
    // One system that may be factorised reads its rows too seldom to repay the memory of cheap
    // ones.
    boolean keepsRows =
        !hasRoomForFactor || space.spare().isPresent() || space.gram().get().traits().isCostly();
    this.matrix =
        new GramOperator(
            space.gram().get(),
            run.workers(),
            keepsRows ? budget - forFactor : 0,
            space.spare().orElseGet(Spares::new).doubles());
    this.tolerance = space.tolerance();
    elsewhere.ifPresent(products -> matrix.multiplyBy(products.apply(space.kernel())));
  }

  /** A small factor may exceed the budget, which then cannot change the result. */
  public static boolean hasRoomForFactor(int rows, long budget) {
    return rows <= RidgeSystem.SMALL || Cholesky.bytes(rows) <= budget;
  }

  /** Tasks that differ only in their targets share a system. */
  @Override
  public List<Solved> solve(List<Task> tasks, Listener listener) {
    Progress progress = new Progress(listener, tasks);
    List<Solved> solved = new ArrayList<>();
    while (solved.size() < tasks.size()) {
      Problem first = tasks.get(solved.size()).problem().get();
      // Machines of one size are those against the rest, which share the factor and its time.
      List<Integer> sharing =
          IntStream.range(
                  solved.size(),
                  tasks.stream().allMatch(task -> task.size() == matrix.size())
                      ? tasks.size()
                      : solved.size() + 1)
              .boxed()
              .toList();
      RidgeSystem system =
          new RidgeSystem(
              matrix.over(first.examples()),
              first.upper(),
              hasRoomForFactor,
              (fraction, gap) -> sharing.forEach(t -> progress.of(t).progress(fraction, gap)),
              run);
      for (Task task : tasks.subList(solved.size(), tasks.size())) {
        Problem problem = task.problem().get();
        if (!Arrays.equals(problem.examples(), first.examples())
            || !Arrays.equals(problem.upper(), first.upper())) {
          break;
        }
        solved.add(solve(system, problem, task.guess().apply(problem), progress.of(solved.size())));
      }
    }
    return solved;
  }

  private Solved solve(
      RidgeSystem system, Problem problem, double[] guess, Solver.Observer observer) {
    double[] costs = problem.upper();
    double mean = Dense.dot(costs, problem.targets()) / Arrays.stream(costs).sum();
    double[] centred = Arrays.stream(problem.targets()).map(target -> target - mean).toArray();
    RidgeSystem.Answer answer = system.solve(centred, guess, tolerance, observer);
    double[] beta = answer.coefficients();
    double linearPart =
        IntStream.range(0, beta.length)
            .mapToDouble(i -> beta[i] * (centred[i] - beta[i] / costs[i] / 2))
            .sum();
    return new Solved(
        new Machine(problem.examples(), beta, mean),
        answer.objective(),
        linearPart,
        answer.gap(),
        Solved.stop(answer.outcome()),
        0,
        0,
        List.of());
  }

  /**
   * Returns each machine's f(x) at every row, as it would be without that row's unit.
   *
   * @param tasks each over all the rows, with the same costs
   */
  public List<double[]> leftOut(List<Task> tasks, int[] units) {
    List<Problem> problems = tasks.stream().map(task -> task.problem().get()).toList();
    if (problems.stream().anyMatch(problem -> problem.size() < units.length)) {
      throw new InputException(
          "the closed form needs every row in every machine. Set the classes one against the rest.");
    }
    if (!hasRoomForFactor) {
      throw new InputException(
          Message.of(
              "the closed form needs "
                  + Numbers.grouped(1 + (Cholesky.bytes(units.length) >> 20))
                  + " MB for these rows. Raise ",
              Remedies.MEMORY,
              " and the heap, or take folds."));
    }
    return new LeftOut(matrix.over(problems.get(0).examples()), problems.get(0).upper(), units, run)
        .predictions(problems.stream().map(Problem::targets).toList());
  }

  @Override
  public void release() {
    matrix.release();
  }

  @Override
  public double[] values(Machine machine, int[] examples) {
    double[] sums = matrix.times(machine.support(), machine.coefficients(), examples);
    return Arrays.stream(sums).map(sum -> sum + machine.bias()).toArray();
  }
}
