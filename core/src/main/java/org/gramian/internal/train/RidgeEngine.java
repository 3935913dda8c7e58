package org.gramian.internal.train;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.linear.GramOperator;
import org.gramian.internal.linear.RidgeSystem;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.solver.Solver;

/** Solves tasks with the squared loss exactly, as linear systems over one Gram matrix. */
public final class RidgeEngine implements Engine {
  private final GramOperator matrix;
  private final double tolerance;
  private final Run run;

  public RidgeEngine(Workspace<?> space) {
    this.run = space.run();
    this.matrix = new GramOperator(space.gram().get(), run.workers(), space.budget().get());
    this.tolerance = space.tolerance();
  }

  @Override
  public List<Solved> solve(List<Task> tasks, Listener listener) {
    Progress progress = new Progress(listener, tasks);
    return IntStream.range(0, tasks.size())
        .mapToObj(t -> solve(tasks.get(t), progress.of(t)))
        .toList();
  }

  /** The upper bounds of the task are the rows' costs. */
  private Solved solve(Task task, Solver.Observer observer) {
    Problem problem = task.problem().get();
    double[] costs = problem.upper();
    double mean = Dense.dot(costs, problem.targets()) / Arrays.stream(costs).sum();
    double[] centred = Arrays.stream(problem.targets()).map(target -> target - mean).toArray();
    RidgeSystem.Answer answer =
        new RidgeSystem(matrix.over(problem.examples()), costs, centred, run, observer)
            .solve(task.guess().apply(problem), tolerance);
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

  @Override
  public double[] values(Machine machine, int[] examples) {
    double[] sums = matrix.times(machine.support(), machine.coefficients(), examples);
    return Arrays.stream(sums).map(sum -> sum + machine.bias()).toArray();
  }
}
