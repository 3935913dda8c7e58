package org.gramian.internal.approximate;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.solver.Problem;

/**
 * What a pass over rows adds up, given each row's residual and dual coefficient β. It bounds the
 * minimum from both sides. Rows with β above zero are kept apart from those below.
 */
public final class Totals implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Σ β x, where x is a row's features or its kernel values with the landmarks. */
  final double[][] pulls;

  private final double[] sums = new double[2];

  /** The part of the dual objective that is a sum over rows. */
  private final double[] gains = new double[2];

  double loss;

  /** The part of the duality gap that is a sum over rows. */
  double slack;

  double costs;
  long rows;

  /** The sum of {@link Loss#curve}, which is about the number of rows at a corner. */
  double curvedRows;

  /** The loss's derivative along a step, at each of {@link Probe#FRACTIONS}. */
  final double[] derivatives = new double[Probe.FRACTIONS.length];

  final Residuals spread = new Residuals();

  Totals(int rank) {
    pulls = new double[2][rank];
  }

  /** Returns the sum to which the caller is to add β x. */
  double[] pull(double beta) {
    return pulls[side(beta)];
  }

  private static int side(double beta) {
    return beta < 0 ? 1 : 0;
  }

  void count(Problem problem, int row, Loss kind, double residual, double beta) {
    double own = kind.of(problem, row, residual);
    double price = kind.squared() ? beta * residual / 2 : problem.epsilon() * Math.abs(beta);
    sums[side(beta)] += beta;
    gains[side(beta)] += beta * problem.targets()[row] - price;
    loss += own;
    slack += own - beta * residual + price;
    rows++;
    costs += Math.max(problem.upper()[row], -problem.lower()[row]);
  }

  /** Adds the totals of other rows, and returns these. */
  public Totals add(Totals other) {
    Dense.addMultiple(1, other.pulls[0], pulls[0]);
    Dense.addMultiple(1, other.pulls[1], pulls[1]);
    Dense.addMultiple(1, other.sums, sums);
    Dense.addMultiple(1, other.gains, gains);
    Dense.addMultiple(1, other.derivatives, derivatives);
    spread.add(other.spread);
    loss += other.loss;
    slack += other.slack;
    costs += other.costs;
    rows += other.rows;
    curvedRows += other.curvedRows;
    return this;
  }

  /**
   * Adds rows whose β stays as it is, so that their loss is linear in the machine. They count as no
   * rows.
   */
  Totals addFixed(Totals fixed, Probe probe) {
    for (int side = 0; side < 2; side++) {
      Dense.addMultiple(1, fixed.pulls[side], pulls[side]);
      sums[side] += fixed.sums[side];
      gains[side] += fixed.gains[side];
    }
    loss += fixed.gains[0] + fixed.gains[1] - fixed.along(probe.machine());
    double change = fixed.along(probe.step());
    Arrays.setAll(derivatives, k -> derivatives[k] - change);
    return this;
  }

  /** Returns Σ β f(x) for a machine with one bias. */
  private double along(double[] machine) {
    return Dense.dot(wholePull(), machine) + sum() * machine[pulls[0].length];
  }

  double sum() {
    return sums[0] + sums[1];
  }

  /** Returns Σ β on one of a problem's sides. */
  double sum(int side, int sides) {
    return sides == 1 ? sum() : sums[side];
  }

  /**
   * Returns a lower bound where each side's sum is fixed. β is drawn towards zero or towards its
   * bounds until it has that sum.
   *
   * @param full the totals with every β at its bound
   */
  double dual(UnaryOperator<double[]> toFeatures, double[] wanted, Totals full) {
    double gain = 0;
    double[] pull = new double[pulls[0].length];
    for (int side = 0; side < wanted.length; side++) {
      boolean falls = Math.abs(sums[side]) >= Math.abs(wanted[side]);
      double room = full.sums[side] - sums[side];
      double filled = falls ? 0 : room == 0 ? 1 : (wanted[side] - sums[side]) / room;
      double kept = falls ? wanted[side] / sums[side] : 1 - filled;
      gain += kept * gains[side] + filled * full.gains[side];
      Dense.addMultiple(kept, pulls[side], pull);
      Dense.addMultiple(filled, full.pulls[side], pull);
    }
    double[] weights = toFeatures.apply(pull);
    return gain - Dense.dot(weights, weights) / 2;
  }

  double[] wholePull() {
    return pullWith(1, 1);
  }

  private double[] pullWith(double above, double below) {
    double[] pull = Dense.times(above, pulls[0]);
    Dense.addMultiple(below, pulls[1], pull);
    return pull;
  }

  /** Returns a lower bound. A free bias asks for Σ β = 0, so the heavier side is scaled down. */
  double dual(UnaryOperator<double[]> toFeatures, boolean freeBias) {
    double above = freeBias && sum() > 0 ? -sums[1] / sums[0] : 1;
    double below = freeBias && sum() < 0 ? -sums[0] / sums[1] : 1;
    double[] weights = toFeatures.apply(pullWith(above, below));
    return above * gains[0] + below * gains[1] - Dense.dot(weights, weights) / 2;
  }
}
