package org.gramian.internal.solver;

import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Dense;

/**
 * Minimise ½ βᵀKβ - targetsᵀβ + ε ‖β‖₁ subject to a fixed Σ β and lower ≤ β ≤ upper, with zero in
 * every interval. The machine is f(x) = Σ βᵢ k(xᵢ, x) + b.
 *
 * <p>Classification has targets of ±1, ε = 0 and βᵢ = yᵢαᵢ. Regression has βᵢ = αᵢ* - αᵢ, so it
 * needs one variable for each row, not two. The ν forms (Schölkopf, Smola, Williamson and Bartlett,
 * 2000) have two sides, the variables above zero and those below, and fix the sum of each.
 *
 * @param examples each variable's row of the Gram matrix, never falling
 * @param sums Σ β for each side
 */
public record Problem(
    int[] examples,
    double[] targets,
    double[] lower,
    double[] upper,
    double epsilon,
    double[] sums,
    BitSet secondSide) {
  /** Makes a problem whose second side, if it has one, is the variables below zero. */
  public Problem(
      int[] examples,
      double[] targets,
      double[] lower,
      double[] upper,
      double epsilon,
      double[] sums) {
    this(
        examples,
        targets,
        lower,
        upper,
        epsilon,
        sums,
        marked(sums.length == 2 ? lower.length : 0, i -> lower[i] < 0));
  }

  static BitSet marked(int size, IntPredicate test) {
    BitSet marks = new BitSet();
    IntStream.range(0, size).filter(test).forEach(marks::set);
    return marks;
  }

  /** Makes a problem with Σ β = 0. */
  public Problem(int[] examples, double[] targets, double[] lower, double[] upper, double epsilon) {
    this(examples, targets, lower, upper, epsilon, new double[1]);
  }

  /** Makes a regression over all the rows, with a cost for each. */
  public static Problem regression(double[] targets, double[] costs, double epsilon) {
    return new Problem(
        IntStream.range(0, targets.length).toArray(),
        targets,
        Arrays.stream(costs).map(cost -> -cost).toArray(),
        costs,
        epsilon);
  }

  /**
   * Returns a ν form, which gives ‖β‖₁ a share of its largest value, half on each side. A fold can
   * be slightly short of a class that the whole data has enough of, and then gets as much as it
   * can.
   */
  public Problem twoSided(double[] newTargets, double share) {
    double above = Arrays.stream(upper).sum();
    double below = -Arrays.stream(lower).sum();
    double sum = Math.min(share * (above + below) / 2, Math.min(above, below));
    return new Problem(examples, newTargets, lower, upper, 0, new double[] {sum, -sum});
  }

  public int size() {
    return examples.length;
  }

  int sides() {
    return sums.length;
  }

  public int side(int variable) {
    return sums.length == 2 && secondSide.get(variable) ? 1 : 0;
  }

  /** Returns what turns a residual into the gain of raising a variable from this value. */
  double rise(int variable, double value) {
    return value >= upper[variable] ? Double.NEGATIVE_INFINITY : value < 0 ? epsilon : -epsilon;
  }

  /** Returns what turns it into the cost of lowering the variable. */
  double fall(int variable, double value) {
    return value <= lower[variable] ? Double.POSITIVE_INFINITY : value > 0 ? -epsilon : epsilon;
  }

  /** Says whether this value of a variable is neither at a bound nor zero. */
  boolean isFree(int variable, double value) {
    return value != 0 && rise(variable, value) == fall(variable, value);
  }

  /** Returns what a residual beyond ε costs. The variable's bounds are the prices. */
  public double hinge(int variable, double residual) {
    return Math.abs(residual) <= epsilon
        ? 0
        : residual < 0
            ? lower[variable] * (residual + epsilon)
            : upper[variable] * (residual - epsilon);
  }

  /** Returns a variable's part of the duality gap, given its residual less the bias. */
  double slack(int variable, double value, double residual) {
    return hinge(variable, residual) - value * residual + epsilon * Math.abs(value);
  }

  /** Returns what the objective takes from ½ βᵀKβ. */
  public double linearPart(double[] beta) {
    double sum = 0;
    for (int i = 0; i < beta.length; i++) {
      sum += beta[i] * targets[i] - epsilon * Math.abs(beta[i]);
    }
    return sum;
  }

  /** Says whether β = 0 is feasible, and so every multiple of a point that is within the bounds. */
  public boolean isHomogeneous() {
    return sums.length == 1 && sums[0] == 0;
  }

  /** Says whether every multiple of a feasible point is feasible, as for a hard margin. */
  boolean isCone() {
    for (int i = 0; i < size(); i++) {
      if ((lower[i] != 0 && Double.isFinite(lower[i]))
          || (upper[i] != 0 && Double.isFinite(upper[i]))) {
        return false;
      }
    }
    return isHomogeneous();
  }

  /** Returns the same problem in a longer list of examples, where its own have these positions. */
  public Problem within(int[] positions) {
    return new Problem(
        Arrays.stream(examples).map(example -> positions[example]).toArray(),
        targets,
        lower,
        upper,
        epsilon,
        sums,
        secondSide);
  }

  /** Returns some of the variables, with the sums of all. */
  public Problem only(int[] some) {
    int[] rows = new int[some.length];
    Arrays.setAll(rows, k -> examples[some[k]]);
    return new Problem(rows, at(some, targets), at(some, lower), at(some, upper), epsilon, sums);
  }

  static double[] at(int[] places, double[] values) {
    double[] some = new double[places.length];
    for (int k = 0; k < some.length; k++) {
      some[k] = values[places[k]];
    }
    return some;
  }

  /** Returns a homogeneous problem under a multiple of its C. */
  public Problem withBoundsTimes(double factor) {
    return new Problem(
        examples, targets, Dense.times(factor, lower), Dense.times(factor, upper), epsilon);
  }

  /** Returns a feasible point near a guess. */
  double[] feasible(double[] guess) {
    double[] beta = isHomogeneous() ? guess.clone() : stretched(guess);
    for (int i = 0; i < beta.length; i++) {
      beta[i] = beta[i] < lower[i] ? lower[i] : beta[i] > upper[i] ? upper[i] : beta[i];
    }
    return balanced(beta);
  }

  /** Gives coefficients that are within their bounds the right sums, and returns them. */
  double[] balanced(double[] beta) {
    double[] excess = totals(beta);
    Arrays.setAll(excess, side -> excess[side] - sums[side]);
    for (int i = 0; i < beta.length && (excess[0] != 0 || excess[sides() - 1] != 0); i++) {
      // Where zero is feasible, cutting towards it is enough, and makes no new support vectors.
      double least = isHomogeneous() ? Math.min(0, beta[i]) : lower[i];
      double most = isHomogeneous() ? Math.max(0, beta[i]) : upper[i];
      double wanted = beta[i] - excess[side(i)];
      double allowed = Math.max(least, Math.min(wanted, most));
      excess[side(i)] = allowed - wanted;
      beta[i] = allowed;
    }
    return beta;
  }

  /** Scales a guess until it just reaches a bound, as a solution under another C or margin did. */
  private double[] stretched(double[] guess) {
    double reach =
        IntStream.range(0, size())
            .mapToDouble(i -> Math.abs(guess[i]) / Math.max(upper[i], -lower[i]))
            .max()
            .orElse(0);
    return Arrays.stream(guess).map(beta -> beta == 0 ? 0 : beta / reach).toArray();
  }

  private double[] totals(double[] beta) {
    double[] totals = new double[sides()];
    for (int i = 0; i < beta.length; i++) {
      totals[side(i)] += beta[i];
    }
    return totals;
  }

  /** Says whether a solution under other bounds is feasible here as it stands. */
  boolean allows(double[] beta) {
    return isHomogeneous()
        && IntStream.range(0, size()).allMatch(i -> beta[i] >= lower[i] && beta[i] <= upper[i]);
  }

  /** Returns the range of the targets, or 1 if they are all alike. */
  double spread() {
    DoubleSummaryStatistics all = Arrays.stream(targets).summaryStatistics();
    return all.getMax() > all.getMin() ? all.getMax() - all.getMin() : 1;
  }
}
