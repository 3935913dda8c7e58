package org.gramian.internal.solver;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.run.Run;

/**
 * The working set that the shards' offers make, as a problem in the changes of its variables. Each
 * keeps to one side of zero for the round, so that ε is only a shift of its target.
 */
final class OfferedSet<T> {
  /**
   * Sums take up at most this share of the room that a set has, so that there is a choice of rows.
   */
  private static final double FILLING = 0.5;

  private final List<T> examples;
  private final long[] ids;
  private final double[] values;
  private final double[] floors;
  private final double[] ceilings;
  private final Problem problem;

  /**
   * Takes a guess at the bias, which tells a variable at zero which way to go.
   *
   * @param lacking what each side's sum has yet to grow by
   */
  OfferedSet(List<Shard.Offered<T>> offers, double epsilon, double level, double[] lacking) {
    examples = offers.stream().flatMap(one -> one.examples().stream()).toList();
    ids =
        offers.stream()
            .flatMapToLong(one -> Arrays.stream(one.offer().candidates().ids()))
            .toArray();
    values = joined(offers, Offer.Candidates::values);
    floors = joined(offers, Offer.Candidates::lower);
    ceilings = joined(offers, Offer.Candidates::upper);
    BitSet secondSide = Problem.marked(lacking.length == 2 ? ids.length : 0, k -> floors[k] < 0);
    double[] targets = joined(offers, Offer.Candidates::residuals);
    double[] lower = new double[ids.length];
    double[] upper = new double[ids.length];
    double[] room = new double[lacking.length];
    for (int k = 0; k < ids.length; k++) {
      if (epsilon > 0) {
        boolean above = values[k] > 0 || (values[k] == 0 && targets[k] > level);
        (above ? floors : ceilings)[k] = 0;
        targets[k] += above ? -epsilon : epsilon;
      }
      lower[k] = floors[k] - values[k];
      upper[k] = ceilings[k] - values[k];
      room[secondSide.get(k) ? 1 : 0] += secondSide.get(k) ? lower[k] : upper[k];
    }
    double share =
        IntStream.range(0, room.length)
            .filter(side -> lacking[side] != 0 && room[side] != 0)
            .mapToDouble(side -> FILLING * room[side] / lacking[side])
            .reduce(1, Math::min);
    problem =
        new Problem(
            IntStream.range(0, ids.length).toArray(),
            targets,
            lower,
            upper,
            0,
            IntStream.range(0, room.length)
                .mapToDouble(side -> room[side] == 0 ? 0 : share * lacking[side])
                .toArray(),
            secondSide);
  }

  private static <T> double[] joined(
      List<Shard.Offered<T>> offers, Function<Offer.Candidates, double[]> part) {
    return offers.stream()
        .flatMapToDouble(one -> Arrays.stream(part.apply(one.offer().candidates())))
        .toArray();
  }

  /** Solves it to a gap, enters the new coefficients, and returns the steps that took. */
  long solve(
      ToDoubleBiFunction<T, T> kernel, double gap, Run run, long cacheBytes, Ledger<T> ledger) {
    // The origin may move only if the changes sum to zero.
    Gram<T> gram =
        Preparation.gram(
            kernel,
            examples,
            Arrays.stream(problem.sums()).sum() == 0 ? Origin.FREE : Origin.FIXED);
    Solution solution =
        new Solver(gram, Backends.chosen(), run.workers(), gap)
            .solve(
                problem,
                new double[ids.length],
                new Solver.Allowance(cacheBytes, run::secondsLeft, true),
                (fraction, reached) -> {});
    double[] changes = solution.coefficients();
    for (int k = 0; k < ids.length; k++) {
      if (changes[k] != 0) {
        ledger.set(ids[k], examples.get(k), snapped(values[k], changes[k], floors[k], ceilings[k]));
      }
    }
    return solution.steps();
  }

  /** A sum is rounded, and a variable that went to its bound must land on it. */
  private static double snapped(double old, double change, double floor, double ceiling) {
    double value = old + change;
    double near = 1e-14 * Math.max(Math.abs(old), Math.abs(change));
    return value <= floor + near ? floor : value >= ceiling - near ? ceiling : value;
  }
}
