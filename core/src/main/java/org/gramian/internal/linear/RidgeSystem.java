package org.gramian.internal.linear;

import java.util.Arrays;
import java.util.Optional;
import org.gramian.TimeLimitException;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Outcome;
import org.gramian.internal.solver.Solver;

/** Solves (K + diag(1 / costs)) β = targets by preconditioned conjugate gradients. */
public final class RidgeSystem {
  /** The last digits cost only a few steps, so it aims at this share of the targets' size. */
  private static final double AIM = 1e-9;

  private static final int MOST_STEPS = 5000;
  private static final int MOST_RESTARTS = 5;

  private final GramOperator.Part matrix;
  private final double[] costs;
  private final double[] targets;
  private final Run run;
  private final Preconditioner preconditioner;
  private final Solver.Observer observer;
  private int steps;
  private double fraction;

  /**
   * Where it stopped.
   *
   * @param gap the largest residual
   */
  public record Answer(double[] coefficients, double objective, double gap, Outcome outcome) {}

  public RidgeSystem(
      GramOperator.Part matrix,
      double[] costs,
      double[] targets,
      Run run,
      Solver.Observer observer) {
    this.observer = observer;
    this.matrix = matrix;
    this.costs = costs;
    this.targets = targets;
    this.run = run;
    this.preconditioner = new Preconditioner(matrix, costs, run);
  }

  /**
   * Residuals that are updated drift from the true ones, so it starts again from those while that
   * helps.
   */
  public Answer solve(double[] guess, double tolerance) {
    double goal = Math.min(tolerance, AIM * Dense.largest(targets));
    double[] beta = new double[targets.length];
    double[] residuals = targets;
    if (Dense.largest(guess) > 0) {
      double[] left = targets.clone();
      Dense.addMultiple(-1, times(guess), left);
      if (objective(guess, left) < 0) {
        beta = guess;
        residuals = left;
      }
    }
    for (int round = 0; round < MOST_RESTARTS && Dense.largest(residuals) > goal; round++) {
      double[] next = beta.clone();
      double[] updated = residuals.clone();
      double[] left = targets.clone();
      try {
        descend(next, updated, goal);
        Dense.addMultiple(-1, times(next), left);
      } catch (TimeLimitException e) {
        return new Answer(
            next, objective(next, updated), Dense.largest(updated), Outcome.TIME_LIMIT);
      }
      if (!(objective(next, left) < objective(beta, residuals)
          || Dense.largest(left) < Dense.largest(residuals))) {
        break;
      }
      beta = next;
      residuals = left;
      if (run.secondsLeft() <= 0) {
        break;
      }
    }
    double gap = Dense.largest(residuals);
    return new Answer(
        beta,
        objective(beta, residuals),
        gap,
        gap <= tolerance ? Outcome.CONVERGED : limit().orElse(Outcome.IMPRECISE));
  }

  private double objective(double[] beta, double[] residuals) {
    return -(Dense.dot(beta, targets) + Dense.dot(beta, residuals)) / 2;
  }

  private Optional<Outcome> limit() {
    return run.secondsLeft() <= 0
        ? Optional.of(Outcome.TIME_LIMIT)
        : steps >= MOST_STEPS ? Optional.of(Outcome.STEP_LIMIT) : Optional.empty();
  }

  /** Moves β and its residuals in place, a whole step at a time. */
  private void descend(double[] beta, double[] residuals, double goal) {
    double[] direction = new double[beta.length];
    double before = 1;
    for (; Dense.largest(residuals) > goal / 2 && limit().isEmpty(); steps++) {
      double[] next = preconditioner.solve(residuals);
      double pull = Dense.dot(next, residuals);
      Dense.addMultiple(pull / before, direction, next);
      direction = next;
      before = pull;
      double[] change = times(direction);
      double length = pull / Dense.dot(direction, change);
      if (!Double.isFinite(length)) {
        break;
      }
      Dense.addMultiple(length, direction, beta);
      Dense.addMultiple(-length, change, residuals);
      double first = Dense.largest(targets);
      double gap = Dense.largest(residuals);
      fraction = Math.max(fraction, Math.min(1, Math.log(first / gap) / Math.log(first / goal)));
      observer.progress(fraction, gap);
    }
  }

  private double[] times(double[] vector) {
    double[] product = matrix.times(vector);
    Arrays.setAll(product, i -> product[i] + vector[i] / costs[i]);
    return product;
  }
}
