package org.gramian.internal.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.internal.approximate.CoordinateDescent;
import org.gramian.internal.approximate.Estimate;
import org.gramian.internal.approximate.FeatureRows;
import org.gramian.internal.approximate.Landmarks;
import org.gramian.internal.approximate.Loss;
import org.gramian.internal.approximate.Newton;
import org.gramian.internal.approximate.RowPasses;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.option.Option;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Run;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.solver.Outcome;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.solver.Solver;
import org.gramian.internal.text.Numbers;
import org.gramian.kernel.Kernel;

/**
 * Solves tasks in the span of a few landmarks, in memory if the features fit and else by streaming.
 */
public final class ApproximateEngine<T> implements Engine {
  /** The bytes of the square matrices that the solvers hold, for each pair of landmarks. */
  private static final int PAIR_BYTES = 32;

  /** So little is always allowed, whatever the budget. */
  private static final long LEAST_BUDGET = 64 << 20;

  private final long featureBudget;
  private final List<T> examples;
  private final int[] landmarkRows;
  private final Landmarks<T> landmarks;
  private final Loss loss;
  private final double tolerance;
  private final Run run;

  public ApproximateEngine(Kernel<T> kernel, Workspace<T> space) {
    this.loss = space.typical().loss();
    this.examples = space.examples();
    this.tolerance = space.tolerance();
    this.run = space.run();
    this.landmarkRows = Landmarks.draw(examples, space.options().get(Option.APPROXIMATE));
    long budget = space.budget().get();
    long squares = (long) PAIR_BYTES * landmarkRows.length * landmarkRows.length;
    long allowed = Math.max(budget, LEAST_BUDGET);
    if (squares > allowed) {
      throw new InputException(
          Message.of(
              "a rank of "
                  + Numbers.grouped(landmarkRows.length)
                  + " needs "
                  + megabytes(squares)
                  + ". Raise ",
              Remedies.MEMORY,
              " and the heap, or take a rank of at most "
                  + (int) Math.sqrt((double) allowed / PAIR_BYTES)
                  + "."));
    }
    this.featureBudget = budget - squares;
    this.landmarks = new Landmarks<>(kernel, at(landmarkRows), run.workers());
  }

  private static String megabytes(long bytes) {
    return Numbers.grouped(1 + (bytes >> 20)) + " MB";
  }

  private List<T> at(int[] rows) {
    return Arrays.stream(rows).mapToObj(examples::get).toList();
  }

  @Override
  public List<Solved> solve(List<Task> tasks, Listener listener) {
    Progress progress = new Progress(listener, tasks);
    List<Optional<Estimate>> dual =
        new ArrayList<>(Collections.nCopies(tasks.size(), Optional.empty()));
    long needed = FeatureRows.bytes(examples.size(), landmarks.size());
    // Newton's method solves a squared loss in a step or two, and it alone takes the ν forms.
    boolean descends =
        !loss.squared()
            && tasks.stream().limit(1).allMatch(task -> task.problem().get().isHomogeneous());
    if (descends && needed <= featureBudget) {
      FeatureRows features = FeatureRows.of(landmarks, examples, run.workers());
      run.workers()
          .forEach(
              tasks.size(),
              t ->
                  dual.set(
                      t,
                      Optional.of(
                          new CoordinateDescent(features, tasks.get(t).problem().get())
                              .solve(
                                  tolerance,
                                  clock(tasks.size() - t, run.workers().threads()),
                                  progress.of(t)))));
    } else if (descends) {
      listener.note(
          Message.of(
              "The features would take "
                  + megabytes(needed)
                  + ", so they are computed anew in each pass (",
              Remedies.MEMORY,
              ")."));
    }
    // One at a time, since each keeps all threads busy and needs a Hessian.
    List<Solved> solved = new ArrayList<>();
    for (int t = 0; t < tasks.size(); t++) {
      Optional<Estimate> soFar = dual.get(t);
      boolean ended =
          soFar.filter(estimate -> estimate.outcome() != Outcome.STEP_LIMIT).isPresent();
      solved.add(
          solved(
              tasks.get(t),
              ended
                  ? soFar.get()
                  : stream(
                      tasks.get(t).problem().get(),
                      soFar,
                      clock(tasks.size() - t, 1),
                      progress.of(t))));
      progress.finish(t);
    }
    return solved;
  }

  private DoubleSupplier clock(int tasksLeft, int together) {
    double reserve = run.secondsToLeave(tasksLeft, together);
    return () -> run.secondsLeft() - reserve;
  }

  private Estimate stream(
      Problem problem,
      Optional<Estimate> start,
      DoubleSupplier secondsLeft,
      Solver.Observer observer) {
    double[] costs = problem.upper().clone();
    Dense.addMultiple(-1, problem.lower(), costs);
    double mean = Dense.dot(costs, problem.targets()) / Arrays.stream(costs).sum();
    Estimate first =
        start.orElseGet(
            () ->
                new Estimate(
                    Estimate.constant(landmarks.size(), problem.sums().length, mean),
                    0,
                    1,
                    Outcome.TIME_LIMIT));
    Newton newton =
        new Newton(
            landmarks,
            new RowPasses<>(landmarks, examples, problem, run.workers()),
            loss,
            problem.sums(),
            tolerance);
    return Deadline.attempt(() -> newton.solve(first.weights(), secondsLeft, observer))
        .orElseGet(
            () -> new Estimate(first.weights(), first.dual(), first.gap(), Outcome.TIME_LIMIT));
  }

  private Solved solved(Task task, Estimate estimate) {
    Solved solved =
        Solved.of(
                new Machine(
                    landmarkRows, estimate.coefficients(landmarks), estimate.bias(landmarks)),
                -estimate.dual(),
                estimate.gap(),
                estimate.outcome())
            .withEpsilon(task, estimate.weights()[landmarks.size()] - estimate.bias(landmarks));
    return task.ending() == Task.Ending.ENCLOSING
        ? Deadline.attempt(() -> enclosing(solved, task.problem().get())).orElse(solved)
        : solved;
  }

  /** A duality gap bounds no single value, so this looks for the lowest row that must be inside. */
  private Solved enclosing(Solved solved, Problem problem) {
    double[] values = values(solved.machine(), problem.examples());
    double allowed = problem.sums()[0];
    for (int row :
        IntStream.range(0, values.length)
            .boxed()
            .sorted(Comparator.comparingDouble(row -> values[row]))
            .toList()) {
      allowed -= problem.upper()[row];
      if (allowed < 0) {
        return solved.raised(Math.max(0, -values[row]));
      }
    }
    return solved;
  }

  @Override
  public double[] values(Machine machine, int[] rows) {
    double[] sums = landmarks.sums(machine.coefficients(), at(rows), run.workers());
    return Arrays.stream(sums).map(sum -> sum + machine.bias()).toArray();
  }
}
