package org.gramian.internal.linear;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.gramian.TimeLimitException;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.linear.RidgeSystem.Answer;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Outcome;
import org.gramian.internal.solver.Solver;

/** Solves a positive definite system for one list of targets. */
final class ConjugateGradients {
  /** The last digits cost only a few steps, so it aims at this share of the targets' size. */
  private static final double AIM = 1e-9;

  private static final int MOST_STEPS = 5000;
  private static final int MOST_RESTARTS = 5;

  private final UnaryOperator<double[]> matrix;
  private final UnaryOperator<double[]> preconditioner;
  private final double[] targets;
  private final Run run;
  private final Solver.Observer observer;
  private int steps;
  private double fraction;

  ConjugateGradients(
      UnaryOperator<double[]> matrix,
      UnaryOperator<double[]> preconditioner,
      double[] targets,
      Run run,
      Solver.Observer observer) {
    this.matrix = matrix;
    this.preconditioner = preconditioner;
    this.targets = targets;
    this.run = run;
    this.observer = observer;
  }

  /**
   * Residuals that are updated drift from the true ones, so it starts again from those while that
   * helps.
   */
  Answer solve(double[] guess, double tolerance) {
    double goal = Math.min(tolerance, AIM * Dense.largest(targets));
    double[] beta = new double[targets.length];
    double[] residuals = targets;
    if (Dense.largest(guess) > 0) {
      Optional<double[]> left = Deadline.attempt(() -> residuals(guess));
      if (left.isEmpty()) {
        return new Answer(
            guess, -Dense.dot(guess, targets) / 2, Dense.largest(targets), Outcome.TIME_LIMIT);
      }
      if (objective(guess, left.get()) < 0) {
        beta = guess;
        residuals = left.get();
      }
    }
    for (int round = 0; round < MOST_RESTARTS && Dense.largest(residuals) > goal; round++) {
      double[] next = beta.clone();
      double[] updated = residuals.clone();
      double[] left;
      try {
        descend(next, updated, goal);
        left = residuals(next);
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
      double[] next = preconditioner.apply(residuals);
      double pull = Dense.dot(next, residuals);
      Dense.addMultiple(pull / before, direction, next);
      direction = next;
      before = pull;
      double[] change = matrix.apply(direction);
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

  private double[] residuals(double[] beta) {
    double[] left = targets.clone();
    Dense.addMultiple(-1, matrix.apply(beta), left);
    return left;
  }
}
