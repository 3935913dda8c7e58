package org.gramian.internal.solver;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gramian.internal.block.KernelMatrix;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Workers;

/**
 * The inner level for problems on which first-order steps crawl: an active-set method (Cauwenberghs
 * and Poggio, 2001). It keeps a basis of free variables at their joint optimum while one violator
 * at a time moves. The basis and its {@link Tableau} last from round to round.
 *
 * <p>A ridge on the moves of a round keeps the tableau well conditioned. It shortens them, and
 * leaves the optimum where it is.
 */
final class Pivoting {
  private final Variables variables;
  private final Problem problem;
  private final KernelMatrix<?> matrix;
  private final Tableau tableau;
  private final IntToDoubleFunction ridges;
  private final int[] basisSizes;
  private Places places;
  private double[] column = {};
  private int steps;
  private boolean sound = true;

  Pivoting(
      Variables variables, KernelMatrix<?> matrix, IntToDoubleFunction ridges, Workers workers) {
    this.variables = variables;
    this.problem = variables.problem;
    this.matrix = matrix;
    this.ridges = ridges;
    this.tableau = new Tableau(workers);
    this.basisSizes = new int[problem.sides()];
    this.places = new Places(problem, new int[0]);
  }

  /** Says whether the tableau is still that of a valid kernel, which rounding can end. */
  boolean isSound() {
    return sound;
  }

  /** Returns the number of steps in the last {@link #solve}. */
  int steps() {
    return steps;
  }

  /** Returns the variables of the basis, after those that are not free have left it. */
  int[] basis() {
    int[] items = places.items;
    for (int k = 0; k < items.length; k++) {
      if (places.inBasis(k) && items[k] >= 0 && !variables.isFree(items[k])) {
        if (basisSizes[places.side(k)] == 1) {
          pivot(places.multiplier(places.side(k)));
        }
        pivot(k);
      }
    }
    int[] kept = IntStream.range(0, items.length).filter(places::inBasis).toArray();
    tableau.keep(kept);
    places = new Places(problem, Arrays.stream(kept).map(k -> items[k]).toArray());
    return Arrays.stream(places.items).filter(item -> item >= 0).toArray();
  }

  /** Moves the {@link #basis} and these other variables until none is off by the threshold. */
  Variables.Moves solve(int[] candidates, Extremes extremes, double threshold) {
    load(candidates, extremes);
    steps = 0;
    centre();
    for (int k = 0; k < column.length; k++) {
      if (places.items[k] >= 0 && basisSizes[places.side(k)] == 0) {
        places.release(k, problem.upper()[places.items[k]] > 0 ? 1 : -1);
        pivot(k);
        pivot(places.multiplier(places.side(k)));
      }
    }
    while (sound && steps < 4 * column.length) {
      Interrupts.check();
      int mover = places.mostGainful(tableau, threshold);
      if (mover < 0) {
        break;
      }
      move(mover);
    }
    return places.commit(variables);
  }

  private void load(int[] candidates, Extremes extremes) {
    int old = places.items.length;
    IntStream multipliers =
        IntStream.range(0, basisSizes.length)
            .filter(side -> basisSizes[side] == 0)
            .map(side -> ~side);
    places =
        new Places(
            problem,
            IntStream.concat(
                    IntStream.concat(Arrays.stream(places.items), multipliers),
                    Arrays.stream(candidates))
                .toArray());
    column = new double[places.items.length];
    for (int k = 0; k < column.length; k++) {
      int i = places.items[k];
      if (i >= 0) {
        places.load(k, variables.beta[i], variables.residuals[i] - extremes.middle(places.side(k)));
      }
      if (k < old) {
        places.release(k, 1);
        places.flip(k);
      }
    }
    tableau.extend(rowsFrom(old, matrix), places.pulls);
  }

  /** Returns rows of the kernel's matrix with its ridge, and bordered by the sums of the sides. */
  private <A> double[][] rowsFrom(int first, KernelMatrix<A> kernel) {
    int[] items = places.items;
    int[] real = Arrays.stream(items).map(item -> Math.max(0, item)).toArray();
    A[] block = kernel.arithmetic().rows(items.length - first, items.length);
    kernel.block(Arrays.copyOfRange(real, first, real.length), real, block);
    double[][] rows = new double[block.length][items.length];
    for (int r = 0; r < rows.length; r++) {
      for (int k = 0; k < items.length; k++) {
        rows[r][k] =
            (items[first + r] | items[k]) >= 0
                ? kernel.arithmetic().get(block[r], k)
                : places.border(first + r, k);
      }
      rows[r][first + r] += items[first + r] < 0 ? 0 : ridges.applyAsDouble(items[first + r]);
    }
    return rows;
  }

  /** Takes the basis to its optimum, and drops the variables that meet a bound on the way. */
  private void centre() {
    while (true) {
      System.arraycopy(places.pulls, 0, column, 0, column.length);
      for (int k = 0; k < column.length; k++) {
        // Its side's sum holds a lone variable still, whatever rounding says.
        boolean lone = places.items[k] >= 0 && basisSizes[places.side(k)] == 1;
        column[k] = places.inBasis(k) && !lone ? column[k] : 0;
      }
      int blocker = places.blocker(column, 1, 1, basisSizes);
      double length = blocker < 0 ? 1 : places.room(blocker, column[blocker]);
      places.advance(column, 1, length, blocker);
      for (int k = 0; k < column.length; k++) {
        places.pulls[k] *= places.inBasis(k) ? 1 - length : 1;
      }
      if (blocker < 0) {
        return;
      }
      drop(blocker);
    }
  }

  /** Moves a variable until it joins the basis at its optimum, or reaches a bound. */
  private void move(int mover) {
    double direction = places.direction(mover);
    places.release(mover, direction);
    while (true) {
      steps++;
      tableau.column(mover, column);
      if (!(column[mover] > ridges.applyAsDouble(places.items[mover]) / 4)) {
        sound = false;
        return;
      }
      double room = places.room(mover, direction);
      double wanted = Math.min(room, Math.max(0, direction * places.pulls[mover]) / column[mover]);
      int blocker = places.blocker(column, -direction, wanted, basisSizes);
      double length =
          blocker < 0
              ? wanted
              : Math.min(wanted, places.room(blocker, -direction * column[blocker]));
      places.advance(column, -direction, length, blocker);
      places.step(mover, column, direction, length);
      if (blocker < 0 && length == room) {
        places.hold(mover);
        return;
      }
      // A side's sum needs a variable in the basis, so the mover takes the place of the last one.
      boolean joins = blocker < 0 || basisSizes[places.side(blocker)] == 1;
      if (joins) {
        pivotOnColumn(mover);
      }
      if (blocker >= 0) {
        drop(blocker);
      }
      if (joins) {
        return;
      }
    }
  }

  private void drop(int place) {
    pivot(place);
    places.hold(place);
  }

  private void pivot(int place) {
    tableau.column(place, column);
    pivotOnColumn(place);
  }

  private void pivotOnColumn(int place) {
    int sign = places.inBasis(place) ? -1 : 1;
    tableau.pivot(place, sign, column, places.pulls);
    places.flip(place);
    if (places.items[place] >= 0) {
      basisSizes[places.side(place)] += sign;
    }
  }
}
