package org.gramian.learn;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.Resources;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.linear.Dense;
import org.gramian.internal.linear.GramOperator;
import org.gramian.internal.linear.RidgeSystem;
import org.gramian.internal.machine.KernelRegressor;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.require.Require;
import org.gramian.internal.run.Run;
import org.gramian.internal.train.Forecast;
import org.gramian.internal.train.Progress;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.WeightedRows;
import org.gramian.kernel.Kernel;
import org.gramian.model.Regressor;

/**
 * Kernel ridge regression. It minimises ½ ‖w‖² + (C/2) Σ wᵢ (yᵢ - f(xᵢ))², where wᵢ is a row's
 * weight and the bias is the weighted mean of the targets. Every row is a support vector.
 *
 * <p>Its time grows with the square of the rows, and it needs no memory for their matrix.
 */
public final class Ridge<T> {
  private static final int USUAL_PASSES = 30;

  private final Kernel<T> kernel;
  private final Settings settings;

  private Ridge(Kernel<T> kernel, Settings settings) {
    this.kernel = kernel;
    this.settings = settings;
  }

  /** Starts from C = 1 and a tolerance of 0.001. */
  public static <T> Ridge<T> with(Kernel<T> kernel) {
    return new Ridge<>(kernel, Settings.defaults());
  }

  /** Sets the cost of squared errors. */
  public Ridge<T> c(double c) {
    return new Ridge<>(kernel, settings.withC(Require.positive("for ridge, C", c)));
  }

  /**
   * Sets the largest residual of the linear system at which a fit counts as converged. It goes on
   * to nine digits of the targets where it can.
   */
  public Ridge<T> tolerance(double tolerance) {
    return new Ridge<>(kernel, settings.withTolerance(tolerance));
  }

  /** Approximates the kernel, as {@link Svc#approximate} does. */
  public Ridge<T> approximate(int rank) {
    return new Ridge<>(kernel, settings.withRank(rank));
  }

  /** Sets the threads, the memory, the time limit and the listener. */
  public Ridge<T> resources(Resources resources) {
    return new Ridge<>(kernel, settings.withResources(resources));
  }

  /** Fits a regressor. It is returned even if a limit stopped the fit: see its report. */
  public Regressor<T> fit(List<? extends T> examples, double[] targets) {
    return fit(examples, targets, WeightedRows.equalWeights(examples.size()));
  }

  /** Fits with a weight for each row. A weight of zero is the same as leaving the row out. */
  public Regressor<T> fit(List<? extends T> examples, double[] targets, double[] weights) {
    WeightedRows rows = WeightedRows.of(examples.size(), weights);
    double[] kept = rows.targets(targets);
    List<T> points = rows.select(examples);
    double mean = Dense.dot(rows.weights(), kept) / Arrays.stream(rows.weights()).sum();
    return Run.timed(
        settings.resources(),
        run -> {
          Training.warnIfDoubtful(kernel, run.listener());
          double[] costs = Dense.times(settings.cost().c(), rows.weights());
          List<Solved> solved =
              List.of(
                  settings.rank().isPresent()
                      ? settings.approximation(kernel, points, run).ridge(kept, costs)
                      : exactly(points, kept, costs, mean, run));
          return new KernelRegressor<>(
              Training.gather(
                      kernel, points, Origin.FIXED, solved, Solved.report(solved, kept.length))
                  .expansion());
        });
  }

  private Solved exactly(List<T> points, double[] targets, double[] costs, double mean, Run run) {
    Gram<T> gram = Preparation.gram(kernel, points, Origin.FIXED);
    Forecast.warnOfHours(gram, (double) USUAL_PASSES * targets.length * targets.length, true, run);
    RidgeSystem.Answer answer =
        new RidgeSystem(
                new GramOperator(gram, run),
                costs,
                Arrays.stream(targets).map(target -> target - mean).toArray(),
                run,
                new Progress(run.listener(), new int[] {1}).of(0))
            .solve(settings.tolerance());
    return Solved.of(
        new Machine(IntStream.range(0, targets.length).toArray(), answer.coefficients(), mean),
        answer.objective(),
        answer.gap(),
        answer.outcome());
  }
}
