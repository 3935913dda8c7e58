package org.gramian.internal.gram;

/** Whether a Gram matrix must be the kernel's own, or may be taken about another point. */
public enum Origin {
  FIXED,

  /**
   * The feature space may be translated to the middle of the data, where rounding does least harm.
   * That changes neither distances nor a machine whose coefficients sum to zero.
   */
  FREE
}
