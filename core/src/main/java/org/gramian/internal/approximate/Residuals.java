package org.gramian.internal.approximate;

import java.io.Serializable;
import java.util.Arrays;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.solver.Problem;

/**
 * How the rows' costs are spread over their residuals' distances from the corner of their loss, in
 * steps of a constant factor.
 */
final class Residuals implements Serializable {
  private static final long serialVersionUID = 1L;

  /** A step is told by a distance's exponent and so many bits of its fraction. */
  private static final int SHIFT = 52 - 3;

  private static final long NEAREST = Double.doubleToLongBits(0x1p-32) >> SHIFT;
  private static final int STEPS = (int) ((Double.doubleToLongBits(0x1p32) >> SHIFT) - NEAREST);

  /** For residuals up to ε, and for those above it. */
  private final double[][] costs = new double[2][STEPS];

  void add(Problem problem, int row, double residual) {
    long step =
        (Double.doubleToRawLongBits(Math.abs(Math.abs(residual) - problem.epsilon())) >> SHIFT)
            - NEAREST;
    costs[residual > problem.epsilon() ? 1 : 0][(int) Math.max(0, Math.min(step, STEPS - 1))] +=
        Math.max(problem.upper()[row], -problem.lower()[row]);
  }

  void add(Residuals other) {
    Dense.addMultiple(1, other.costs[0], costs[0]);
    Dense.addMultiple(1, other.costs[1], costs[1]);
  }

  private static double end(int step) {
    return Double.longBitsToDouble((NEAREST + step + 1) << SHIFT);
  }

  /** Returns a distance within which the rows have at least this share of all costs. */
  double holding(double share) {
    double left = share * (Arrays.stream(costs[0]).sum() + Arrays.stream(costs[1]).sum());
    for (int step = 0; step < STEPS - 1; step++) {
      left -= costs[0][step] + costs[1][step];
      if (left <= 0) {
        return end(step);
      }
    }
    return Double.POSITIVE_INFINITY;
  }

  /**
   * Returns about the least amount that the residuals exceed ε by only in rows of at most this cost
   * in all.
   */
  double exceededBy(double cost) {
    double left = cost;
    for (int step = STEPS - 1; step >= 0; step--) {
      left -= costs[1][step];
      if (left < 0) {
        return end(step);
      }
    }
    return 0;
  }
}
