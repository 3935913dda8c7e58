package org.gramian.internal.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleBiFunction;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.block.ForeignRows;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.jspecify.annotations.Nullable;

/**
 * Some rows of a problem that is spread over machines, with their residuals. Of other rows it knows
 * only those that have moved. It shrinks as {@link ActiveSet} does.
 */
public final class Shard<T> {
  private static final double LEAST_SHRINKAGE = 0.2;
  private static final int AUDITED = 64;

  private final int number;
  private final List<T> examples;
  private final Gram<T> gram;
  private final boolean inDouble;
  private final Variables variables;
  private final Rounding rounding;
  private final WorkingSets workingSets;
  private final Ledger<T> ledger = new Ledger<>();
  private final List<Sleepers> asleep = new ArrayList<>();
  private Sleepers active;
  private int round;

  /** A group, and the ledger's coefficients for which its residuals are right. */
  private record Sleepers(int[] variables, double[] values) {}

  /** An offer with its candidates' examples. */
  public record Offered<T>(Offer offer, List<T> examples) {}

  /**
   * Makes a shard that can follow a complete round.
   *
   * @param problem has one variable for each example, in their order
   */
  public Shard(
      int number, ToDoubleBiFunction<T, T> kernel, List<T> examples, Problem problem, Round first) {
    this.number = number;
    this.examples = examples;
    // Shards must agree on the kernel's values, so none may move the origin.
    this.gram = Preparation.gram(kernel, examples, Origin.FIXED);
    this.inDouble = first.inDouble();
    this.variables = new Variables(problem);
    this.rounding = new Rounding(variables, gram);
    this.workingSets = new WorkingSets(variables, first.offered());
    this.active = new Sleepers(variables.all(), new double[0]);
    this.round = first.number();
  }

  /** Says whether it has seen all the rounds before this one. Seeing one twice does no harm. */
  public boolean follows(Round next) {
    // A complete round does not name the variables that have just gone back to zero.
    return next.inDouble() == inDouble
        && (next.number() == round
            || (next.number() == round + 1 && (!next.complete() || ledger.values().length == 0)));
  }

  public Offered<T> advance(Round next, List<T> moved) {
    round = next.number();
    for (int k = 0; k < next.ids().length; k++) {
      long id = next.ids()[k];
      ledger.set(id, moved.get(k), next.values()[k]);
      if (id == Round.id(number, (int) id)) {
        variables.set((int) id, next.values()[k]);
      }
    }
    catchUp(active);
    if (next.audits()) {
      asleep.forEach(this::catchUp);
      asleep.clear();
    }
    active = new Sleepers(next.audits() ? variables.all() : active.variables, ledger.values());
    Extremes own = variables.extremes(active.variables);
    Extremes all =
        Extremes.of(Math.max(next.top(), own.tops()[0]), Math.min(next.bottom(), own.bottoms()[0]));
    if (!next.audits()) {
      shrink(all);
    }
    return offer(own, next.audits() ? audit(all) : null);
  }

  private void catchUp(Sleepers group) {
    Ledger.Changes<T> missed = ledger.since(group.values);
    Arithmetic<?> arithmetic = inDouble ? Backends.chosen().doubles() : Backends.chosen().floats();
    subtract(arithmetic, missed, group.variables, variables.residuals);
  }

  private <A> void subtract(
      Arithmetic<A> arithmetic, Ledger.Changes<T> changes, int[] columns, double[] target) {
    if (!changes.examples().isEmpty()) {
      ForeignRows.subtractProduct(
          gram.tiler(arithmetic),
          arithmetic,
          gram.traits().panelWidth(),
          changes.examples(),
          changes.amounts(),
          columns,
          target);
    }
  }

  private void shrink(Extremes extremes) {
    // A variable of the last working set can stay in the next, so only one at rest may leave.
    IntPredicate rests = i -> !variables.isFree(i) && variables.isSettled(i, extremes, 0);
    int[] leaving = Arrays.stream(active.variables).filter(rests).toArray();
    if (leaving.length >= Math.max(Arithmetic.PADDING, LEAST_SHRINKAGE * active.variables.length)) {
      asleep.add(new Sleepers(leaving, active.values));
      active =
          new Sleepers(
              Arrays.stream(active.variables).filter(rests.negate()).toArray(), active.values);
    }
  }

  private Offer.Audited audit(Extremes extremes) {
    int[] near =
        Arrays.stream(variables.all()).filter(i -> !variables.isSettled(i, extremes, 0)).toArray();
    int[] sample =
        EvenSample.positions(inDouble ? 0 : near.length, AUDITED).map(k -> near[k]).toArray();
    double[] exact = variables.problem.targets().clone();
    if (sample.length > 0) {
      subtract(Backend.PLAIN.doubles(), ledger.since(new double[0]), sample, exact);
    }
    DoubleSummaryStatistics free =
        Arrays.stream(variables.all())
            .filter(variables::isFree)
            .mapToDouble(variables::riseRate)
            .summaryStatistics();
    return new Offer.Audited(
        Arrays.stream(sample)
            .mapToDouble(i -> Math.abs(exact[i] - variables.residuals[i]))
            .max()
            .orElse(0),
        variables.objective(),
        free.getSum(),
        free.getCount());
  }

  private Offered<T> offer(Extremes own, Offer.@Nullable Audited audit) {
    int[] set =
        workingSets.drawn(
            active.variables,
            variables.level(0, own),
            new SplittableRandom(Round.id(number, round)));
    Offer.Candidates candidates =
        new Offer.Candidates(
            Arrays.stream(set).mapToLong(i -> Round.id(number, i)).toArray(),
            at(set, variables.beta),
            at(set, variables.residuals),
            at(set, variables.problem.lower()),
            at(set, variables.problem.upper()));
    double noise =
        gram.traits().fitsFloat() || examples.isEmpty()
            ? rounding.noise(Backend.PLAIN.floats().epsilon())
            : Double.POSITIVE_INFINITY;
    return new Offered<>(
        new Offer(candidates, own.tops()[0], own.bottoms()[0], noise, audit),
        Arrays.stream(set).mapToObj(examples::get).toList());
  }

  private static double[] at(int[] places, double[] values) {
    return Arrays.stream(places).mapToDouble(i -> values[i]).toArray();
  }
}
