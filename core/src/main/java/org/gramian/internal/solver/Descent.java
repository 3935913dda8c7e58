package org.gramian.internal.solver;

import java.util.Optional;
import org.gramian.internal.block.KernelMatrix;
import org.gramian.internal.run.Interrupts;

/** The outer level, in one precision: rounds of working sets until the gap closes. */
final class Descent {
  /** Solving a working set much better than the rest is wasted. */
  private static final double ROUND_REDUCTION = 0.05;

  /** The same for a working set that is the whole active problem. */
  private static final double WHOLE_REDUCTION = 0.01;

  /** Noise above this share of the first gap means that another problem is being solved. */
  private static final double MOST_NOISE = 0.05;

  /** At this share, in double, a hard margin is too narrow to resolve to the usual tolerance. */
  private static final double MOST_HARD_MARGIN_NOISE = 1e-4;

  private final Variables variables;
  private final Rounding rounding;
  private final Pace pace;
  private final double epsilon;
  private final boolean inDouble;
  private final boolean cone;
  private final ActiveSet active;
  private final WorkingSets workingSets;
  private final Subproblem<?> subproblem;

  Descent(Variables variables, KernelMatrix<?> matrix, Rounding rounding, Pace pace) {
    this.variables = variables;
    this.rounding = rounding;
    this.pace = pace;
    this.epsilon = matrix.arithmetic().epsilon();
    this.inDouble = matrix.arithmetic().bytes() == Double.BYTES;
    this.cone = variables.problem.isCone();
    this.active = new ActiveSet(variables, matrix);
    this.workingSets = new WorkingSets(variables);
    this.subproblem = new Subproblem<>(variables, matrix, rounding.typicalDiagonal());
  }

  /** Descends until the gap is at most {@code goal}. All residuals are current afterwards. */
  Outcome descendTo(double goal) {
    Outcome outcome = rounds(goal);
    active.wake();
    return outcome;
  }

  private Outcome rounds(double goal) {
    while (true) {
      Interrupts.check();
      Variables.Extremes extremes = variables.extremes(active.members());
      double gap = extremes.gap();
      if (gap <= goal) {
        if (active.isWhole()) {
          return Outcome.CONVERGED;
        }
        active.wake();
        continue;
      }
      Optional<Outcome> end = pace.limitReached(gap, active::secondsToWake).or(this::lostInNoise);
      if (end.isPresent()) {
        return end.get();
      }
      active.shrink(extremes);
      int[] set = workingSets.next(active.members(), extremes);
      double reduction = set.length == active.members().length ? WHOLE_REDUCTION : ROUND_REDUCTION;
      Variables.Moves moves = subproblem.solve(set, extremes, Math.max(reduction * gap, goal / 2));
      pace.count(subproblem.steps());
      if (moves.variables().length == 0) {
        return Outcome.IMPRECISE;
      }
      active.apply(moves);
      if (cone && !stretch()) {
        return Outcome.UNBOUNDED;
      }
    }
  }

  private Optional<Outcome> lostInNoise() {
    double noise = rounding.noise(epsilon);
    if (cone && inDouble && noise > MOST_HARD_MARGIN_NOISE * pace.firstGap()) {
      return Optional.of(Outcome.UNBOUNDED);
    }
    return noise > MOST_NOISE * pace.firstGap() ? Optional.of(Outcome.IMPRECISE) : Optional.empty();
  }

  /**
   * Scales β to the best point on its own ray. Where the classes overlap, pair steps alone let β
   * grow at a steady crawl; this makes it grow geometrically, and so soon shows that it has no end.
   *
   * @return false if the objective falls along the whole ray
   */
  private boolean stretch() {
    double[] targets = variables.problem.targets();
    double tube = variables.problem.epsilon();
    double slope = 0;
    double curvature = 0;
    for (int i : active.members()) {
      slope += variables.beta[i] * targets[i] - tube * Math.abs(variables.beta[i]);
      curvature += variables.beta[i] * (targets[i] - variables.residuals[i]);
    }
    if (slope <= 0 || curvature <= 0) {
      return slope <= 0;
    }
    double factor = slope / curvature;
    if (Math.abs(factor - 1) > 0.1) {
      for (int i : active.members()) {
        variables.set(i, factor * variables.beta[i]);
        variables.residuals[i] = targets[i] - factor * (targets[i] - variables.residuals[i]);
      }
    }
    return true;
  }
}
