package org.gramian.internal.approximate;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.solver.Outcome;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.solver.Solver;

/**
 * The dual solver for features in memory (Hsieh, Chang, Lin, Keerthi and Sundararajan, 2008). The
 * bias is the multiplier of Σ β = 0: it acts as one more feature, and moves on after each sweep.
 */
public final class CoordinateDescent {
  /** Between audits, the rows that are swept must close this much of the gap. */
  private static final double AUDIT_REDUCTION = 0.1;

  /** Rows leave the sweeps if they are this share of the worst violation away from moving. */
  private static final double SETTLED = 0.25;

  private final Problem problem;
  private final double[] centre;
  private final float[][] rows;
  private final double[] squares;
  private final double biasSquare;
  private final double[] beta;
  private final float[] weights;
  private final int[] active;
  private final SplittableRandom random = new SplittableRandom(0);
  private int activeCount;
  private double bias;
  private double sum;
  private double worstViolation = Double.POSITIVE_INFINITY;
  private long visitsLeft;

  public CoordinateDescent(FeatureRows features, Problem problem) {
    this.problem = problem;
    this.centre = features.centre();
    this.rows =
        Arrays.stream(problem.examples())
            .mapToObj(example -> features.rows()[example])
            .toArray(float[][]::new);
    this.squares = Arrays.stream(rows).mapToDouble(row -> FeatureRows.dot(row, row)).toArray();
    double meanSquare = Arrays.stream(squares).average().orElse(0);
    this.biasSquare = meanSquare > 0 ? meanSquare / 10 : 1;
    this.beta = new double[rows.length];
    this.weights = new float[centre.length];
    this.active = new int[rows.length];
    this.bias = Arrays.stream(problem.targets()).average().orElse(0);
    // By then it has taken about as long as Newton's method would.
    this.visitsLeft = 100L * rows.length + 10L * centre.length * centre.length;
  }

  /** Ends at the step limit on a problem that is too ill-conditioned for this method. */
  public Estimate solve(double tolerance, DoubleSupplier secondsLeft, Solver.Observer observer) {
    double first = 0;
    while (true) {
      Totals totals = audit();
      double primal = FeatureRows.dot(weights, weights) / 2 + totals.loss;
      double dual = totals.dual(UnaryOperator.identity(), true);
      first = first == 0 ? primal : first;
      double gap = Estimate.gap(primal, dual, first);
      observer.progress(Estimate.progress(gap, tolerance), gap);
      if (gap <= tolerance || visitsLeft <= 0 || secondsLeft.getAsDouble() <= 0) {
        return new Estimate(
            uncentred(),
            dual,
            gap,
            gap <= tolerance
                ? Outcome.CONVERGED
                : visitsLeft <= 0 ? Outcome.STEP_LIMIT : Outcome.TIME_LIMIT);
      }
      double goal = Math.max(AUDIT_REDUCTION * gap, tolerance / 2);
      long auditDue = visitsLeft - 10L * rows.length;
      double slack;
      do {
        slack = sweep();
      } while (slack > goal * Math.min(primal, Math.max(dual, primal / 10))
          && visitsLeft > auditDue
          && secondsLeft.getAsDouble() > 0);
    }
  }

  private double[] uncentred() {
    double[] plane = Estimate.constant(weights.length, 1, bias);
    for (int f = 0; f < weights.length; f++) {
      plane[f] = weights[f];
      plane[weights.length] -= weights[f] * centre[f];
    }
    return plane;
  }

  /**
   * Renews the weights from β, looks at every row, and chooses those that the sweeps will visit.
   */
  private Totals audit() {
    Totals totals = new Totals(weights.length);
    for (int row = 0; row < rows.length; row++) {
      if (beta[row] != 0) {
        FeatureRows.addMultiple(beta[row], rows[row], totals.pull(beta[row]));
      }
    }
    double[] pull = totals.wholePull();
    boolean isZero = true;
    for (int f = 0; f < weights.length; f++) {
      weights[f] = (float) pull[f];
      isZero &= weights[f] == 0;
    }
    activeCount = 0;
    for (int row = 0; row < rows.length; row++) {
      double residual = isZero ? problem.targets()[row] - bias : residual(row);
      totals.count(problem, row, Loss.HINGE, residual, beta[row]);
      if (violation(row, residual) > -SETTLED * worstViolation) {
        active[activeCount++] = row;
      }
    }
    visitsLeft -= rows.length;
    return totals;
  }

  /**
   * Visits the active rows in random order, and returns the share of the gap that it met in them.
   */
  private double sweep() {
    Interrupts.check();
    Shuffle.inPlace(active, activeCount, random);
    double slack = 0;
    double worst = 0;
    int kept = 0;
    for (int k = 0; k < activeCount; k++) {
      int row = active[k];
      double residual = residual(row);
      double violation = violation(row, residual);
      if (violation > -SETTLED * worstViolation) {
        active[kept++] = row;
      }
      if (violation > 0) {
        worst = Math.max(worst, violation);
        slack +=
            Loss.HINGE.of(problem, row, residual)
                - beta[row] * residual
                + problem.epsilon() * Math.abs(beta[row]);
        move(row, residual);
      }
    }
    visitsLeft -= activeCount + 1;
    activeCount = kept;
    worstViolation = worst;
    bias += biasSquare * sum;
    return slack;
  }

  private double residual(int row) {
    return problem.targets()[row] - bias - FeatureRows.dot(rows[row], weights);
  }

  /** Returns the rate at which a move of this row would lower the objective. */
  private double violation(int row, double residual) {
    double epsilon = problem.epsilon();
    double up =
        beta[row] < problem.upper()[row]
            ? residual + (beta[row] < 0 ? epsilon : -epsilon)
            : Double.NEGATIVE_INFINITY;
    double down =
        beta[row] > problem.lower()[row]
            ? -residual + (beta[row] > 0 ? epsilon : -epsilon)
            : Double.NEGATIVE_INFINITY;
    return Math.max(up, down);
  }

  private void move(int row, double residual) {
    double curvature = squares[row] + biasSquare;
    double free = beta[row] + residual / curvature;
    double shrunk =
        Math.copySign(Math.max(0, Math.abs(free) - problem.epsilon() / curvature), free);
    double next = Math.max(problem.lower()[row], Math.min(shrunk, problem.upper()[row]));
    double change = next - beta[row];
    beta[row] = next;
    sum += change;
    bias += biasSquare * change;
    FeatureRows.addMultiple((float) change, rows[row], weights);
  }
}
