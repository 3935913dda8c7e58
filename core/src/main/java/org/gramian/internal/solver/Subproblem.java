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
  private final WorkingBlock<A> block;
  private final A diagonal;
  private final A residuals;

  /** For each side, the offsets of its variables. Those of the other side cannot move. */
  private final A[] rise;

  private final A[] fall;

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
    this.block = new WorkingBlock<>(matrix, capacity);
    this.diagonal = arithmetic.row(capacity);
    this.residuals = arithmetic.row(capacity);
    this.rise = arithmetic.rows(variables.problem.sides(), capacity);
    this.fall = arithmetic.rows(variables.problem.sides(), capacity);
    this.included = new double[capacity];
    this.rounding = rounding;
    this.typicalDiagonal = rounding.typicalDiagonal();
  }

  /** Returns the number of steps in the last {@link #solve}. */
  int steps() {
    return steps;
  }

  int size() {
    return set.length;
  }

  /** Moves the set's coefficients until their own gap is below {@code threshold}. */
  Variables.Moves solve(int[] workingSet, Extremes extremes, double threshold) {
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
  boolean solveAll(int[] active, Extremes extremes, double threshold) {
    set = active;
    block.computeOnDemand(set);
    for (int k = 0; k < set.length; k++) {
      arithmetic.set(diagonal, k, rounding.diagonal(set[k]));
    }
    Variables.Moves byPlace = descend(extremes, threshold);
    block.subtract(byPlace.variables(), byPlace.amounts(), variables.residuals);
    return byPlace.variables().length > 0;
  }

  /** Returns the moves, by their places in the set. The sides take turns while both can gain. */
  private Variables.Moves descend(Extremes extremes, double threshold) {
    load(extremes);
    double[] before = new double[set.length];
    Arrays.setAll(before, k -> variables.beta[set[k]]);
    double step = 0;
    A risen = diagonal;
    A fallen = diagonal;
    steps = 0;
    for (int side = 0, idle = 0;
        idle < rise.length && steps < MOST_STEPS;
        side = rise.length - 1 - side) {
      int riser = search.stepAndFindRiser(residuals, step, risen, fallen, rise[side], set.length);
      int faller = partner(riser, side, threshold);
      if (faller < 0) {
        step = 0;
        idle++;
      } else {
        step = move(riser, faller, side);
        risen = block.row(riser);
        fallen = block.row(faller);
        idle = 0;
        steps++;
      }
    }
    return movesSince(before);
  }

  /** Returns the best variable to fall, or -1. */
  private int partner(int riser, int side, double threshold) {
    double top = rate(riser, rise[side]);
    if (top == Double.NEGATIVE_INFINITY || Double.isNaN(top)) {
      return -1;
    }
    double self = arithmetic.get(diagonal, riser);
    return search.findFaller(
        residuals,
        fall[side],
        top,
        threshold,
        block.row(riser),
        diagonal,
        self,
        flat(self),
        set.length);
  }

  private double rate(int k, A offsets) {
    return arithmetic.get(residuals, k) + arithmetic.get(offsets, k);
  }

  /**
   * Only differences of residuals matter, and they keep their digits when the level is taken out.
   */
  private void load(Extremes extremes) {
    for (int k = 0; k < Arithmetic.padded(set.length); k++) {
      arithmetic.set(residuals, k, 0);
      for (int side = 0; side < rise.length; side++) {
        arithmetic.set(rise[side], k, Double.NEGATIVE_INFINITY);
        arithmetic.set(fall[side], k, Double.POSITIVE_INFINITY);
      }
    }
    for (int k = 0; k < set.length; k++) {
      int i = set[k];
      int side = variables.problem.side(i);
      double level = extremes.middle(side);
      boolean riseIsNearer =
          Math.abs(variables.riseRate(i) - level) < Math.abs(variables.fallRate(i) - level);
      double offset = riseIsNearer ? variables.rise[i] : variables.fall[i];
      included[k] = Double.isFinite(offset) ? offset : 0;
      arithmetic.set(residuals, k, variables.residuals[i] + included[k] - level);
      copyOffsets(k, side);
    }
  }

  /** Moves a pair to the minimum along its line, or to the first bound, and returns how far. */
  private double move(int riser, int faller, int side) {
    double violation = rate(riser, rise[side]) - rate(faller, fall[side]);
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
    copyOffsets(riser, side);
    copyOffsets(faller, side);
    return step;
  }

  /**
   * Returns the least curvature to assume, for equal examples and for kernels that are not valid.
   */
  private double flat(double self) {
    return arithmetic.epsilon() * (self > typicalDiagonal ? self : typicalDiagonal);
  }

  private void copyOffsets(int k, int side) {
    arithmetic.set(rise[side], k, variables.rise[set[k]] - included[k]);
    arithmetic.set(fall[side], k, variables.fall[set[k]] - included[k]);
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
