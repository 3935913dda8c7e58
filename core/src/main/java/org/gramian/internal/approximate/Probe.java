package org.gramian.internal.approximate;

import java.io.Serializable;

/**
 * A machine to try on rows.
 *
 * @param machine the landmarks' coefficients, and then each side's bias
 * @param step the change in those that led here
 * @param inFloat whether kernel values may be that rough
 */
public record Probe(double[] machine, double[] step, Loss loss, boolean inFloat)
    implements Serializable {
  /** Where along the step a pass also takes the derivative, so that one pass is a line search. */
  static final double[] FRACTIONS = {
    1.0 / 256, 1.0 / 64, 1.0 / 16, 0.125, 0.25, 0.375, 0.5, 0.75, 1
  };
}
