package org.gramian.internal.solver;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.gramian.internal.gram.Traits;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Run;

/**
 * The outer level for a problem whose rows are in {@link Shard}s. In each round they offer some
 * violators, {@link Solver} solves for those, and all shards hear what moved. It holds only the
 * rows that have moved, and from those any shard can be rebuilt.
 */
public final class Coordinator<T> {
  private static final double AIM = 0.75;
  private static final double ROUND_REDUCTION = 0.05;

  /** With more noise than this share of the first gap, float would solve another problem. */
  private static final double MOST_NOISE = 0.01;

  private final ToDoubleBiFunction<T, T> kernel;
  private final Shards<T> shards;
  private final Settings settings;
  private final Run run;
  private final Ledger<T> ledger = new Ledger<>();
  private double[] told = {};
  private Extremes extremes = Extremes.of(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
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

  /** How to solve. Each shard offers {@code offered} variables a round. */
  public record Settings(double epsilon, double tolerance, int offered, int mostRounds) {}

  /** A solution, by its support vectors. */
  public record Result<T>(
      List<T> support,
      double[] coefficients,
      double bias,
      double objective,
      double gap,
      Outcome outcome) {}

  public Coordinator(
      ToDoubleBiFunction<T, T> kernel, Shards<T> shards, Settings settings, Run run) {
    this.kernel = kernel;
    this.shards = shards;
    this.settings = settings;
    this.run = run;
  }

  public Result<T> solve(Solver.Observer observer) {
    List<Shard.Offered<T>> offers = exchange(false);
    double firstGap = extremes.gap();
    double goal = AIM * settings.tolerance();
    boolean stuck = false;
    while (true) {
      double noise =
          Math.sqrt(offers.stream().mapToDouble(one -> Math.pow(one.offer().noise(), 2)).sum());
      inDouble |= noise > MOST_NOISE * firstGap || !Traits.inFloatRange(1 + firstGap);
      if (extremes.gap() <= goal || stuck || isSpent()) {
        offers = exchange(true);
        // Both ends of the gap may err, each by more than any in the sample.
        double uncertainty = 4 * audits(offers).mapToDouble(Offer.Audited::error).max().orElse(0);
        double gap = extremes.gap() + uncertainty;
        if (gap <= settings.tolerance() || isSpent() || (stuck && inDouble)) {
          return result(
              offers,
              gap,
              gap <= settings.tolerance()
                  ? Outcome.CONVERGED
                  : stuck ? Outcome.IMPRECISE : Outcome.STEP_LIMIT);
        }
        inDouble |= stuck || uncertainty > settings.tolerance() * AIM;
        goal = AIM * (settings.tolerance() - (inDouble ? 0 : uncertainty));
      }
      observer.progress(
          extremes.gap() <= goal
              ? 1
              : Math.max(0, Math.log(firstGap / extremes.gap()) / Math.log(firstGap / goal)),
          extremes.gap());
      steps +=
          new OfferedSet<>(offers, settings.epsilon(), extremes.middle(0))
              .solve(kernel, Math.max(ROUND_REDUCTION * extremes.gap(), goal / 2), run, ledger);
      stuck = extremes.gap() > goal && Arrays.equals(told, ledger.values());
      offers = exchange(false);
    }
  }

  private boolean isSpent() {
    return rounds >= settings.mostRounds() || steps >= Pace.mostSteps(told.length);
  }

  private List<Shard.Offered<T>> exchange(boolean audits) {
    Interrupts.check();
    List<Shard.Offered<T>> offers =
        tell(told, audits).or(() -> tell(new double[0], audits)).orElseThrow();
    told = ledger.values();
    rounds++;
    extremes =
        Extremes.of(
            offers.stream().mapToDouble(one -> one.offer().top()).max().orElseThrow(),
            offers.stream().mapToDouble(one -> one.offer().bottom()).min().orElseThrow());
    return offers;
  }

  private Optional<List<Shard.Offered<T>>> tell(double[] known, boolean audits) {
    Ledger.Changes<T> changes = ledger.since(known);
    Round round =
        new Round(
            rounds,
            changes.ids(),
            ledger.valuesOf(changes.ids()),
            known.length == 0,
            extremes.tops()[0],
            extremes.bottoms()[0],
            audits,
            inDouble,
            settings.offered());
    return shards.advance(round, changes.examples());
  }

  private static <T> Stream<Offer.Audited> audits(List<Shard.Offered<T>> offers) {
    return offers.stream().map(one -> Objects.requireNonNull(one.offer().audit()));
  }

  private Result<T> result(List<Shard.Offered<T>> offers, double gap, Outcome outcome) {
    long free = audits(offers).mapToLong(Offer.Audited::free).sum();
    double bias =
        free > 0
            ? audits(offers).mapToDouble(Offer.Audited::freeRates).sum() / (double) free
            : extremes.middle(0);
    Ledger.Changes<T> support = ledger.since(new double[0]);
    return new Result<>(
        support.examples(),
        support.amounts(),
        bias,
        audits(offers).mapToDouble(Offer.Audited::objective).sum(),
        gap,
        outcome);
  }
}
