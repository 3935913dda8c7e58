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
public final class Newton {
  /** A Hessian is estimated from this many rows for each feature. */
  private static final int ROWS_PER_FEATURE = 8;

  private static final int MOST_STEPS = 1000;
  private static final int MOST_RETREATS = 5;

  /** The rounding may take this much of the tolerance. */
  private static final double SLACK_SHARE = 0.6;

  private final Whitening whitening;
  private final int rank;
  private final Passes passes;
  private final double tolerance;
  private final Directions directions = new Directions();
  private final double[] sums;
  private Loss loss;

  /** What gaps are shares of. */
  private double size;

  private record Point(double[] weights, Probe probe, Totals totals, double[] gradient) {}

  /** Takes the problem's Σ β for each side. Under the squared loss, the bias stays as it starts. */
  public Newton(Landmarks<?> landmarks, Passes passes, Loss loss, double[] sums, double tolerance) {
    this.sums = sums;
    this.whitening = landmarks.whitening();
    this.rank = landmarks.size();
    this.passes = passes;
    this.loss = loss;
    this.tolerance = tolerance;
  }

  public Estimate solve(double[] start, DoubleSupplier secondsLeft, Solver.Observer observer) {
    Point point = at(start, new double[rank + sums.length]);
    Optional<Totals> full = sums[0] == 0 ? Optional.empty() : Optional.of(atBounds());
    double first =
        full.isEmpty() ? primal(point) : Math.max(Math.abs(primal(point)), -dual(point, full));
    double spread = full.isEmpty() ? point.totals.loss : Math.max(point.totals.loss, first);
    if (!loss.squared() && spread > 0) {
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
      observer.progress(Estimate.progress(gap, tolerance), gap);
      double seconds = secondsLeft.getAsDouble();
      if (gap <= tolerance || seconds <= 0 || (steps >= MOST_STEPS && Double.isInfinite(seconds))) {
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
        next = step(point, steps == 0 || !loss.squared());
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
    return passes.totals(new Probe(weights, new double[weights.length], loss));
  }

  /** A bias that is fixed counts as part of the targets. */
  private double dual(Point point, Optional<Totals> full) {
    return full.isPresent()
        ? point.totals.dual(whitening::features, sums, full.get())
        : point.totals.dual(whitening::features, !loss.squared())
            - (loss.squared() ? point.weights[rank] * point.totals.sum() : 0);
  }

  private double primal(Point point) {
    return weightsDot(point.weights, point.weights) / 2
        + point.totals.loss
        + biasCost(point.weights);
  }

  private double biasCost(double[] weights) {
    return Dense.dot(sums, Arrays.copyOfRange(weights, rank, weights.length));
  }

  private double weightsDot(double[] x, double[] y) {
    return Dense.dot(Arrays.copyOf(x, rank), y);
  }

  private Optional<Point> step(Point point, boolean newHessian) {
    Totals totals = point.totals;
    if (newHessian) {
      directions.estimate(
          passes.curvature(
              point.probe, (double) ROWS_PER_FEATURE * rank / Math.max(1, totals.curvedRows)),
          rank,
          loss.squared()
              ? Double.POSITIVE_INFINITY
              : 1e-6 * totals.costs / totals.rows / loss.width());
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
    Probe probe = new Probe(machine(weights), machine(step), loss);
    Totals totals = passes.totals(probe);
    double[] gradient = weights.clone();
    Dense.addMultiple(-1, whitening.features(totals.wholePull()), gradient);
    for (int side = 0; side < sums.length; side++) {
      gradient[rank + side] = loss.squared() ? 0 : sums[side] - totals.sum(side, sums.length);
    }
    return new Point(weights, probe, totals, gradient);
  }

  private double[] machine(double[] weights) {
    double[] machine = weights.clone();
    System.arraycopy(whitening.coefficients(weights), 0, machine, 0, rank);
    return machine;
  }
}
