package org.gramian.internal.solver;

import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;

/** Counts one problem's steps, watches its limits and reports its progress. */
final class Pace {
  private static final double MOST_TIMES = 10;

  private final DoubleSupplier secondsLeft;
  private final Solver.Observer observer;

  private final double tolerance;
  private final boolean timed;
  private final long mostSteps;
  private double firstGap;
  private double widestGap;
  private long steps;
  private double fraction;

  private double reported;

  Pace(
      Solver.Allowance allowance,
      Solver.Observer observer,
      int size,
      double firstGap,
      double tolerance) {
    this.secondsLeft = allowance.secondsLeft();
    this.observer = observer;
    this.firstGap = firstGap;
    this.tolerance = tolerance;
    // A problem can be so ill-conditioned that it would take years. A time limit ends it anyway.
    this.timed = Double.isFinite(secondsLeft.getAsDouble());
    this.mostSteps = allowance.mostSteps().orElse(timed ? Long.MAX_VALUE : mostSteps(size));
  }

  static long mostSteps(int variables) {
    return Math.max(20_000_000, 2000L * variables);
  }

  double firstGap() {
    return firstGap;
  }

  /** Hears of the gap at a start that is not zero. */
  void startFrom(double gap) {
    firstGap = Math.max(firstGap, gap);
  }

  double widestGap() {
    return widestGap;
  }

  long steps() {
    return steps;
  }

  /**
   * Guesses how many times its steps so far the problem will yet take, from how the gap has closed.
   */
  double timesToGo() {
    return Math.min(MOST_TIMES, (1 - fraction) / fraction);
  }

  void count(long moreSteps) {
    steps += moreSteps;
  }

  /** Reports the gap, and returns the limit that forbids another round, if there is one. */
  Optional<Outcome> limitReached(double gap, DoubleSupplier secondsToFinish) {
    return limitReached(gap, closed -> closed, secondsToFinish);
  }

  /** Takes what tells the share of the time that has passed from how far the gap has closed. */
  Optional<Outcome> limitReached(
      double gap, DoubleUnaryOperator passed, DoubleSupplier secondsToFinish) {
    // The gap usually widens at first, and then closes at a roughly geometric rate.
    widestGap = Math.max(widestGap, gap);
    double closed = Math.log(widestGap / gap) / Math.log(widestGap / tolerance);
    if (closed > fraction) {
      fraction = Math.min(1, closed);
    }
    reported = Math.max(reported, passed.applyAsDouble(Math.max(0, Math.min(1, closed))));
    observer.progress(reported, gap);
    if (timed && secondsLeft.getAsDouble() <= secondsToFinish.getAsDouble()) {
      return Optional.of(Outcome.TIME_LIMIT);
    }
    return steps >= mostSteps ? Optional.of(Outcome.STEP_LIMIT) : Optional.empty();
  }
}
