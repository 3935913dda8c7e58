package org.gramian.internal.approximate;

import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;
import org.gramian.internal.solver.Outcome;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.solver.Solver;
import org.gramian.internal.solver.Sweeps;

/** {@link Sweeps} over Nyström features in memory, until the duality gap closes. */
public final class CoordinateDescent implements Sweeps.Weights {
  /** Between audits, the rows that are swept must close this much of the gap. */
  private static final double AUDIT_REDUCTION = 0.1;

  private final Problem problem;
  private final double[] centre;
  private final float[][] rows;
  private final double[] beta;
  private final float[] weights;
  private final Sweeps sweeps;
  private final long mostVisits;

  public CoordinateDescent(FeatureRows features, Problem problem) {
    this.problem = problem;
    this.centre = features.centre();
    this.rows =
        Arrays.stream(problem.examples())
            .mapToObj(example -> features.rows()[example])
            .toArray(float[][]::new);
    double[] squares = Arrays.stream(rows).mapToDouble(row -> FeatureRows.dot(row, row)).toArray();
    double meanSquare = Arrays.stream(squares).average().orElse(0);
    this.beta = new double[rows.length];
    this.weights = new float[centre.length];
    this.sweeps =
        new Sweeps(
            problem,
            this,
            squares,
            meanSquare > 0 ? meanSquare : 10,
            beta,
            Arrays.stream(problem.targets()).average().orElse(0));
    // By then it has taken about as long as Newton's method would.
    this.mostVisits = 100L * rows.length + 10L * centre.length * centre.length;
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
      boolean spent = sweeps.visits() >= mostVisits;
      if (gap <= tolerance || spent || secondsLeft.getAsDouble() <= 0) {
        return new Estimate(
            uncentred(),
            dual,
            gap,
            gap <= tolerance ? Outcome.CONVERGED : spent ? Outcome.STEP_LIMIT : Outcome.TIME_LIMIT);
      }
      double goal = Math.max(AUDIT_REDUCTION * gap, tolerance / 2);
      long auditDue = sweeps.visits() + 10L * rows.length;
      double slack;
      do {
        slack = sweeps.sweep();
      } while (slack > goal * Math.min(primal, Math.max(dual, primal / 10))
          && sweeps.visits() < auditDue
          && secondsLeft.getAsDouble() > 0);
    }
  }

  private double[] uncentred() {
    double[] plane = Estimate.constant(weights.length, 1, sweeps.bias());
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
    for (int f = 0; f < weights.length; f++) {
      weights[f] = (float) pull[f];
    }
    boolean unmoved = sweeps.visits() == 0;
    sweeps.choose(
        row -> {
          double residual = unmoved ? problem.targets()[row] - sweeps.bias() : sweeps.residual(row);
          totals.count(problem, row, Loss.HINGE, residual, beta[row]);
          return residual;
        });
    return totals;
  }

  @Override
  public double dot(int row) {
    return FeatureRows.dot(rows[row], weights);
  }

  @Override
  public void add(int row, double factor) {
    FeatureRows.addMultiple((float) factor, rows[row], weights);
  }
}
