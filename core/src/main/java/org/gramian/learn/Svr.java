package org.gramian.learn;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.InseparableException;
import org.gramian.Resources;
import org.gramian.internal.machine.KernelRegressor;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.text.Require;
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

  private Svr(Training<T> training, Settings settings, double epsilon) {
    this.training = training;
    this.settings = settings;
    this.epsilon = epsilon;
  }

  /** Starts from C = 1, ε = 0.1 and a tolerance of 0.001. */
  public static <T> Svr<T> with(Kernel<T> kernel) {
    return new Svr<>(Training.with(kernel), Settings.defaults(), 0.1);
  }

  /** Starts likewise, and learns the weights of the kernels too. */
  public static <T> Svr<T> with(Mkl<T> kernels) {
    return new Svr<>(Training.with(kernels), Settings.defaults(), 0.1);
  }

  /** Sets the cost of an error beyond ε. Positive infinity allows none. */
  public Svr<T> c(double c) {
    return new Svr<>(training, settings.withC(Require.positiveOrInfinite("C", c)), epsilon);
  }

  /** Sets the largest error that costs nothing. */
  public Svr<T> epsilon(double epsilon) {
    return new Svr<>(training, settings, Require.notNegative("epsilon", epsilon));
  }

  /** Sets the gap at which a fit has converged. */
  public Svr<T> tolerance(double tolerance) {
    return new Svr<>(training, settings.withTolerance(tolerance), epsilon);
  }

  public Svr<T> resources(Resources resources) {
    return new Svr<>(training, settings.withResources(resources), epsilon);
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
    Require.oneEach(examples.size(), targets.length, "targets");
    WeightedRows rows = WeightedRows.of(examples.size(), weights);
    double[] kept = rows.select(targets);
    for (double target : kept) {
      Require.finite("a target", target);
    }
    List<T> points = rows.select(examples);
    if (settings.c() == Double.POSITIVE_INFINITY && contradicts(points, kept)) {
      throw unreachable();
    }
    double[] upper = Arrays.stream(rows.weights()).map(weight -> settings.c() * weight).toArray();
    double[] lower = Arrays.stream(upper).map(bound -> -bound).toArray();
    Problem problem =
        new Problem(IntStream.range(0, kept.length).toArray(), kept, lower, upper, epsilon);
    Task task = new Task(kept.length, () -> problem, Svr::unreachable);
    return new KernelRegressor<>(training.solve(points, List.of(task), settings));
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

  private static InputException unreachable() {
    return new InseparableException(
        "the kernel cannot come within epsilon of every target, as an infinite C demands. Use a"
            + " finite C, a larger epsilon, or another kernel.");
  }
}
