package org.gramian.internal.solver;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.gram.Traits;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Run;

/**
 * The outer level for a problem whose rows are in {@link Shard}s. In each round they offer some
 * violators, {@link Solver} solves for those, and all shards hear what moved. It holds only the
 * rows that have moved, and from those any shard can be rebuilt. Rows join a few in each round, so
 * that the machine is nearly right when each comes and moves it just once. A problem whose sums are
 * not zero starts from zero too, and its working sets fill them.
 */
public final class Coordinator<T> {
  private static final double AIM = 0.75;
  private static final double ROUND_REDUCTION = 0.3;

  /**
   * So many working sets of rows join in each round, which about keeps the next set full of
   * violators.
   */
  private static final double JOINING = 1.3;

  /** About the share of the time that has passed when all rows have joined. */
  private static final double JOINING_TIME = 0.7;

  /** With more noise than this share of the first gap, float would solve another problem. */
  private static final double MOST_NOISE = 0.01;

  /** A sum that lacks less than this share of itself is reached. */
  private static final double FILLED = 1e-10;

  private final ToDoubleBiFunction<T, T> kernel;
  private final Shards<T> shards;
  private final Settings settings;
  private final Run run;
  private final Ledger<T> ledger = new Ledger<>();
  private double[] told = {};
  private Extremes extremes;
  private double joined = 1;
  private boolean inDouble;
  private int rounds;
  private long steps;

  /** The way to all shards. */
  @FunctionalInterface
  public interface Shards<T> {
    /**
     * Returns nothing if a shard cannot follow the round, which never happens for a complete one.
     */
    Optional<List<Shard.Offered<T>>> advance(Round round, List<T> moved);
  }

  /**
   * What to solve, and how.
   *
   * @param sums the whole problem's
   * @param offered how many variables each shard offers a round
   * @param setShare the size of a working set, as a share of the rows
   */
  public record Settings(
      double epsilon,
      double[] sums,
      double tolerance,
      int offered,
      double setShare,
      int mostRounds,
      long cacheBytes) {}

  /**
   * A solution, by its support vectors.
   *
   * @param epsilon as in a {@link Solution}
   * @param shortfall how far below zero a row may be that can still rise
   */
  public record Result<T>(
      long[] ids,
      List<T> support,
      double[] coefficients,
      double bias,
      double epsilon,
      double objective,
      double linearPart,
      double shortfall,
      double gap,
      Outcome outcome) {}

  /** Takes any solution of the same problem under another kernel. */
  public Coordinator(
      ToDoubleBiFunction<T, T> kernel,
      Shards<T> shards,
      Settings settings,
      Optional<Result<T>> start,
      Run run) {
    this.kernel = kernel;
    this.shards = shards;
    this.settings = settings;
    this.run = run;
    this.extremes =
        Extremes.of(settings.sums.length, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
    start.ifPresent(
        earlier ->
            IntStream.range(0, earlier.ids.length)
                .forEach(
                    k ->
                        ledger.set(
                            earlier.ids[k], earlier.support.get(k), earlier.coefficients[k])));
    joined = start.isEmpty() ? Math.min(1, settings.setShare) : 1;
  }

  public Result<T> solve(Solver.Observer observer) {
    List<Shard.Offered<T>> offers = exchange(false);
    double firstGap = settings.sums[0] == 0 ? extremes.gap() : Math.max(1, extremes.gap());
    double goal = AIM * settings.tolerance();
    boolean stuck = false;
    while (true) {
      // The first rows may have just one class, and so no gap.
      firstGap = firstGap > 0 ? firstGap : extremes.gap();
      double noise =
          Math.sqrt(offers.stream().mapToDouble(one -> Math.pow(one.offer().noise(), 2)).sum());
      inDouble |=
          noise > MOST_NOISE * Math.max(firstGap, goal) || !Traits.inFloatRange(1 + firstGap);
      if ((joined == 1 && ((isFilled() && extremes.gap() <= goal) || stuck)) || isSpent()) {
        joined = 1;
        offers = exchange(true);
        // Both ends of the gap may err, each by more than any in the sample.
        double uncertainty = 4 * audits(offers).mapToDouble(Offer.Audited::error).max().orElse(0);
        boolean converged =
            extremes.gap() + uncertainty <= settings.tolerance()
                && (isFilled() || (stuck && inDouble));
        if (converged || isSpent() || (stuck && inDouble)) {
          return result(
              offers,
              uncertainty,
              converged ? Outcome.CONVERGED : stuck ? Outcome.IMPRECISE : Outcome.STEP_LIMIT);
        }
        inDouble |= stuck || uncertainty > settings.tolerance() * AIM;
        goal = AIM * (settings.tolerance() - (inDouble ? 0 : uncertainty));
      }

      observer.progress(joined * joined * JOINING_TIME, extremes.gap());
      steps +=
          new OfferedSet<>(offers, settings.epsilon(), extremes.middle(0), lacking())
              .solve(
                  kernel,
                  Math.max(
                      ROUND_REDUCTION * Math.max(extremes.gap(), isFilled() ? 0 : firstGap),
                      goal / 2),
                  run,
                  settings.cacheBytes,
                  ledger);
      stuck =
          (extremes.gap() > goal || !isFilled())
              && Arrays.equals(told, ledger.values())
              && joined == 1;
      joined = Math.min(1, joined + JOINING * settings.setShare);
      offers = exchange(false);
    }
  }

  /** Returns what each side's sum lacks of the part that the rows so far are to have. */
  private double[] lacking() {
    double[] wanted = Dense.times(joined, settings.sums);
    double[] lacking = wanted.clone();
    for (double value : wanted[0] == 0 ? new double[0] : ledger.values()) {
      lacking[value < 0 ? 1 : 0] -= value;
    }
    Arrays.setAll(lacking, side -> lacking[side] / wanted[side] > FILLED ? lacking[side] : 0);
    return lacking;
  }

  private boolean isFilled() {
    return Dense.largest(lacking()) == 0;
  }

  private boolean isSpent() {
    return rounds >= settings.mostRounds() || steps >= Pace.mostSteps(told.length);
  }

  private List<Shard.Offered<T>> exchange(boolean audits) {
    Interrupts.check();
    Round.Scope scope =
        audits
            ? Round.Scope.AUDITS
            : isFilled() && joined == 1 ? Round.Scope.SHRINKS : Round.Scope.STAYS;
    List<Shard.Offered<T>> offers =
        tell(told, scope).or(() -> tell(new double[0], scope)).orElseThrow();
    told = ledger.values();
    rounds++;
    extremes =
        offers.stream().map(one -> one.offer().extremes()).reduce(Extremes::with).orElseThrow();
    return offers;
  }

  private Optional<List<Shard.Offered<T>>> tell(double[] known, Round.Scope scope) {
    Ledger.Changes<T> changes = ledger.since(known);
    Round round =
        new Round(
            rounds,
            changes.ids(),
            ledger.valuesOf(changes.ids()),
            known.length == 0,
            extremes,
            joined,
            scope,
            inDouble,
            settings.offered());
    return shards.advance(round, changes.examples());
  }

  private static <T> Stream<Offer.Audited> audits(List<Shard.Offered<T>> offers) {
    return offers.stream().map(one -> Objects.requireNonNull(one.offer().audit()));
  }

  private double level(List<Shard.Offered<T>> offers, int side) {
    long free = audits(offers).mapToLong(audit -> audit.free()[side]).sum();
    return free > 0
        ? audits(offers).mapToDouble(audit -> audit.freeRates()[side]).sum() / (double) free
        : extremes.middle(side);
  }

  private Result<T> result(List<Shard.Offered<T>> offers, double uncertainty, Outcome outcome) {
    double above = level(offers, 0);
    double below = level(offers, settings.sums.length - 1);
    Ledger.Changes<T> support = ledger.since(new double[0]);
    return new Result<>(
        support.ids(),
        support.examples(),
        support.amounts(),
        (above + below) / 2,
        (above - below) / 2,
        audits(offers).mapToDouble(Offer.Audited::objective).sum(),
        audits(offers).mapToDouble(Offer.Audited::linearPart).sum(),
        Math.max(0, extremes.tops()[0] - above + uncertainty / 2),
        extremes.gap() + uncertainty,
        outcome);
  }
}
