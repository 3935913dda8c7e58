package org.gramian.internal.solver;

import java.util.Arrays;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.block.KernelMatrix;
import org.gramian.internal.run.Workers;
import org.jspecify.annotations.Nullable;

/**
 * The second-order finish of one problem: when it pays, and its rounds of {@link Pivoting}. Times
 * are estimates from counts, in nanoseconds, so that every machine decides alike.
 */
final class Finish {
  /** The tableau of so many takes 25 MB. */
  private static final int LARGEST_BASIS = 2500;

  /** On fewer variables, even all the steps that are allowed take only a second or so. */
  private static final int LEAST_VARIABLES = 16;

  private static final int PIVOTS_PER_FREE = 3;

  /** What a pivot counts for against the step limit. */
  private static final long STEPS_PER_PIVOT = 100;

  /** A round leaves violations of this share of the gap. */
  private static final double ROUND_REDUCTION = 0.04;

  /** Shares of the diagonal. Each is tried once the one before it has failed. */
  private static final double[] RIDGES = {1e-9, 1e-7, 1e-5};

  /** A share of the objective that rounding can account for. */
  private static final double NEGLIGIBLE = 1e-12;

  /** After so many rounds that lower neither the gap nor the objective, pair steps go on. */
  private static final int PATIENCE = 50;

  private final Variables variables;
  private final Rounding rounding;
  private final Pace pace;
  private final Workers workers;
  private final SplittableRandom random = new SplittableRandom(0);
  private @Nullable Pivoting pivoting;
  private int[] lastBasis = {};
  private boolean begun;
  private int failures;
  private double lowestGap = Double.POSITIVE_INFINITY;
  private int idleRounds;

  Finish(Variables variables, Rounding rounding, Pace pace, Workers workers) {
    this.variables = variables;
    this.rounding = rounding;
    this.pace = pace;
    this.workers = workers;
  }

  boolean isOn() {
    return begun && failures < RIDGES.length;
  }

  /**
   * Begins if it would be over within this time.
   *
   * @param rank no basis can be larger
   * @param productNanos the time to pass the moves of the free variables on to the others
   */
  void beginIfWithin(double nanos, int free, int rank, double productNanos) {
    int basis = Math.min(free, rank);
    double places = basis + candidates(basis);
    double pivots = (double) PIVOTS_PER_FREE * free;
    double rounds = 10 + 2 * pivots / candidates(basis);
    begun |=
        variables.size() >= LEAST_VARIABLES
            && basis <= LARGEST_BASIS
            && pivots * places * (40 + 0.1 * places) + rounds * productNanos < nanos;
  }

  /** One more column goes with them, and fills the last vector. */
  private static int candidates(int basis) {
    return Math.max(63, Math.min(basis / 4, 255) | 31);
  }

  /** Runs one round over a matrix in double. One that rounding has spoilt is undone. */
  void round(
      KernelMatrix<?> matrix, WorkingSets sets, ActiveSet active, Extremes extremes, double goal) {
    boolean fresh = pivoting == null;
    Pivoting method = Objects.requireNonNullElseGet(pivoting, () -> start(matrix));
    double threshold = Math.max(ROUND_REDUCTION * extremes.gap(), 0.4 * goal);
    int[] known = fresh ? stillFree(active) : method.basis();
    int[] drawn =
        sets.beside(known, active.members(), extremes, candidates(known.length), threshold, random);
    Runnable undo = variables.undoFor(active.members());
    double before = variables.objective();
    Variables.Moves moves =
        method.solve(
            fresh ? IntStream.concat(Arrays.stream(known), Arrays.stream(drawn)).toArray() : drawn,
            extremes,
            threshold);
    double gain = gain(moves, active);
    boolean spoilt = !(gain >= -NEGLIGIBLE * Math.abs(before)) || !keepsSums(moves);
    if (spoilt) {
      undo.run();
    }
    pace.count(STEPS_PER_PIVOT * (1 + method.steps() + known.length / 10));
    lastBasis = known;
    pivoting = spoilt || !method.isSound() ? null : method;
    // Errors build up in a tableau, so only a fresh one that fails shows the ridge to be too low.
    failures += fresh && pivoting == null ? 1 : 0;
    boolean lower = extremes.gap() < 0.9 * lowestGap;
    lowestGap = lower ? extremes.gap() : lowestGap;
    idleRounds = lower || (!spoilt && gain > NEGLIGIBLE * Math.abs(before)) ? 0 : idleRounds + 1;
    if (known.length > LARGEST_BASIS || idleRounds > PATIENCE) {
      failures = RIDGES.length;
    }
  }

  private Pivoting start(KernelMatrix<?> matrix) {
    double ridge = RIDGES[failures];
    double typical = rounding.typicalDiagonal();
    return new Pivoting(
        variables, matrix, i -> ridge * Math.max(typical, rounding.diagonal(i)), workers);
  }

  /** Returns those of the last basis that a new tableau should hold from the start. */
  private int[] stillFree(ActiveSet active) {
    return Arrays.stream(lastBasis)
        .filter(i -> variables.isFree(i) && Arrays.binarySearch(active.members(), i) >= 0)
        .toArray();
  }

  /** Passes moves on to the residuals, and returns how much they have lowered the objective. */
  private double gain(Variables.Moves moves, ActiveSet active) {
    int[] moved = moves.variables();
    double[] before = Arrays.stream(moved).mapToDouble(i -> variables.residuals[i]).toArray();
    active.apply(moves);
    double gain = 0;
    for (int k = 0; k < moved.length; k++) {
      double amount = moves.amounts()[k];
      double beta = variables.beta[moved[k]];
      gain +=
          amount * (before[k] + variables.residuals[moved[k]]) / 2
              - variables.problem.epsilon() * (Math.abs(beta) - Math.abs(beta - amount));
    }
    return gain;
  }

  private boolean keepsSums(Variables.Moves moves) {
    double[] sums = new double[variables.problem.sides()];
    double size = 0;
    for (int k = 0; k < moves.variables().length; k++) {
      sums[variables.problem.side(moves.variables()[k])] += moves.amounts()[k];
      size += Math.abs(moves.amounts()[k]) + Math.abs(variables.beta[moves.variables()[k]]);
    }
    return Dense.largest(sums) <= 1e-14 * size;
  }
}
