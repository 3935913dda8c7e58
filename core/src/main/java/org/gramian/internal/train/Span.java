package org.gramian.internal.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.internal.approximate.CoordinateDescent;
import org.gramian.internal.approximate.Estimate;
import org.gramian.internal.approximate.FeatureRows;
import org.gramian.internal.approximate.Landmarks;
import org.gramian.internal.approximate.Loss;
import org.gramian.internal.approximate.Narrowing;
import org.gramian.internal.approximate.Passes;
import org.gramian.internal.approximate.Primal;
import org.gramian.internal.approximate.RowBlocks;
import org.gramian.internal.approximate.RowPasses;
import org.gramian.internal.approximate.Whitening;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Run;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.solver.Outcome;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.solver.Solver;
import org.gramian.internal.text.Numbers;
import org.gramian.kernel.Kernel;

/**
 * Turns tasks into problems in the span of some landmarks, and their solutions into machines,
 * wherever the rows are.
 */
public final class Span<T> {
  /** The bytes of the square matrices that the solvers hold, for each pair of landmarks. */
  private static final int PAIR_BYTES = 32;

  /** So little is always allowed, whatever the budget. */
  private static final long LEAST_BUDGET = 64 << 20;

  /** With so many kernel values in a pass, a fit will soon want the SIMD loops. */
  private static final double LARGE_FIT = 1e7;

  /** With more rows than these for each landmark and task, passes may be the faster way. */
  private static final long ROWS_FOR_PASSES = 100;

  private final int[] landmarkRows;
  private final List<T> chosen;
  private final Whitening<T> whitening;
  private final Loss loss;
  private final double tolerance;
  private final long budget;
  private final Run run;

  /** The rows of some tasks, on this computer. */
  public interface Rows<T> {
    long count();

    /** Returns all of them, in their order. */
    Stream<List<T>> batches();

    /** Returns a task's problem over those. */
    Problem problem(int task);

    RowBlocks<T> blocks(int task);
  }

  /** Draws the landmarks from some examples. */
  public Span(
      Kernel<T> kernel, List<T> examples, Loss loss, Options options, long budget, Run run) {
    if ((double) examples.size() * options.get(Option.APPROXIMATE) > LARGE_FIT) {
      Backends.expectPasses();
    }
    this.landmarkRows = Landmarks.draw(examples, options.get(Option.APPROXIMATE));
    long allowed = Math.max(budget, LEAST_BUDGET);
    if (bytes() > allowed) {
      throw new InputException(
          Message.of(
              "a rank of "
                  + Numbers.grouped(landmarkRows.length)
                  + " needs "
                  + megabytes(bytes())
                  + ". Raise ",
              Remedies.MEMORY,
              " and the heap, or take a rank of at most "
                  + (int) Math.sqrt((double) allowed / PAIR_BYTES)
                  + "."));
    }
    this.chosen = Arrays.stream(landmarkRows).mapToObj(examples::get).toList();
    this.whitening = new Whitening<>(new Landmarks<>(kernel, chosen), run);
    this.loss = loss;
    this.tolerance = options.get(Option.TOLERANCE);
    this.budget = budget;
    this.run = run;
  }

  private static String megabytes(long bytes) {
    return Numbers.grouped(1 + (bytes >> 20)) + " MB";
  }

  /** Returns the memory that solving one task takes. */
  public long bytes() {
    return (long) PAIR_BYTES * landmarkRows.length * landmarkRows.length;
  }

  public List<T> examples() {
    return chosen;
  }

  public Landmarks<T> landmarks() {
    return whitening.landmarks();
  }

  /**
   * Solves tasks on their features in memory where that is faster and they fit, and else in passes.
   *
   * @param tasks their problems need only have the right sums and mean
   * @param earlier the machine over the landmarks that each starts from
   */
  public List<Solved> solve(
      List<Task> tasks, IntFunction<Optional<Machine>> earlier, Rows<T> rows, Listener listener) {
    Progress progress = new Progress(listener, tasks);
    List<Optional<Estimate>> dual =
        new ArrayList<>(Collections.nCopies(tasks.size(), Optional.empty()));
    if (descends(tasks, rows.count(), listener)
        && (tasks.size() > 1 || earlier.apply(0).isEmpty())) {
      FeatureRows features =
          FeatureRows.of(whitening, (int) rows.count(), rows.batches(), run.workers());
      run.workers()
          .forEach(
              tasks.size(),
              t ->
                  dual.set(
                      t,
                      Optional.of(
                          new CoordinateDescent(features, rows.problem(t))
                              .solve(
                                  tolerance,
                                  run.clock(tasks.size() - t, run.workers().threads()),
                                  progress.of(t)))));
    }
    // One at a time, since each keeps all threads busy and needs a Hessian.
    List<Solved> solved = new ArrayList<>();
    for (int t = 0; t < tasks.size(); t++) {
      Task task = tasks.get(t);
      Optional<Machine> machine = earlier.apply(t);
      solved.add(
          dual.get(t).filter(estimate -> estimate.outcome() != Outcome.STEP_LIMIT).isPresent()
              ? solved(task, dual.get(t).orElseThrow())
              : solve(
                  task,
                  new RowPasses<>(landmarks(), rows.blocks(t), 0, run.workers()),
                  dual.get(t).orElseGet(() -> start(task, machine)),
                  run.clock(tasks.size() - t, 1),
                  progress.of(t)));
      progress.finish(t);
    }
    return solved;
  }

  /**
   * Newton's method solves a squared loss in a step or two, and it alone takes the ν forms. Where
   * it reads most rows only twice, that takes less time than making their features.
   */
  private boolean descends(List<Task> tasks, long rows, Listener listener) {
    if (loss.squared()
        || tasks.isEmpty()
        || !tasks.get(0).problem().get().isHomogeneous()
        || (rows > ROWS_FOR_PASSES * chosen.size() * tasks.size()
            && Narrowing.pays(tasks.get(0).size(), chosen.size())
            && tasks.size() * landmarks().cost() < chosen.size() / 2.0)) {
      return false;
    }
    long needed = FeatureRows.bytes(rows, chosen.size());
    if (needed > budget - bytes()) {
      listener.note(
          Message.of(
              "The features would take "
                  + megabytes(needed)
                  + ", so they are computed anew in each pass (",
              Remedies.MEMORY,
              ")."));
    }
    return needed <= budget - bytes();
  }

  /** Returns where to start a task: from a machine over the landmarks, or else from a constant. */
  public Estimate start(Task task, Optional<Machine> earlier) {
    Problem problem = task.problem().get();
    double[] costs = problem.upper().clone();
    Dense.addMultiple(-1, problem.lower(), costs);
    double mean = Dense.dot(costs, problem.targets()) / Arrays.stream(costs).sum();
    double[] weights = Estimate.constant(chosen.size(), problem.sums().length, mean);
    earlier
        .filter(machine -> problem.isHomogeneous() && machine.support().length == chosen.size())
        .ifPresent(
            machine -> {
              System.arraycopy(
                  whitening.weights(machine.coefficients(), chosen, run.workers()),
                  0,
                  weights,
                  0,
                  chosen.size());
              weights[chosen.size()] = loss.squared() ? mean : machine.bias();
            });
    return new Estimate(weights, 0, 1, Outcome.TIME_LIMIT);
  }

  /** Solves a task in passes. */
  public Solved solve(
      Task task,
      Passes<T> passes,
      Estimate start,
      DoubleSupplier secondsLeft,
      Solver.Observer observer) {
    Primal<T> primal = new Primal<>(whitening, passes, loss, task.problem().get().sums(), run);
    Estimate estimate =
        Narrowing.solve(primal, task.size(), start, tolerance, secondsLeft, observer);
    Solved solved = solved(task, estimate);
    return task.ending() == Task.Ending.ENCLOSING
        ? Deadline.attempt(() -> solved.raised(primal.shortfall(estimate))).orElse(solved)
        : solved;
  }

  private Solved solved(Task task, Estimate estimate) {
    double bias = estimate.bias(chosen.size());
    return Solved.of(
            new Machine(landmarkRows, whitening.coefficients(estimate.weights()), bias),
            -estimate.dual(),
            estimate.gap(),
            estimate.outcome())
        .withEpsilon(task, estimate.weights()[chosen.size()] - bias);
  }
}
