package org.gramian.internal.approximate;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.gramian.TimeLimitException;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.solver.Outcome;
import org.gramian.internal.solver.Solver;

/**
 * The primal solver, which keeps nothing for each row. It rounds the loss's corners (Chapelle,
 * 2007), and sharpens them until the duality gap of the true loss is within the tolerance. The
 * number of its passes does not grow with the rows.
 */
final class Newton<T> {
  /** A Hessian is estimated from this many rows for each feature. */
  private static final int ROWS_PER_FEATURE = 7;

  /** About as many steps close a whole gap. */
  private static final int USUAL_STEPS = 25;

  /**
   * A Hessian serves until the corners are this much sharper, unless a step shows it to be stale.
   */
  private static final double HESSIAN_REACH = 3;

  private static final int MOST_RETREATS = 5;

  /** The rounding may take this much of the tolerance. */
  static final double SLACK_SHARE = 0.6;

  private final Primal<T> problem;
  private final Whitening<T> whitening;
  private final int rank;
  private final Focus focus;
  private final Optional<Totals> fixed;
  private final double tolerance;
  private final Directions directions = new Directions();
  private final double[] sums;
  private Loss loss;

  private double widthOfHessian = Double.NaN;

  /** Whether a step has shown the Hessian to be that of another place. */
  private boolean stale;

  /** What gaps are shares of. */
  private double size;

  /** Those of the last pass. */
  private Optional<Totals> latest = Optional.empty();

  private record Point(double[] weights, Probe probe, Totals totals, double[] gradient) {}

  /**
   * Under the squared loss, the bias stays as it starts.
   *
   * @param fixed the totals of the rows outside the focus, if those count
   */
  Newton(Primal<T> problem, Focus focus, Optional<Totals> fixed, double tolerance) {
    this.problem = problem;
    this.sums = problem.sums();
    this.whitening = problem.whitening();
    this.rank = problem.rank();
    this.loss = problem.loss();
    this.focus = focus;
    this.fixed = fixed;
    this.tolerance = tolerance;
  }

  /**
   * Goes on from the width of an earlier descent, whose totals say how rough a first pass may be.
   */
  Newton<T> after(Newton<T> earlier, double width) {
    loss = new Loss(width, false);
    latest = earlier.latest;
    size = earlier.size;
    return this;
  }

  double width() {
    return loss.width();
  }

  Totals latest() {
    return latest.orElseThrow();
  }

  Estimate solve(
      double[] start, int mostSteps, DoubleSupplier secondsLeft, Solver.Observer observer) {
    boolean cold = latest.isEmpty();
    Point point = at(start, new double[rank + sums.length]);
    Optional<Totals> full = sums[0] == 0 ? Optional.empty() : Optional.of(atBounds());
    double first =
        full.isEmpty() ? primal(point) : Math.max(Math.abs(primal(point)), -dual(point, full));
    double spread = full.isEmpty() ? point.totals.loss : Math.max(point.totals.loss, first);
    size = first;
    if (cold
        && !loss.squared()
        && spread > 0
        && Math.abs(spread / point.totals.costs / loss.width() - 1) > 0.1) {
      // The mean residual, so that most rows start on the rounded part.
      point = withWidth(point, spread / point.totals.costs);
    }
    double dual = full.isEmpty() ? 0 : Double.NEGATIVE_INFINITY;
    Point best = point;
    for (int steps = 0; ; steps++) {
      best = primal(point) < primal(best) ? point : best;
      dual = Math.max(dual, dual(point, full));
      size =
          full.isEmpty()
              ? primal(point)
              : Math.max(
                  Math.max(Math.abs(primal(best)), Math.abs(dual)), Estimate.NEGLIGIBLE * first);
      double gap =
          full.isEmpty()
              ? Estimate.gap(primal(best), dual, first)
              : Estimate.signedGap(primal(best), dual, size);
      observer.progress(
          steps / (steps + 1 + USUAL_STEPS * (1 - Estimate.progress(gap, tolerance))), gap);
      double seconds = secondsLeft.getAsDouble();
      if (gap <= tolerance || seconds <= 0 || steps >= mostSteps) {
        return new Estimate(
            best.weights,
            dual,
            gap,
            gap <= tolerance
                ? Outcome.CONVERGED
                : seconds <= 0 ? Outcome.TIME_LIMIT : Outcome.STEP_LIMIT);
      }
      Optional<Point> next;
      try {
        next = step(point);
      } catch (TimeLimitException e) {
        return new Estimate(best.weights, dual, gap, Outcome.TIME_LIMIT);
      }
      if (next.isEmpty()) {
        return new Estimate(best.weights, dual, gap, Outcome.IMPRECISE);
      }
      point = next.get();
    }
  }

  /** Biases far beyond any residual put each β at its bound. */
  private Totals atBounds() {
    double[] weights = new double[rank + sums.length];
    Arrays.setAll(weights, k -> k < rank ? 0 : -Math.signum(sums[k - rank]) * 1e30);
    return problem
        .passes()
        .totals(focus, new Probe(weights, new double[weights.length], loss, false));
  }

  /** A bias that is fixed counts as part of the targets. */
  private double dual(Point point, Optional<Totals> full) {
    return full.isPresent()
        ? point.totals.dual(whitening::features, sums, full.get())
        : point.totals.dual(whitening::features, !loss.squared())
            - (loss.squared() ? point.weights[rank] * point.totals.sum() : 0);
  }

  private double primal(Point point) {
    return problem.halfSquare(point.weights) + point.totals.loss + biasCost(point.weights);
  }

  private double biasCost(double[] weights) {
    return Dense.dot(sums, Arrays.copyOfRange(weights, rank, weights.length));
  }

  private double weightsDot(double[] x, double[] y) {
    return Dense.dot(Arrays.copyOf(x, rank), y);
  }

  private Optional<Point> step(Point point) {
    Totals totals = point.totals;
    if (Double.isNaN(widthOfHessian)
        || (!loss.squared() && (stale || loss.width() < widthOfHessian / HESSIAN_REACH))) {
      directions.estimate(
          problem
              .passes()
              .curved(
                  focus,
                  point.probe,
                  (double) ROWS_PER_FEATURE * rank / Math.max(1, totals.curvedRows)),
          whitening,
          totals.curvedRows <= ROWS_PER_FEATURE * rank,
          sums.length,
          loss.squared()
              ? Double.POSITIVE_INFINITY
              : 1e-6 * totals.costs / totals.rows / loss.width(),
          problem.run());
      widthOfHessian = loss.width();
      stale = false;
    }
    double[] direction = directions.against(point.gradient);
    double promise = -Dense.dot(direction, point.gradient);
    double excess = totals.slack / (SLACK_SHARE * tolerance * size);
    if (!loss.squared() && excess > 1 && promise < totals.slack) {
      // The slack goes with the square of the width.
      return Optional.of(
          withWidth(point, loss.width() / Math.max(1.5, Math.min(1.1 * Math.sqrt(excess), 4))));
    }
    return promise > 0 ? search(point, direction) : Optional.empty();
  }

  private Point withWidth(Point point, double width) {
    loss = new Loss(width, false);
    directions.forget();
    return at(point.weights, new double[rank + sums.length]);
  }

  /** Takes the whole step, or retreats to where its pass shows the minimum along it to be. */
  private Optional<Point> search(Point from, double[] direction) {
    double[] step = direction;
    for (int retreats = 0; retreats < MOST_RETREATS; retreats++) {
      Point to = at(from.weights, step);
      double fraction = minimumAlong(from, step, to.totals);
      stale |=
          fraction < 0.3
              || (fraction == 1
                  && Dense.dot(step, to.gradient) < Dense.dot(step, from.gradient) / 2);
      if (fraction >= 0.6) {
        directions.learn(step, from.gradient, to.gradient);
        return Optional.of(to);
      }
      step = Dense.times(fraction, step);
    }
    return Optional.empty();
  }

  private double minimumAlong(Point from, double[] step, Totals totals) {
    double before = 0;
    double falling = Dense.dot(step, from.gradient);
    for (int k = 0; k < Probe.FRACTIONS.length; k++) {
      double fraction = Probe.FRACTIONS[k];
      double derivative =
          weightsDot(from.weights, step)
              + fraction * weightsDot(step, step)
              + biasCost(step)
              + totals.derivatives[k];
      if (derivative >= 0) {
        return before + (fraction - before) * falling / (falling - derivative);
      }
      before = fraction;
      falling = derivative;
    }
    return 1;
  }

  private Point at(double[] from, double[] step) {
    double[] weights = from.clone();
    Dense.addMultiple(1, step, weights);
    double[] machine = problem.machine(weights);
    Probe probe = new Probe(machine, problem.machine(step), loss, allowsFloat(machine));
    Totals totals = problem.passes().totals(focus, probe);
    latest = Optional.of(totals);
    fixed.ifPresent(rest -> totals.addFixed(rest, probe));
    double[] gradient = weights.clone();
    Dense.addMultiple(-1, whitening.features(totals.wholePull()), gradient);
    for (int side = 0; side < sums.length; side++) {
      gradient[rank + side] = loss.squared() ? 0 : sums[side] - totals.sum(side, sums.length);
    }
    return new Point(weights, probe, totals, gradient);
  }

  boolean allowsFloat(double[] machine) { // The first pass over a sample only shows the way.
    return latest
        .map(like -> problem.allowsFloat(machine, like, tolerance * size))
        .orElse(!focus.equals(Focus.ALL) && Double.isFinite(whitening.landmarks().floatError()));
  }
}
