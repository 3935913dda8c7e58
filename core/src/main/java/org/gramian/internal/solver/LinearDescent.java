package org.gramian.internal.solver;

import java.util.Arrays;
import java.util.Optional;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.gram.SparseRows;
import org.gramian.internal.gram.Traits;

/**
 * {@link Sweeps} over sparse features in double, until the gap closes or another method is faster.
 */
final class LinearDescent implements Sweeps.Weights {
  /** The visits to each variable that an easy problem takes, which the time must at least allow. */
  private static final int LEAST_VISITS = 20;

  /** Between two looks at all the variables, the sweeps take at most so many times as long. */
  private static final int SWEEPS_PER_LOOK = 5;

  /** Or they bring their own violations down to this share of the gap. */
  private static final double REDUCTION = 0.02;

  /** After so many visits to each variable, the problem is too ill-conditioned for this method. */
  private static final int MOST_VISITS = 1000;

  /** Nanoseconds for a visit, and for each of its features. */
  private static final double VISIT_NANOS = 30;

  private static final double ENTRY_NANOS = 2;

  /**
   * Nanoseconds for a multiply-add of a tile, and how many of those the solver adds to each entry.
   */
  private static final double TILE_NANOS = 0.05;

  private static final double ENTRY_OVERHEAD = 10;

  /** The first stage's C is so low that a variable reaches its bound in this many visits. */
  private static final double FIRST_REACH = 0.25;

  private static final int MOST_STAGES = 24;
  private static final int SWEEPS_PER_STAGE = 3;

  private final Variables variables;
  private final SparseRows features;
  private final int[] examples;
  private final double[] weights;
  private final double mostVisits;
  private final Rounding rounding;
  private final Pace pace;
  private final Finish finish;

  LinearDescent(
      Variables variables,
      SparseRows features,
      Traits tiles,
      Rounding rounding,
      Pace pace,
      Finish finish) {
    this.variables = variables;
    this.features = features;
    this.examples = variables.problem.examples();
    this.weights = new double[features.width()];
    this.mostVisits = variables.size() * mostVisits(variables.size(), features, tiles);
    this.rounding = rounding;
    this.pace = pace;
    this.finish = finish;
  }

  /** A hard margin needs checks that only pair steps have. */
  static boolean suits(Problem problem, SparseRows features, Traits tiles) {
    return problem.sides() == 1 && pays(problem.size(), features, tiles) && !problem.isCone();
  }

  /** Clearing the weights must not take longer than a few sweeps either. */
  static boolean pays(int size, SparseRows features, Traits tiles) {
    return mostVisits(size, features, tiles) >= LEAST_VISITS
        && features.width() <= 4.0 * size * (1 + features.entriesPerRow());
  }

  /** Returns the visits to each variable that take a third as long as the whole matrix would. */
  private static double mostVisits(int size, SparseRows features, Traits tiles) {
    double matrixRow = size * (ENTRY_OVERHEAD + tiles.cost()) * TILE_NANOS;
    return Math.min(MOST_VISITS, matrixRow / 3 / visitNanos(features));
  }

  private static double visitNanos(SparseRows features) {
    return VISIT_NANOS + ENTRY_NANOS * features.entriesPerRow();
  }

  @Override
  public double dot(int variable) {
    return features.dot(examples[variable], weights);
  }

  @Override
  public void add(int variable, double factor) {
    features.addTo(weights, examples[variable], factor);
  }

  @Override
  public double touch(int variable) {
    return features.touch(examples[variable]);
  }

  /**
   * A variable takes about C ‖x‖² sweeps to reach its bound. So from a cold start C doubles in
   * stages, and the coefficients with it while most are at their bounds.
   *
   * @return the bias
   */
  private double approach(double[] beta, double level) {
    Problem problem = variables.problem;
    double reach =
        rounding.typicalDiagonal()
            * Math.max(Dense.largest(problem.upper()), Dense.largest(problem.lower()))
            / problem.spread();
    double bias = level;
    for (int left = Math.min(Math.getExponent(reach / FIRST_REACH), MOST_STAGES);
        left > 0;
        left--) {
      Problem stage = problem.withBoundsTimes(Math.scalb(1.0, -left));
      Sweeps sweeps =
          new Sweeps(stage, this, rounding.diagonals(), rounding.typicalDiagonal(), beta, bias);
      sweeps.chooseAll();
      for (int sweep = 0; sweep < SWEEPS_PER_STAGE; sweep++) {
        sweeps.sweep();
      }
      bias = sweeps.bias();
      if (meanFill(stage, beta) < 0.5) {
        break;
      }
      Dense.addMultiple(1, beta, beta);
      Dense.addMultiple(1, weights, weights);
      bias *= 2;
    }
    return bias;
  }

  /** Returns how far the support vectors are on the way to their bounds. */
  private static double meanFill(Problem problem, double[] beta) {
    double sum = 0;
    int support = 0;
    for (int i = 0; i < beta.length; i++) {
      if (beta[i] != 0) {
        sum += beta[i] / (beta[i] > 0 ? problem.upper()[i] : problem.lower()[i]);
        support++;
      }
    }
    return sum / Math.max(1, support);
  }

  /**
   * Returns nothing if another method is to go on. The variables are feasible and current anyhow.
   */
  Optional<Outcome> descendTo(double goal) {
    int[] all = variables.all();
    double[] beta = variables.beta.clone();
    settle(beta);
    Extremes first = variables.extremes(all);
    if (first.gap() <= goal) {
      return Optional.of(Outcome.CONVERGED);
    }

    double level = variables.level(0, first);
    double bias =
        variables.problem.isHomogeneous() && Dense.largest(beta) == 0
            ? approach(beta, level)
            : level;
    Sweeps sweeps =
        new Sweeps(
            variables.problem, this, rounding.diagonals(), rounding.typicalDiagonal(), beta, bias);
    sweeps.chooseAll();
    double gap = first.gap();
    double aim = goal / 2;
    while (true) {
      Optional<Outcome> limit = pace.limitReached(gap, () -> 0);
      if (limit.isPresent() || isOutdone(sweeps, beta)) {
        balance(sweeps, beta);
        settle(beta);
        return limit;
      }
      long due = sweeps.visits() + (long) SWEEPS_PER_LOOK * all.length;
      do {
        sweeps.sweep();
        pace.count(1);
      } while (sweeps.worst() > Math.max(aim, REDUCTION * gap) && sweeps.visits() < due);
      if (sweeps.worst() > aim) {
        gap = look(sweeps);
        continue;
      }
      balance(sweeps, beta);
      settle(beta);
      gap = variables.extremes(all).gap();
      if (gap <= goal) {
        return Optional.of(Outcome.CONVERGED);
      }
      aim *= gap < 4 * goal ? 0.7 : 1;
      sweeps.choose(i -> variables.residuals[i] - sweeps.bias());
    }
  }

  /** Chooses anew among all the variables, and returns about the gap. */
  private double look(Sweeps sweeps) {
    sweeps.choose(sweeps::residual);
    sweeps.sweep();
    return 2 * sweeps.worst();
  }

  private boolean isOutdone(Sweeps sweeps, double[] beta) {
    int[] chosen = sweeps.chosen();
    double visit = visitNanos(features);
    if (sweeps.visits() > 2L * SWEEPS_PER_LOOK * beta.length) {
      finish.beginIfWithin(
          visit * (double) sweeps.visits(),
          variables.count(i -> variables.problem.isFree(i, beta[i]), chosen),
          features.width() + 1,
          visit * (chosen.length + beta.length / 2.0));
    }
    return finish.isOn() || (double) sweeps.visits() > mostVisits;
  }

  /** Takes the excess out of Σ β: evenly from the free variables, and if need be from any. */
  private void balance(Sweeps sweeps, double[] beta) {
    Problem problem = variables.problem;
    int[] free = Arrays.stream(sweeps.chosen()).filter(i -> problem.isFree(i, beta[i])).toArray();
    for (int k = 0; k < free.length; k++) {
      int i = free[k];
      double wanted = beta[i] - sweeps.excess() / (free.length - k);
      sweeps.set(
          i,
          beta[i] > 0
              ? Math.max(0, Math.min(wanted, problem.upper()[i]))
              : Math.min(0, Math.max(wanted, problem.lower()[i])));
    }
    // What rounding leaves must not take a variable off its bound.
    if (Math.abs(sweeps.excess()) <= 1e-14 * Dense.largest(beta)) {
      return;
    }
    double[] feasible = problem.balanced(beta.clone());
    for (int i = 0; i < beta.length; i++) {
      if (feasible[i] != beta[i]) {
        sweeps.set(i, feasible[i]);
      }
    }
  }

  /** Makes these the variables' coefficients, with weights and residuals that have not drifted. */
  private void settle(double[] beta) {
    Arrays.fill(weights, 0);
    boolean any = false;
    for (int i = 0; i < beta.length; i++) {
      variables.set(i, beta[i]);
      if (beta[i] != 0) {
        add(i, beta[i]);
        any = true;
      }
    }
    for (int i = 0; i < beta.length; i++) {
      variables.residuals[i] = variables.problem.targets()[i] - (any ? dot(i) : 0);
    }
  }
}
