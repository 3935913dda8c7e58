package org.gramian.learn;

import java.util.List;
import org.gramian.Resources;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.KernelClassifier;
import org.gramian.internal.train.Tasks;
import org.gramian.internal.train.WeightedRows;
import org.gramian.kernel.Kernel;
import org.gramian.model.Classifier;
import org.gramian.model.Multiclass;

/**
 * The one-class support vector machine, which learns where the examples lie. Its model predicts 1
 * for an example like them and -1 for an outlier.
 *
 * <p>It minimises ½ Σ αᵢαⱼk(xᵢ,xⱼ), with each αᵢ between 0 and its row's weight, and with Σ αᵢ
 * equal to ν times the sum of the weights.
 */
public final class OneClass<T> {
  private final Kernel<T> kernel;
  private final Settings settings;

  private OneClass(Kernel<T> kernel, Settings settings) {
    this.kernel = kernel;
    this.settings = settings;
  }

  /** Starts from ν = 0.5 and a tolerance of 0.001. */
  public static <T> OneClass<T> with(Kernel<T> kernel) {
    return new OneClass<>(kernel, Settings.defaults().withNu(0.5));
  }

  /**
   * Sets the largest share of outliers among the training rows, and the least of support vectors.
   */
  public OneClass<T> nu(double nu) {
    return new OneClass<>(kernel, settings.withNu(nu));
  }

  /** Sets the gap at which a fit has converged. */
  public OneClass<T> tolerance(double tolerance) {
    return new OneClass<>(kernel, settings.withTolerance(tolerance));
  }

  /** Sets the threads, the memory, the time limit and the listener. */
  public OneClass<T> resources(Resources resources) {
    return new OneClass<>(kernel, settings.withResources(resources));
  }

  /** Fits a model. It is returned even if a limit stopped the fit: see its report. */
  public Classifier<T, Integer> fit(List<? extends T> examples) {
    return fit(examples, WeightedRows.equalWeights(examples.size()));
  }

  /** Fits with a weight for each row. A weight of zero is the same as leaving the row out. */
  public Classifier<T, Integer> fit(List<? extends T> examples, double[] weights) {
    WeightedRows rows = WeightedRows.of(examples.size(), weights);
    Tasks tasks = Tasks.oneClass(rows.weights(), settings.cost().nu().orElseThrow());
    return new KernelClassifier<>(
        Training.with(kernel).solve(rows.select(examples), tasks, settings).expansion(),
        List.of(-1, 1),
        new ClassScheme(2, Multiclass.ONE_AGAINST_ONE, 1));
  }
}
