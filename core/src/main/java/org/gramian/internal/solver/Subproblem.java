package org.gramian.internal.solver;

import java.util.Arrays;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.PairSearch;
import org.gramian.internal.block.KernelMatrix;

/** The inner level: sequential minimal optimisation over one working set and its own block. */
final class Subproblem<A> {
  /** Bounds a round's time, so that limits and interrupts are noticed. */
  private static final int MOST_STEPS = 50_000;

  private final Variables variables;

  private final Arithmetic<A> arithmetic;
  private final PairSearch<A> search;
  private final Block<A> block;
  private final A diagonal;
  private final A residuals;
  private final A rise;
  private final A fall;

  /** The offset that each residual has absorbed, so that those near the margin are near zero. */
  private final double[] included;

  private final Rounding rounding;
  private final double typicalDiagonal;

  private int[] set = {};
  private int steps;

  Subproblem(Variables variables, KernelMatrix<A> matrix, Rounding rounding) {
    int capacity = Math.min(variables.size(), PairSearch.CAPACITY);
    this.variables = variables;

    this.arithmetic = matrix.arithmetic();
    this.search = arithmetic.pairSearch();
    this.block = new Block<>(matrix, capacity);
    this.diagonal = arithmetic.row(capacity);
    this.residuals = arithmetic.row(capacity);
    this.rise = arithmetic.row(capacity);
    this.fall = arithmetic.row(capacity);
    this.included = new double[capacity];
    this.rounding = rounding;
    this.typicalDiagonal = rounding.typicalDiagonal();
  }

  /** Returns the number of steps in the last {@link #solve}. */
  int steps() {
    return steps;
  }

  /** Moves the set's coefficients until their own gap is below {@code threshold}. */
  Variables.Moves solve(int[] workingSet, Variables.Extremes extremes, double threshold) {
    set = workingSet;
    block.computeAll(set);
    for (int k = 0; k < set.length; k++) {
      arithmetic.set(diagonal, k, arithmetic.get(block.row(k), k));
    }
    Variables.Moves byPlace = descend(extremes, threshold);
    Arrays.setAll(byPlace.variables(), k -> set[byPlace.variables()[k]]);
    return byPlace;
  }

  /**
   * Does the same for all the active variables, updates their residuals, and says whether any
   * moved.
   */
  boolean solveAll(int[] active, Variables.Extremes extremes, double threshold) {
    set = active;
    block.computeOnDemand(set);
    for (int k = 0; k < set.length; k++) {
      arithmetic.set(diagonal, k, rounding.diagonal(set[k]));
    }
    Variables.Moves byPlace = descend(extremes, threshold);
    block.subtract(byPlace.variables(), byPlace.amounts(), variables.residuals);
    return byPlace.variables().length > 0;
  }

  /** Returns the moves, by their places in the set. */
  private Variables.Moves descend(Variables.Extremes extremes, double threshold) {
    // Only differences of residuals matter, and they keep their digits when the level is taken out.
    load((extremes.top() + extremes.bottom()) / 2);
    double[] before = new double[set.length];
    Arrays.setAll(before, k -> variables.beta[set[k]]);
    int riser = search.stepAndFindRiser(residuals, 0, diagonal, diagonal, rise, set.length);
    for (steps = 0; steps < MOST_STEPS; steps++) {
      double top = arithmetic.get(residuals, riser) + arithmetic.get(rise, riser);
      double self = arithmetic.get(diagonal, riser);
      int faller =
          search.findFaller(
              residuals,
              fall,
              top,
              threshold,
              block.row(riser),
              diagonal,
              self,
              flat(self),
              set.length);
      if (faller < 0) {
        break;
      }
      double step = move(riser, faller, top);
      riser =
          search.stepAndFindRiser(
              residuals, step, block.row(riser), block.row(faller), rise, set.length);
    }
    return movesSince(before);
  }

  private void load(double level) {
    for (int k = 0; k < set.length; k++) {
      int i = set[k];
      boolean riseIsNearer =
          Math.abs(variables.riseRate(i) - level) < Math.abs(variables.fallRate(i) - level);
      double offset = riseIsNearer ? variables.rise[i] : variables.fall[i];
      included[k] = Double.isFinite(offset) ? offset : 0;
      arithmetic.set(residuals, k, variables.residuals[i] + included[k] - level);
      copyOffsets(k);
    }
    for (int k = set.length; k < Arithmetic.padded(set.length); k++) {
      arithmetic.set(residuals, k, 0);
      arithmetic.set(rise, k, Double.NEGATIVE_INFINITY);
      arithmetic.set(fall, k, Double.POSITIVE_INFINITY);
    }
  }

  /** Moves a pair to the minimum along its line, or to the first bound, and returns how far. */
  private double move(int riser, int faller, double top) {
    double violation = top - (arithmetic.get(residuals, faller) + arithmetic.get(fall, faller));
    double curvature =
        arithmetic.get(diagonal, riser)
            + arithmetic.get(diagonal, faller)
            - 2 * arithmetic.get(block.row(riser), faller);
    int i = set[riser];
    int j = set[faller];
    double headroom = variables.ceiling(i) - variables.beta[i];
    double legroom = variables.beta[j] - variables.floor(j);
    double step =
        Math.min(
            violation / Math.max(curvature, flat(arithmetic.get(diagonal, riser))),
            Math.min(headroom, legroom));
    variables.set(i, step == headroom ? variables.ceiling(i) : variables.beta[i] + step);
    variables.set(j, step == legroom ? variables.floor(j) : variables.beta[j] - step);
    copyOffsets(riser);
    copyOffsets(faller);
    return step;
  }

  /**
   * Returns the least curvature to assume, for equal examples and for kernels that are not valid.
   */
  private double flat(double self) {
    return arithmetic.epsilon() * (self > typicalDiagonal ? self : typicalDiagonal);
  }

  private void copyOffsets(int k) {
    arithmetic.set(rise, k, variables.rise[set[k]] - included[k]);
    arithmetic.set(fall, k, variables.fall[set[k]] - included[k]);
  }

  private Variables.Moves movesSince(double[] before) {
    int[] moved = new int[set.length];
    double[] amounts = new double[set.length];
    int count = 0;
    for (int k = 0; k < set.length; k++) {
      if (variables.beta[set[k]] != before[k]) {
        moved[count] = k;
        amounts[count++] = variables.beta[set[k]] - before[k];
      }
    }
    return new Variables.Moves(Arrays.copyOf(moved, count), Arrays.copyOf(amounts, count));
  }

  void release() {
    block.release();
  }
}
