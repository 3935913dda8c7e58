package org.gramian.internal.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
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
  private final ForeignRows<T, ?, ?> products;
  private final Variables variables;
  private final Rounding rounding;
  private final WorkingSets workingSets;
  private final Ledger<T> ledger = new Ledger<>();
  private final List<Sleepers> asleep = new ArrayList<>();
  private Sleepers active = new Sleepers(new int[0], new double[0]);
  private int joined;
  private int round;

  /** A group, and the ledger's coefficients for which its residuals are right. */
  private record Sleepers(int[] variables, double[] values) {}

  /** An offer with its candidates' examples. */
  public record Offered<T>(Offer offer, List<T> examples) {}

  /**
   * Makes a shard that can follow a complete round.
   *
   * @param examples one for each of the problem's variables, which are in a random order
   */
  public Shard(
      int number, ToDoubleBiFunction<T, T> kernel, List<T> examples, Problem problem, Round first) {
    this.number = number;
    this.examples = examples;
    // Shards must agree on the kernel's values, so none may move the origin.
    this.gram = Preparation.gram(kernel, examples, Origin.FIXED);
    this.inDouble = first.inDouble();
    this.products =
        inDouble
            ? ForeignRows.of(gram, Backends.chosen().doubles())
            : ForeignRows.of(gram, Backends.chosen().floats());
    this.variables =
        new Variables(
            new Problem(
                IntStream.range(0, problem.size()).toArray(),
                problem.targets(),
                problem.lower(),
                problem.upper(),
                problem.epsilon(),
                problem.sums()));
    this.rounding = new Rounding(variables, gram);
    this.workingSets = new WorkingSets(variables, first.offered());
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
    int[] current = active.variables;
    int due = (int) Math.ceil(next.joined() * variables.size());
    if (due > joined) {
      int[] joining = IntStream.range(joined, due).toArray();
      catchUp(new Sleepers(joining, new double[0]));
      current = IntStream.concat(Arrays.stream(current), Arrays.stream(joining)).toArray();
      joined = due;
    }
    boolean audits = next.scope() == Round.Scope.AUDITS;
    if (audits) {
      asleep.forEach(this::catchUp);
      asleep.clear();
      current = IntStream.range(0, joined).toArray();
    }
    active = new Sleepers(current, ledger.values());
    Extremes own = variables.extremes(current);
    if (next.scope() == Round.Scope.SHRINKS) {
      shrink(own.with(next.extremes()));
    }
    return offer(own, audits ? audit(own.with(next.extremes())) : null);
  }

  private void catchUp(Sleepers group) {
    Ledger.Changes<T> missed = ledger.since(group.values);
    products.subtractProduct(
        missed.examples(), missed.amounts(), group.variables, variables.residuals);
  }

  private void shrink(Extremes extremes) {
    // A variable of the last working set can stay in the next, so only one at rest may leave.
    IntPredicate rests = i -> !variables.isFree(i) && variables.isSettled(i, extremes, 0);
    if (variables.count(rests, active.variables)
        >= Math.max(Arithmetic.PADDING, LEAST_SHRINKAGE * active.variables.length)) {
      asleep.add(
          new Sleepers(Arrays.stream(active.variables).filter(rests).toArray(), active.values));
      active =
          new Sleepers(
              Arrays.stream(active.variables).filter(rests.negate()).toArray(), active.values);
    }
  }

  private Offer.Audited audit(Extremes extremes) {
    Problem problem = variables.problem;
    int[] near =
        Arrays.stream(active.variables).filter(i -> !variables.isSettled(i, extremes, 0)).toArray();
    int[] sample =
        EvenSample.positions(inDouble ? 0 : near.length, AUDITED).map(k -> near[k]).toArray();
    double[] exact = problem.targets().clone();
    Ledger.Changes<T> support = ledger.since(new double[0]);
    ForeignRows.of(gram, Backend.PLAIN.doubles())
        .subtractProduct(support.examples(), support.amounts(), sample, exact);
    double[] freeRates = new double[problem.sides()];
    long[] free = new long[freeRates.length];
    for (int i : active.variables) {
      freeRates[problem.side(i)] += variables.isFree(i) ? variables.riseRate(i) : 0;
      free[problem.side(i)] += variables.isFree(i) ? 1 : 0;
    }
    return new Offer.Audited(
        Arrays.stream(sample)
            .mapToDouble(i -> Math.abs(exact[i] - variables.residuals[i]))
            .max()
            .orElse(0),
        variables.objective(),
        problem.linearPart(variables.beta),
        freeRates,
        free);
  }

  private Offered<T> offer(Extremes own, Offer.@Nullable Audited audit) {
    int[] set =
        workingSets.drawn(
            active.variables,
            IntStream.range(0, variables.problem.sides())
                .mapToDouble(side -> variables.level(side, own))
                .toArray(),
            new SplittableRandom(Round.id(number, round)));
    Offer.Candidates candidates =
        new Offer.Candidates(
            Arrays.stream(set).mapToLong(i -> Round.id(number, i)).toArray(),
            Problem.at(set, variables.beta),
            Problem.at(set, variables.residuals),
            Problem.at(set, variables.problem.lower()),
            Problem.at(set, variables.problem.upper()));
    double noise =
        gram.traits().fitsFloat() || examples.isEmpty()
            ? rounding.noise(Backend.PLAIN.floats().epsilon())
            : Double.POSITIVE_INFINITY;
    return new Offered<>(
        new Offer(candidates, own, noise, audit),
        Arrays.stream(set).mapToObj(examples::get).toList());
  }
}
