package org.gramian.model;

import java.util.List;
import java.util.OptionalDouble;

/** How a fit ended. */
public interface FitReport {
  /** Why the solver stopped. */
  enum Stop {
    /** The gap is within the tolerance. */
    CONVERGED,
    /** The time limit ran out. */
    TIME_LIMIT,
    /**
     * The problem is so ill-conditioned that the solver gave up. For a support vector machine, a
     * time limit lifts this limit.
     */
    STEP_LIMIT,
    /** A perceptron still made mistakes in its last epoch. */
    EPOCH_LIMIT,
    /** Double precision cannot resolve the tolerance at this scale. */
    PRECISION_LIMIT
  }

  /** Returns why the fit ended. */
  Stop stop();

  /** Says whether the gap is within the tolerance. */
  default boolean converged() {
    return stop() == Stop.CONVERGED;
  }

  /**
   * Returns the largest violation of the optimality conditions over all rows and machines, with the
   * kernel's rounding error accounted for. With learned kernel weights it is at least their duality
   * gap, as a share of the objective. For an approximate fit it is that share alone. For a
   * perceptron it is how far the worst row of the last epoch was on the wrong side.
   */
  double gap();

  /** Returns the number of examples that took part, which leaves out those of weight zero. */
  int rows();

  /** Returns the minimised dual objective, if the model is a single support vector machine. */
  OptionalDouble objective();

  /** Returns b, if the model is a single support vector machine. */
  OptionalDouble bias();

  /** Returns the learned weight of each kernel, in their order; without such learning, none. */
  List<Double> kernelWeights();

  /**
   * Returns a perceptron's mistakes in each epoch, over all its machines; for other models, none.
   */
  List<Integer> mistakes();
}
