package org.gramian.learn;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.InseparableException;
import org.gramian.Resources;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.KernelRegressor;
import org.gramian.internal.require.Require;
import org.gramian.internal.train.Tasks;
import org.gramian.internal.train.WarmStart;
import org.gramian.internal.train.WeightedRows;
import org.gramian.kernel.Kernel;
import org.gramian.model.Regressor;

/**
 * Support vector regression with the ε-insensitive loss.
 *
 * <p>It minimises ½ Σ βᵢβⱼk(xᵢ,xⱼ) + ε Σ |βᵢ| - Σ yᵢβᵢ with Σ βᵢ = 0, and with each |βᵢ| at most C
 * times its row's weight. C, ε and the tolerance are in the units of the targets.
 */
public final class Svr<T> {
  private final Training<T> training;
  private final Settings settings;
  private final double epsilon;

  private final Optional<Expansion<T>> start;

  private Svr(
      Training<T> training, Settings settings, double epsilon, Optional<Expansion<T>> start) {
    this.start = start;
    this.training = training;
    this.settings = settings;
    this.epsilon = epsilon;
  }

  /** Starts from C = 1, ε = 0.1 and a tolerance of 0.001. */
  public static <T> Svr<T> with(Kernel<T> kernel) {
    return new Svr<>(Training.with(kernel), Settings.defaults(), 0.1, Optional.empty());
  }

  /** Starts likewise, and learns the weights of the kernels too. */
  public static <T> Svr<T> with(Mkl<T> kernels) {
    return new Svr<>(Training.with(kernels), Settings.defaults(), 0.1, Optional.empty());
  }

  /** Sets the cost of an error beyond ε. Positive infinity allows none. */
  public Svr<T> c(double c) {
    return new Svr<>(training, settings.withC(Require.positiveOrInfinite("C", c)), epsilon, start);
  }

  /** Sets the largest error that costs nothing. */
  public Svr<T> epsilon(double epsilon) {
    return new Svr<>(
        training, settings.withoutNu(), Require.notNegative("epsilon", epsilon), start);
  }

  /**
   * Sets ν in place of ε. The fit finds the ε at which at most this share of the rows lies outside
   * the tube, and at least this share are support vectors. C must be finite.
   */
  public Svr<T> nu(double nu) {
    return new Svr<>(training, settings.withNu(nu), epsilon, start);
  }

  /** Approximates the kernel, as {@link Svc#approximate} does. */
  public Svr<T> approximate(int rank) {
    return new Svr<>(training, settings.withRank(rank), epsilon, start);
  }

  /** Sets the gap at which a fit has converged. */
  public Svr<T> tolerance(double tolerance) {
    return new Svr<>(training, settings.withTolerance(tolerance), epsilon, start);
  }

  /** Sets the threads, the memory, the time limit and the listener. */
  public Svr<T> resources(Resources resources) {
    return new Svr<>(training, settings.withResources(resources), epsilon, start);
  }

  /**
   * Starts from the coefficients that an earlier model has for equal examples. The optimum is the
   * same.
   */
  public Svr<T> warmStart(Regressor<T> earlier) {
    if (!(earlier instanceof KernelRegressor<T> own)) {
      throw new InputException("only a model that Gramian fitted can be a start.");
    }
    return new Svr<>(training, settings, epsilon, Optional.of(own.expansion()));
  }

  /**
   * Fits a regressor. It is returned even if a limit stopped the fit: see its report.
   *
   * @throws InseparableException if C is infinite and no function comes within ε of every target
   */
  public Regressor<T> fit(List<? extends T> examples, double[] targets) {
    return fit(examples, targets, WeightedRows.equalWeights(examples.size()));
  }

  /** Fits with a weight for each row. A weight of zero is the same as leaving the row out. */
  public Regressor<T> fit(List<? extends T> examples, double[] targets, double[] weights) {
    WeightedRows rows = WeightedRows.of(examples.size(), weights);
    double[] kept = rows.targets(targets);
    List<T> points = rows.select(examples);
    Tasks cold = Tasks.regression(kept, rows.weights(), settings.cost(), epsilon);
    if (settings.cost().c() == Double.POSITIVE_INFINITY && contradicts(points, kept)) {
      throw Tasks.unreachable();
    }
    Tasks tasks = start.map(earlier -> WarmStart.of(cold, points, earlier)).orElse(cold);
    return new KernelRegressor<>(training.solve(points, tasks, settings).expansion());
  }

  /** Says whether equal examples have targets further apart than the tube is wide. */
  private boolean contradicts(List<T> examples, double[] targets) {
    Map<T, DoubleSummaryStatistics> ranges = new HashMap<>();
    for (int row = 0; row < targets.length; row++) {
      ranges
          .computeIfAbsent(examples.get(row), unused -> new DoubleSummaryStatistics())
          .accept(targets[row]);
    }
    return ranges.values().stream()
        .anyMatch(range -> range.getMax() - range.getMin() > 2 * epsilon + settings.tolerance());
  }
}
