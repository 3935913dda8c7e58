package org.gramian.internal.solver;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * The solver's state: the coefficients β and the residuals r = targets - Kβ.
 *
 * <p>Raising βᵢ lowers the objective at the rate rᵢ + riseᵢ, and lowering it raises the objective
 * at the rate rᵢ + fallᵢ. The offsets are ∓ε, or infinite at a bound. β is optimal when no variable
 * gains more by rising than another on its side loses by falling; the gap is the largest such
 * difference.
 */
final class Variables {
  final Problem problem;
  final double[] beta;
  final double[] residuals;
  final double[] rise;
  final double[] fall;

  private final int[] all;
  private int support;

  /** Changes of some coefficients. */
  record Moves(int[] variables, double[] amounts) {}

  Variables(Problem problem) {
    this.problem = problem;
    beta = new double[problem.size()];
    residuals = new double[beta.length];
    rise = new double[beta.length];
    fall = new double[beta.length];
    all = new int[beta.length];
    for (int i = 0; i < all.length; i++) {
      all[i] = i;
    }
    reset();
  }

  void reset() {
    for (int i = 0; i < beta.length; i++) {
      set(i, 0);
      residuals[i] = problem.targets()[i];
    }
  }

  int size() {
    return beta.length;
  }

  /** Returns how many coefficients are not zero. */
  int support() {
    return support;
  }

  /** Returns every variable, in an array that must not be changed. */
  int[] all() {
    return all;
  }

  /** Sets a coefficient. The residuals are the caller's to update. */
  void set(int i, double value) {
    support += (value != 0 ? 1 : 0) - (beta[i] != 0 ? 1 : 0);
    beta[i] = value;
    rise[i] = problem.rise(i, value);
    fall[i] = problem.fall(i, value);
  }

  /** Returns how high a coefficient can go before a bound or the kink at zero. */
  double ceiling(int i) {
    return beta[i] < 0 ? 0 : problem.upper()[i];
  }

  double floor(int i) {
    return beta[i] > 0 ? 0 : problem.lower()[i];
  }

  double riseRate(int i) {
    return residuals[i] + rise[i];
  }

  double fallRate(int i) {
    return residuals[i] + fall[i];
  }

  boolean isFree(int i) {
    return problem.isFree(i, beta[i]);
  }

  int count(IntPredicate test, int[] among) {
    int count = 0;
    for (int i : among) {
      count += test.test(i) ? 1 : 0;
    }
    return count;
  }

  /** Says whether a variable is more than {@code slack} away from being in any violating pair. */
  boolean isSettled(int i, Extremes extremes, double slack) {
    double top = extremes.tops()[problem.side(i)];
    double bottom = extremes.bottoms()[problem.side(i)];
    return riseRate(i) < Math.min(top, bottom) - slack
        && fallRate(i) > Math.max(top, bottom) + slack;
  }

  Extremes extremes(int[] among) {
    double[] tops = new double[problem.sides()];
    double[] bottoms = new double[tops.length];
    Arrays.fill(tops, Double.NEGATIVE_INFINITY);
    Arrays.fill(bottoms, Double.POSITIVE_INFINITY);
    boolean finite = true;
    for (int i : among) {
      int side = problem.side(i);
      finite &= Double.isFinite(residuals[i]);
      if (riseRate(i) > tops[side]) {
        tops[side] = riseRate(i);
      }
      if (fallRate(i) < bottoms[side]) {
        bottoms[side] = fallRate(i);
      }
    }
    if (!finite) {
      throw Solver.overflow();
    }
    return new Extremes(tops, bottoms);
  }

  /** Returns what puts some variables and their residuals back as they are now. */
  Runnable undoFor(int[] some) {
    double[] betaNow = new double[some.length];
    double[] residualsNow = new double[some.length];
    for (int k = 0; k < some.length; k++) {
      betaNow[k] = beta[some[k]];
      residualsNow[k] = residuals[some[k]];
    }
    return () -> {
      for (int k = 0; k < some.length; k++) {
        set(some[k], betaNow[k]);
        residuals[some[k]] = residualsNow[k];
      }
    };
  }

  /** Returns the moves that lead from earlier coefficients to the present ones. */
  Moves movesSince(double[] earlier) {
    int[] moved = new int[beta.length];
    int count = 0;
    for (int i = 0; i < beta.length; i++) {
      if (beta[i] != earlier[i]) {
        moved[count++] = i;
      }
    }
    double[] amounts = new double[count];
    for (int k = 0; k < count; k++) {
      amounts[k] = beta[moved[k]] - earlier[moved[k]];
    }
    return new Moves(Arrays.copyOf(moved, count), amounts);
  }

  double objective() {
    double sum = 0;
    for (int i = 0; i < size(); i++) {
      sum +=
          problem.epsilon() * Math.abs(beta[i])
              - beta[i] * (problem.targets()[i] + residuals[i]) / 2;
    }
    return sum;
  }

  /**
   * Returns the mean rate of a side's free variables, or without any the middle of its extremes.
   */
  double level(int side, Extremes extremes) {
    double sum = 0;
    int free = 0;
    for (int i = 0; i < size(); i++) {
      if (isFree(i) && problem.side(i) == side) {
        sum += riseRate(i);
        free++;
      }
    }
    return free > 0 ? sum / free : extremes.middle(side);
  }

  /**
   * Scales β to the best point on its own ray within the bounds, if that is far.
   *
   * @param current the variables whose residuals are current, among them all that are not zero
   * @return false if the objective falls along the whole of an endless ray
   */
  boolean stretch(int[] current) {
    if (!problem.isHomogeneous()) {
      return true;
    }
    double[] targets = problem.targets();
    double slope = 0;
    double curvature = 0;
    double most = Double.POSITIVE_INFINITY;
    for (int i : current) {
      if (beta[i] != 0) {
        slope += beta[i] * targets[i] - problem.epsilon() * Math.abs(beta[i]);
        curvature += beta[i] * (targets[i] - residuals[i]);
        most = Math.min(most, (beta[i] > 0 ? problem.upper()[i] : problem.lower()[i]) / beta[i]);
      }
    }
    if (slope <= 0 || curvature <= 0) {
      return slope <= 0 || Double.isFinite(most);
    }
    double factor = Math.min(most, slope / curvature);
    if (Math.abs(factor - 1) > 0.1) {
      for (int i : current) {
        set(i, Math.max(problem.lower()[i], Math.min(factor * beta[i], problem.upper()[i])));
        residuals[i] = targets[i] - factor * (targets[i] - residuals[i]);
      }
    }
    return true;
  }
}
