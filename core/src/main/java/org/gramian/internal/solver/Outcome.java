package org.gramian.internal.solver;

/** Why a descent ended. */
public enum Outcome {
  CONVERGED,
  TIME_LIMIT,
  STEP_LIMIT,
  /** Rounding in the kernel's values hides the way on. */
  IMPRECISE,
  /** The objective falls for as far as double precision can follow it. */
  UNBOUNDED
}
