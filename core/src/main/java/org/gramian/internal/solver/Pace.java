package org.gramian.internal.solver;

import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.gramian.internal.run.Run;

/** Counts one problem's steps, watches its limits and reports its progress. */
final class Pace {
  private final Run run;
  private final Solver.Observer observer;
  private final double firstGap;
  private final double tolerance;
  private final long mostSteps;
  private long steps;
  private double fraction;

  Pace(Run run, Solver.Observer observer, int size, double firstGap, double tolerance) {
    this.run = run;
    this.observer = observer;
    this.firstGap = firstGap;
    this.tolerance = tolerance;
    // A problem can be so ill-conditioned that it would take years. A time limit ends it anyway.
    this.mostSteps = run.hasTimeLimit() ? Long.MAX_VALUE : Math.max(20_000_000, 2000L * size);
  }

  double firstGap() {
    return firstGap;
  }

  void count(int moreSteps) {
    steps += moreSteps;
  }

  /** Reports the gap, and returns the limit that forbids another round, if there is one. */
  Optional<Outcome> limitReached(double gap, DoubleSupplier secondsToFinish) {
    double closed = Math.log(firstGap / gap) / Math.log(firstGap / tolerance);
    if (closed > fraction) {
      fraction = Math.min(1, closed);
    }
    observer.progress(fraction, gap);
    if (run.hasTimeLimit() && run.secondsLeft() <= secondsToFinish.getAsDouble()) {
      return Optional.of(Outcome.TIME_LIMIT);
    }
    return steps >= mostSteps ? Optional.of(Outcome.STEP_LIMIT) : Optional.empty();
  }
}
