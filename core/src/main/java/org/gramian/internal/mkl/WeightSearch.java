package org.gramian.internal.mkl;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Maximises J(β) = min over α of (β · s(α) - L(α)) subject to β ≥ 0 and ‖β‖ₚ = 1, where sₘ is half
 * of αᵀKₘα and L the dual's linear part.
 *
 * <p>J is concave and its gradient is s at the minimising α, so each solved machine gives a value
 * and a slope. The search is quasi-Newton: it keeps a BFGS estimate of the curvature, and proposes
 * the maximum of that model about the best point. A proposal that turns out worse still corrects
 * the model, which takes the place of a line search.
 */
public final class WeightSearch {
  private final NormBall ball;
  private final double tolerance;
  private final UpperBound bound;
  private final double[][] curvature;
  private double[] proposal;
  private @Nullable Point best;
  private boolean scaled;

  private record Point(double[] weights, double[] slopes, double value) {}

  public WeightSearch(int kernels, double p, double tolerance) {
    this.ball = new NormBall(p);
    this.tolerance = tolerance;
    this.bound = new UpperBound(ball);
    this.curvature = new double[kernels][kernels];
    this.proposal = equalWeights(kernels, p);
  }

  public static double[] equalWeights(int kernels, double p) {
    double[] weights = new double[kernels];
    Arrays.fill(weights, 1 / StrictMath.pow(kernels, 1 / p));
    return weights;
  }

  /** Returns the weights to try next. */
  public double[] proposal() {
    return proposal;
  }

  /** Takes in the solution at the proposal, and says whether that is now the best point. */
  public boolean observe(double[] slopes, double linearPart) {
    Point point = new Point(proposal, slopes, NormBall.dot(proposal, slopes) - linearPart);
    bound.add(slopes, linearPart);
    if (best == null) {
      guessCurvature(point);
    } else {
      learnCurvature(best, point);
    }
    // Values carry the solver's own error, which must not freeze the search near its end.
    if (best == null
        || Arrays.equals(proposal, best.weights)
        || point.value >= best.value - 0.01 * tolerance * Math.abs(best.value)) {
      best = point;
    }
    proposal = ball.maximise(best.weights, best.slopes, curvature);
    return point.equals(best);
  }

  /** Proposes the best weights again, so that a closer solution can replace theirs. */
  public void revisit() {
    proposal = Objects.requireNonNull(best).weights;
  }

  /** Halves the step, for a proposal at which the machine has no solution. */
  public void retreat() {
    double[] from = Objects.requireNonNull(best).weights;
    double[] halfway = new double[from.length];
    Arrays.setAll(halfway, m -> (from[m] + proposal[m]) / 2);
    proposal = ball.normalised(halfway);
  }

  /** Returns how far the best value may be from the maximum, as a share of its size. */
  public double gap() {
    double value = Objects.requireNonNull(best).value;
    return Math.max(0, bound.value() - value) / Math.max(Math.abs(value), Double.MIN_NORMAL);
  }

  /**
   * Along each axis the curvature is at most 2 sₘ / βₘ, and far less where kernels are alike. A
   * guess that is too flat costs fewer rounds than one that is too steep.
   */
  private void guessCurvature(Point first) {
    double least = 1e-6 * Arrays.stream(first.slopes).max().orElseThrow();
    for (int m = 0; m < curvature.length; m++) {
      curvature[m][m] = 0.04 * Math.max(first.slopes[m], least) / first.weights[m];
    }
  }

  private void learnCurvature(Point from, Point to) {
    double[] step = NormBall.minus(to.weights, from.weights);
    double[] change = NormBall.minus(from.slopes, to.slopes);
    double measured = NormBall.dot(step, change);
    double expected = NormBall.dot(step, NormBall.times(curvature, step));
    if (!(expected > 0)) {
      return;
    }
    // J is mostly flatter than the model, so the whole model is flattened along with this
    // direction.
    double factor = Math.max(scaled ? 0.3 : 0.05, Math.min(1, measured / expected));
    scaled = true;
    for (double[] row : curvature) {
      Arrays.setAll(row, m -> factor * row[m]);
    }
    expected *= factor;
    double[] predicted = NormBall.times(curvature, step);
    // Powell's damping keeps the estimate positive definite where J is flat or noisy.
    double trust = measured >= 0.1 * expected ? 1 : 0.9 * expected / (expected - measured);
    Arrays.setAll(change, m -> trust * change[m] + (1 - trust) * predicted[m]);
    double damped = NormBall.dot(step, change);
    for (int m = 0; m < step.length; m++) {
      for (int n = 0; n < step.length; n++) {
        curvature[m][n] += change[m] * change[n] / damped - predicted[m] * predicted[n] / expected;
      }
    }
  }
}
