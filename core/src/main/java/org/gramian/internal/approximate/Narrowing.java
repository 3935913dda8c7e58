package org.gramian.internal.approximate;

import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.solver.Outcome;
import org.gramian.internal.solver.Solver;

/**
 * Spares {@link Newton} most of its passes over many rows, as Portnoy and Koenker (1997) do for
 * quantiles. A sample's machine shows which rows are far from a corner of their loss. With their β
 * held at its bound, only the others need be read. That problem's dual is a bound for the whole one
 * too, and one more pass gives the true objective.
 */
public final class Narrowing<T> {
  private static final int MOST_STEPS = 1000;

  /** A narrowed problem that takes more steps has likely lost rows that it needs. */
  private static final int MOST_NARROW_STEPS = 50;

  /** With a larger share of the rows near a corner, reading all is hardly slower. */
  private static final double MOST_NEAR = 0.6;

  /** The share of the tolerance that is left for rows which cross a corner unseen. */
  private static final double CROSSING = 0.2;

  /**
   * The share of rows that a sample's machine has on the wrong side of a corner goes with the root
   * of its features over its rows. So many times that are kept.
   */
  private static final double CROSSING_SPREADS = 2.4;

  /** The rows for each feature that are to lie on the rounded corners. */
  private static final double LEAST_CURVED = 5;

  private static final double SAMPLE_GAP = 0.1;

  /**
   * The part of the gap that is due to rounded corners grows with about this power of their width.
   */
  private static final double SLACK_POWER = 1.7;

  /** About the shares of the time at which the sample is solved, and each later step ends. */
  private static final double[] STAGES = {0.3, 0.5, 0.8};

  private final Primal<T> problem;
  private final double tolerance;
  private final DoubleSupplier secondsLeft;
  private final Solver.Observer observer;
  private Estimate best;
  private double least = Double.POSITIVE_INFINITY;

  private Narrowing(
      Primal<T> problem,
      Estimate start,
      double tolerance,
      DoubleSupplier secondsLeft,
      Solver.Observer observer) {
    this.problem = problem;
    this.best = start;
    this.tolerance = tolerance;
    this.secondsLeft = secondsLeft;
    this.observer = observer;
  }

  /** Solves a problem of so many rows. If it is cut off, it returns the best so far. */
  public static <T> Estimate solve(
      Primal<T> problem,
      long rows,
      Estimate start,
      double tolerance,
      DoubleSupplier secondsLeft,
      Solver.Observer observer) {
    Narrowing<T> narrowing = new Narrowing<>(problem, start, tolerance, secondsLeft, observer);
    return Deadline.attempt(() -> narrowing.run(rows))
        .orElseGet(() -> narrowing.ended(Outcome.TIME_LIMIT));
  }

  /** Says whether there are so many rows that most need be read only twice. */
  public static boolean pays(long rows, int rank) {
    return nearShare(rows, rank) <= MOST_NEAR;
  }

  /** This size balances the rows of the sample with those near a corner. */
  private static double sampled(long rows, int rank) {
    return StrictMath.pow(rows * Math.sqrt(rank), 2.0 / 3);
  }

  private static double nearShare(long rows, int rank) {
    return CROSSING_SPREADS * Math.sqrt(Math.max(rank, 100) / sampled(rows, rank));
  }

  private Estimate run(long rows) {
    boolean narrows =
        pays(rows, problem.rank()) && !problem.loss().squared() && problem.sums()[0] == 0;
    if (narrows && narrow(rows)) {
      return best;
    }
    int mostSteps = Double.isInfinite(secondsLeft.getAsDouble()) ? MOST_STEPS : Integer.MAX_VALUE;
    return new Newton<>(problem, Focus.ALL, Optional.empty(), tolerance)
        .solve(best.weights(), mostSteps, secondsLeft, between(narrows ? STAGES[2] : 0, 1));
  }

  /** Says whether that ended the fit. */
  private boolean narrow(long rows) {
    Newton<T> sample =
        new Newton<>(
            problem,
            new Focus.Sample(Math.min(0.5, sampled(rows, problem.rank()) / rows)),
            Optional.empty(),
            SAMPLE_GAP);
    // An earlier machine is likely better than the sample's, which then only shows its residuals.
    int steps = problem.halfSquare(best.weights()) > 0 ? 0 : MOST_NARROW_STEPS;
    double[] weights =
        sample.solve(best.weights(), steps, secondsLeft, between(0, STAGES[0])).weights();
    best = new Estimate(weights, 0, 1, Outcome.TIME_LIMIT);
    Newton<T> last = sample;
    double share = nearShare(rows, problem.rank());
    for (int attempt = 0; ; attempt++) {
      double[] machine = problem.machine(weights);
      double distance = sample.latest().spread.holding(share);
      Focus.Near near =
          new Focus.Near(
              attempt,
              new Probe(
                  machine,
                  new double[machine.length],
                  Loss.HINGE,
                  problem.allowsFloat(machine, sample.latest(), tolerance * sample.latest().loss)),
              distance);
      Passes.Rest rest = problem.passes().rest(near);
      double primal = problem.halfSquare(weights) + rest.loss();
      boolean better = primal <= least;
      least = Math.min(least, primal);
      best =
          new Estimate(
              better ? weights : best.weights(),
              best.dual(),
              Estimate.gap(least, best.dual(), least),
              Outcome.TIME_LIMIT);
      observer.progress(STAGES[Math.min(attempt + 1, 2)], best.gap());
      if (best.gap() <= tolerance || secondsLeft.getAsDouble() <= 0) {
        best = ended(best.gap() <= tolerance ? Outcome.CONVERGED : Outcome.TIME_LIMIT);
        return true;
      }
      if (share > MOST_NEAR || rest.totals().rows == 0) {
        return false;
      }
      if (better) {
        last =
            new Newton<>(problem, near, Optional.of(rest.totals()), (1 - CROSSING) * tolerance)
                .after(last, Math.min(last.width(), firstWidth(sample, rows, primal)));
        Estimate found =
            last.solve(weights, MOST_NARROW_STEPS, secondsLeft, between(STAGES[1], STAGES[2]));
        weights = found.weights();
        best =
            new Estimate(
                best.weights(),
                Math.max(best.dual(), found.dual()),
                best.gap(),
                Outcome.TIME_LIMIT);
      } else {
        weights = best.weights();
      }
      share *= attempt == 0 ? 1 : 2;
    }
  }

  /**
   * Among many rows the loss is smooth whatever its width, so the width can start where it must
   * end. It must only leave enough rows on the corners to curve it.
   */
  private double firstWidth(Newton<T> sample, long rows, double objective) {
    Totals totals = sample.latest();
    return Math.max(
        sample.width()
            * StrictMath.pow(
                Newton.SLACK_SHARE * (1 - CROSSING) * tolerance * objective / totals.slack,
                1 / SLACK_POWER),
        totals.spread.holding(LEAST_CURVED * problem.rank() / rows));
  }

  private Estimate ended(Outcome outcome) {
    return new Estimate(best.weights(), best.dual(), best.gap(), outcome);
  }

  private Solver.Observer between(double from, double to) {
    return (fraction, gap) -> observer.progress(from + fraction * (to - from), gap);
  }
}
