package org.gramian.learn;

import java.util.List;
import org.gramian.InseparableException;
import org.gramian.Resources;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Option;
import org.gramian.internal.train.KernelChoice;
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
  private final Request<T> request;

  private Svr(Request<T> request) {
    this.request = request;
  }

  /** Starts from C = 1, ε = 0.1 and a tolerance of 0.001. */
  public static <T> Svr<T> with(Kernel<T> kernel) {
    return new Svr<>(new Request<>(KernelChoice.of(kernel), Learners.SVR));
  }

  /** Starts likewise, and learns the weights of the kernels too. */
  public static <T> Svr<T> with(Mkl<T> kernels) {
    return new Svr<>(new Request<>(kernels.choice(), Learners.SVR));
  }

  /** Sets the cost of an error beyond ε. Positive infinity allows none. */
  public Svr<T> c(double c) {
    return new Svr<>(request.with(Option.C, c));
  }

  /** Sets the largest error that costs nothing. */
  public Svr<T> epsilon(double epsilon) {
    return new Svr<>(request.with(Option.EPSILON, epsilon).with(Learners.LEARNER, Learners.SVR));
  }

  /**
   * Sets ν in place of ε. The fit finds the ε at which at most this share of the rows lies outside
   * the tube, and at least this share are support vectors. C must be finite.
   */
  public Svr<T> nu(double nu) {
    return new Svr<>(request.with(Option.NU, nu).with(Learners.LEARNER, Learners.NU_SVR));
  }

  /** Approximates the kernel, as {@link Svc#approximate} does. */
  public Svr<T> approximate(int rank) {
    return new Svr<>(request.with(Option.APPROXIMATE, rank));
  }

  /** Sets the gap at which a fit has converged. */
  public Svr<T> tolerance(double tolerance) {
    return new Svr<>(request.with(Option.TOLERANCE, tolerance));
  }

  /** Sets the threads, the memory, the time limit and the listener. */
  public Svr<T> resources(Resources resources) {
    return new Svr<>(request.with(Option.RESOURCES, resources));
  }

  /**
   * Starts from the coefficients that an earlier model has for equal examples. The optimum is the
   * same.
   */
  public Svr<T> warmStart(Regressor<T> earlier) {
    return new Svr<>(request.from(earlier));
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
    return request.regressor(examples, targets, weights);
  }
}
