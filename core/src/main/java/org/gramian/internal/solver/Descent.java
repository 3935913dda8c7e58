package org.gramian.internal.solver;

import java.util.Optional;
import org.gramian.TimeLimitException;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.arithmetic.PairSearch;
import org.gramian.internal.block.KernelMatrix;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Interrupts;

/** The outer level, in one precision: rounds of working sets until the gap closes. */
final class Descent {
  /** Solving a working set much better than the rest is wasted. */
  private static final double ROUND_REDUCTION = 0.05;

  /** A sample is solved to this share of the widest gap, and then more rows join. */
  private static final double SAMPLE_REDUCTION = 0.05;

  /** A working set that is the whole active problem is worth solving further. */
  private static final double WHOLE_REDUCTION = 0.01;

  /**
   * Up to this many active variables, a step among all of them costs less than its share of a
   * product.
   */
  private static final int ONE_LEVEL = PairSearch.CAPACITY;

  /** Between such rounds the set shrinks, and its rows are computed anew. */
  private static final double ONE_LEVEL_REDUCTION = 0.03;

  /**
   * With so many rows for each support vector, steps beyond the goal cost next to nothing, and drop
   * vectors that only the tolerance keeps.
   */
  private static final int RARE_SUPPORT = 50;

  /** Noise above this share of the first gap means that another problem is being solved. */
  private static final double MOST_NOISE = 0.05;

  /** At this share, in double, a hard margin is too narrow to resolve to the usual tolerance. */
  private static final double MOST_HARD_MARGIN_NOISE = 1e-4;

  /** With noise above this share of the goal, the audit will have much to do in double. */
  private static final double AUDITED_NOISE = 0.1;

  /** A well-conditioned problem ends in fewer steps than these for each support vector. */
  private static final int CRAWLING = 30;

  /**
   * Nanoseconds for each variable of a step's search, and for a multiply-add of a product in
   * double.
   */
  private static final double SEARCH_NANOS = 2.5;

  private static final double PRODUCT_NANOS = 0.1;

  private final KernelMatrix<?> matrix;
  private final Finish finish;
  private final Variables variables;
  private final Rounding rounding;
  private final Pace pace;
  private final double epsilon;
  private final boolean inDouble;
  private final boolean cone;
  private final boolean cheapRows;
  private final ActiveSet active;
  private final WorkingSets workingSets;
  private final Subproblem<?> subproblem;
  private final Forecast forecast;
  private double nanos;

  Descent(
      Variables variables, KernelMatrix<?> matrix, Rounding rounding, Pace pace, Finish finish) {
    this.matrix = matrix;
    this.finish = finish;
    this.variables = variables;
    this.rounding = rounding;
    this.pace = pace;
    this.epsilon = matrix.arithmetic().epsilon();
    this.inDouble = matrix.arithmetic().bytes() == Double.BYTES;
    this.cone = variables.problem.isCone();
    this.cheapRows = matrix.hasCheapRows();
    this.active = new ActiveSet(variables, matrix);
    this.workingSets =
        new WorkingSets(variables, WorkingSets.capacityFor(variables.size(), matrix));
    this.subproblem = new Subproblem<>(variables, matrix, rounding);
    if (cheapRows) {
      active.narrowToSample();
    }
    this.forecast = new Forecast(variables, active);
  }

  /**
   * Descends until the gap is at most {@code goal}. All residuals are current afterwards, unless
   * float was too imprecise and they must be computed anew.
   */
  Outcome descendTo(double goal) {
    Outcome outcome = rounds(goal);
    subproblem.release();
    if (inDouble || outcome != Outcome.IMPRECISE) {
      active.wake();
    }
    return outcome;
  }

  private Outcome rounds(double finalGoal) {
    while (true) {
      Interrupts.check();
      Extremes extremes = variables.extremes(active.members());
      double gap = extremes.gap();
      double goal =
          active.isSample() ? Math.max(finalGoal, SAMPLE_REDUCTION * pace.widestGap()) : finalGoal;
      if (gap <= goal) {
        if (active.isWhole()) {
          return Outcome.CONVERGED;
        }
        active.widen(extremes);
        continue;
      }
      double noise = rounding.noise(epsilon);
      if (inDouble || noise > AUDITED_NOISE * finalGoal) {
        Backends.expectDoubles();
      }
      Optional<Outcome> end =
          pace.limitReached(
                  gap, closed -> forecast.fraction(extremes, closed), active::secondsToWake)
              .or(() -> lostIn(noise));
      if (end.isPresent()) {
        return end.get();
      }
      if (!finish.isOn() && finishPays() && !inDouble) {
        return Outcome.IMPRECISE;
      }
      active.shrink(extremes);
      if (!wholeRound(extremes, goal)) {
        return Outcome.IMPRECISE;
      }
      // Where the classes overlap, pair steps alone let β grow at a steady crawl.
      // This makes it grow geometrically, and so soon shows that it has no end.
      if (cone && !variables.stretch(active.members())) {
        return Outcome.UNBOUNDED;
      }
    }
  }

  private boolean finishPays() {
    if (pace.steps() > (long) CRAWLING * variables.support()) {
      int free = variables.count(variables::isFree, active.members());
      finish.beginIfWithin(nanos * pace.timesToGo(), free, Integer.MAX_VALUE, productNanos(free));
    }
    return finish.isOn();
  }

  private double productNanos(int moved) {
    return PRODUCT_NANOS * matrix.productCost(moved, active.members().length);
  }

  /** A round that is cut off leaves no trace, since its residuals would not match its moves. */
  private boolean wholeRound(Extremes extremes, double goal) {
    Runnable undo = Deadline.isSet() ? variables.undoFor(active.members()) : () -> {};
    try {
      return round(extremes, goal);
    } catch (TimeLimitException e) {
      undo.run();
      throw e;
    }
  }

  /** Says whether anything moved. */
  private boolean round(Extremes extremes, double goal) {
    if (finish.isOn()) {
      finish.round(matrix, workingSets, active, extremes, goal);
      return true;
    }
    boolean moved;
    if (cheapRows && active.members().length <= ONE_LEVEL) {
      double least =
          variables.size() > RARE_SUPPORT * (1L + variables.support()) ? goal / 32 : goal / 2;
      moved =
          subproblem.solveAll(
              active.members(), extremes, Math.max(ONE_LEVEL_REDUCTION * extremes.gap(), least));
    } else {
      int[] set = workingSets.next(active.members(), extremes);
      double reduction = set.length == active.members().length ? WHOLE_REDUCTION : ROUND_REDUCTION;
      Variables.Moves moves =
          subproblem.solve(set, extremes, Math.max(reduction * extremes.gap(), goal / 2));
      active.apply(moves);
      moved = moves.variables().length > 0;
      nanos += productNanos(moves.variables().length) / 2;
    }
    pace.count(subproblem.steps());
    nanos += SEARCH_NANOS * subproblem.steps() * subproblem.size();
    return moved;
  }

  private Optional<Outcome> lostIn(double noise) {
    if (cone && inDouble && noise > MOST_HARD_MARGIN_NOISE * pace.firstGap()) {
      return Optional.of(Outcome.UNBOUNDED);
    }
    return noise > MOST_NOISE * pace.firstGap() ? Optional.of(Outcome.IMPRECISE) : Optional.empty();
  }
}
