package org.gramian.internal.approximate;

import java.io.Serializable;
import org.gramian.internal.solver.Problem;

/**
 * What a residual r = target - f(x) costs. It follows from a row's bounds in its {@link Problem}:
 * the upper one is the price of r beyond ε, and the lower one that of r below -ε.
 *
 * @param width the corners are rounded over this much of r, so that Newton's method applies
 * @param squared whether it is ridge's loss instead, which is r²/2 times the upper bound
 */
public record Loss(double width, boolean squared) implements Serializable {
  public static final Loss HINGE = new Loss(1, false);
  public static final Loss SQUARED = new Loss(1, true);

  double of(Problem problem, int row, double residual) {
    return squared ? problem.upper()[row] * residual * residual / 2 : problem.hinge(row, residual);
  }

  /** Returns the largest second derivative that the rounded loss can have. */
  double stiffness(Problem problem, int row) {
    return squared
        ? problem.upper()[row]
        : (problem.upper()[row] - problem.lower()[row]) * bend(0) / width;
  }

  /** Returns its first derivative, which is the row's dual coefficient. */
  double slope(Problem problem, int row, double residual) {
    return squared
        ? problem.upper()[row] * residual
        : problem.upper()[row] * rise((residual - problem.epsilon()) / width)
            + problem.lower()[row] * rise((-residual - problem.epsilon()) / width);
  }

  /** Returns its second derivative, as a share of the largest. */
  double curve(Problem problem, int row, double residual) {
    return squared
        ? 1
        : (problem.upper()[row] * bend((residual - problem.epsilon()) / width)
                - problem.lower()[row] * bend((-residual - problem.epsilon()) / width))
            / width
            / stiffness(problem, row);
  }

  /**
   * A smooth step from 0 to 1. Its tails are long, so rows far from a corner still inform the
   * Hessian.
   */
  private static double rise(double z) {
    return (1 + z / Math.sqrt(1 + z * z)) / 2;
  }

  /** The derivative of {@link #rise}. */
  private static double bend(double z) {
    double root = Math.sqrt(1 + z * z);
    return 0.5 / (root * root * root);
  }
}
