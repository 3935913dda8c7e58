package org.gramian.learn;

import java.util.List;
import org.gramian.Resources;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Option;
import org.gramian.internal.train.KernelChoice;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.WeightedRows;
import org.gramian.kernel.Kernel;
import org.gramian.model.Classifier;

/**
 * The one-class support vector machine, which learns where the examples lie. Its model predicts 1
 * for an example like them and -1 for an outlier.
 *
 * <p>It minimises ½ Σ αᵢαⱼk(xᵢ,xⱼ), with each αᵢ between 0 and its row's weight, and with Σ αᵢ
 * equal to ν times the sum of the weights. All are scaled up if that sum is under 1. Rows on the
 * boundary count as usual.
 */
public final class OneClass<T> {
  private final Request<T> request;

  private OneClass(Request<T> request) {
    this.request = request;
  }

  /** Starts from ν = 0.05 and a tolerance of 0.001. */
  public static <T> OneClass<T> with(Kernel<T> kernel) {
    return new OneClass<>(new Request<>(KernelChoice.of(kernel), Learners.ONE_CLASS));
  }

  /** Starts likewise, and learns the weights of the kernels too. */
  public static <T> OneClass<T> with(Mkl<T> kernels) {
    return new OneClass<>(new Request<>(kernels.choice(), Learners.ONE_CLASS));
  }

  /** Starts from an earlier model, as {@link Svc#warmStart} does. */
  public OneClass<T> warmStart(Classifier<T, ?> earlier) {
    return new OneClass<>(request.from(earlier));
  }

  /**
   * Sets the largest share of outliers among the training rows, and the least of support vectors.
   */
  public OneClass<T> nu(double nu) {
    return new OneClass<>(request.with(Option.NU, nu));
  }

  /** Approximates the kernel, as {@link Svc#approximate} does. */
  public OneClass<T> approximate(int rank) {
    return new OneClass<>(request.with(Option.APPROXIMATE, rank));
  }

  /** Sets the gap at which a fit has converged. */
  public OneClass<T> tolerance(double tolerance) {
    return new OneClass<>(request.with(Option.TOLERANCE, tolerance));
  }

  /** Sets the threads, the memory, the time limit and the listener. */
  public OneClass<T> resources(Resources resources) {
    return new OneClass<>(request.with(Option.RESOURCES, resources));
  }

  /** Fits a model. It is returned even if a limit stopped the fit: see its report. */
  public Classifier<T, Integer> fit(List<? extends T> examples) {
    return fit(examples, WeightedRows.equalWeights(examples.size()));
  }

  /** Fits with a weight for each row. A weight of zero is the same as leaving the row out. */
  public Classifier<T, Integer> fit(List<? extends T> examples, double[] weights) {
    WeightedRows rows = WeightedRows.of(examples.size(), weights);
    return request.classifier(
        request.fit(rows.select(examples), Lesson.withoutTargets(rows.weights())), List.of(-1, 1));
  }
}
