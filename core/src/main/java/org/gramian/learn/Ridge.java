package org.gramian.learn;

import java.util.List;
import org.gramian.Resources;
import org.gramian.internal.fold.Kinship;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Option;
import org.gramian.internal.require.Require;
import org.gramian.internal.train.KernelChoice;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.WeightedRows;
import org.gramian.kernel.Kernel;
import org.gramian.model.Regressor;

/**
 * Kernel ridge regression. It minimises ½ ‖w‖² + (C/2) Σ wᵢ (yᵢ - f(xᵢ))², where wᵢ is a row's
 * weight and the bias is the weighted mean of the targets. Every row is a support vector.
 *
 * <p>It factorises the rows' matrix where that pays and fits the memory, and otherwise needs none
 * for it.
 */
public final class Ridge<T> {
  private final Request<T> request;

  private Ridge(Request<T> request) {
    this.request = request;
  }

  /** Starts from C = 1 and a tolerance of 0.001. */
  public static <T> Ridge<T> with(Kernel<T> kernel) {
    return new Ridge<>(new Request<>(KernelChoice.of(kernel), Learners.RIDGE));
  }

  /** Starts likewise, and learns the weights of the kernels too. */
  public static <T> Ridge<T> with(Mkl<T> kernels) {
    return new Ridge<>(new Request<>(kernels.choice(), Learners.RIDGE));
  }

  /** Sets the cost of squared errors. */
  public Ridge<T> c(double c) {
    return new Ridge<>(request.with(Option.C, Require.positive("for ridge, C", c)));
  }

  /**
   * Sets the largest residual of the linear system at which a fit counts as converged. It goes on
   * to nine digits of the targets where it can.
   */
  public Ridge<T> tolerance(double tolerance) {
    return new Ridge<>(request.with(Option.TOLERANCE, tolerance));
  }

  /** Approximates the kernel, as {@link Svc#approximate} does. */
  public Ridge<T> approximate(int rank) {
    return new Ridge<>(request.with(Option.APPROXIMATE, rank));
  }

  /** Sets the threads, the memory, the time limit and the listener. */
  public Ridge<T> resources(Resources resources) {
    return new Ridge<>(request.with(Option.RESOURCES, resources));
  }

  /** Starts from an earlier model, as {@link Svr#warmStart} does. */
  public Ridge<T> warmStart(Regressor<T> earlier) {
    return new Ridge<>(request.from(earlier));
  }

  /** Fits a regressor. It is returned even if a limit stopped the fit: see its report. */
  public Regressor<T> fit(List<? extends T> examples, double[] targets) {
    return fit(examples, targets, WeightedRows.equalWeights(examples.size()));
  }

  /** Fits with a weight for each row. A weight of zero is the same as leaving the row out. */
  public Regressor<T> fit(List<? extends T> examples, double[] targets, double[] weights) {
    return request.regressor(examples, targets, weights);
  }

  /**
   * Returns each row's prediction by the exact ridge of all the other rows. They come in closed
   * form, in about the time of two fits.
   */
  public double[] leaveOneOut(List<? extends T> examples, double[] targets) {
    WeightedRows rows =
        WeightedRows.of(examples.size(), WeightedRows.equalWeights(examples.size()));
    return request
        .of(rows.select(examples), Lesson.of(rows.targets(targets), rows.weights()))
        .leftOut(Kinship.none(examples.size()).units())
        .get(0);
  }
}
