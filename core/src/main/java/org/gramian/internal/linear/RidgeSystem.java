package org.gramian.internal.linear;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Outcome;
import org.gramian.internal.solver.Shuffle;
import org.gramian.internal.solver.Solver;

/**
 * Solves (K + diag(1 / costs)) β = targets by conjugate gradients. They are preconditioned by the
 * whole Cholesky factor, and then take a step or two, or else by one of low rank.
 */
public final class RidgeSystem {
  /** Up to so many rows the whole factor takes 70 MB, and less time than trying without it. */
  public static final int SMALL = 4096;

  /** The rank that shows whether a low one will do. */
  private static final int TRIAL_RANK = 200;

  /** The whole factor takes as long as one step for so many rows. */
  private static final double ROWS_PER_STEP = 200;

  private final GramOperator.Part matrix;
  private final double[] costs;
  private final Run run;
  private final Optional<RidgeFactor> factor;
  private final UnaryOperator<double[]> preconditioner;

  /**
   * Where it stopped.
   *
   * @param gap the largest residual
   */
  public record Answer(double[] coefficients, double objective, double gap, Outcome outcome) {}

  public RidgeSystem(
      GramOperator.Part matrix,
      double[] costs,
      boolean hasRoomForFactor,
      Solver.Observer factoring,
      Run run) {
    this.matrix = matrix;
    this.costs = costs;
    this.run = run;
    LowRankFactor lowRank = new LowRankFactor(matrix, costs, run);
    boolean pays =
        costs.length <= SMALL
            || (hasRoomForFactor
                && lowRank.growTo(TRIAL_RANK).expectedSteps() > costs.length / ROWS_PER_STEP);
    this.factor =
        pays ? RidgeFactor.of(matrix, costs, shuffled(), factoring, run) : Optional.empty();
    this.preconditioner =
        factor.isPresent() ? factor.get()::solve : lowRank.growTo(LowRankFactor.MOST_RANK)::solve;
  }

  /** If the time runs out, the rows that are factorised are then a fair sample. */
  private int[] shuffled() {
    return Shuffle.drawn(costs.length, costs.length);
  }

  public Answer solve(
      double[] targets, double[] guess, double tolerance, Solver.Observer observer) {
    if (factor.filter(own -> !own.isWhole()).isPresent()) {
      double[] beta = preconditioner.apply(targets);
      return new Answer(
          beta, -Dense.dot(beta, targets) / 2, Dense.largest(targets), Outcome.TIME_LIMIT);
    }
    return new ConjugateGradients(this::times, preconditioner, targets, run, observer)
        .solve(factor.isPresent() ? preconditioner.apply(targets) : guess, tolerance);
  }

  private double[] times(double[] vector) {
    double[] product = matrix.times(vector);
    Arrays.setAll(product, i -> product[i] + vector[i] / costs[i]);
    return product;
  }
}
