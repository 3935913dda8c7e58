package org.gramian.model;

import java.util.OptionalDouble;

/** How a fit ended. */
public interface FitReport {
  /** Why the solver stopped. */
  enum Stop {
    /** The gap is within the tolerance. */
    CONVERGED,
    /** The time limit ran out. */
    TIME_LIMIT,
    /** The problem is so ill-conditioned that the solver gave up. A time limit lifts this limit. */
    STEP_LIMIT,
    /** Double precision cannot resolve the tolerance at this scale. */
    PRECISION_LIMIT
  }

  Stop stop();

  default boolean converged() {
    return stop() == Stop.CONVERGED;
  }

  /**
   * Returns the largest violation of the optimality conditions over all rows and machines, with the
   * kernel's rounding error accounted for.
   */
  double gap();

  /** Returns the number of examples that took part, which leaves out those of weight zero. */
  int rows();

  /** Returns the minimised dual objective, if the model is a single machine. */
  OptionalDouble objective();

  /** Returns b, if the model is a single machine. */
  OptionalDouble bias();
}
