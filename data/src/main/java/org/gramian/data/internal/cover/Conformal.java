package org.gramian.data.internal.cover;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gramian.data.internal.encode.Example;
import org.gramian.internal.fold.Kinship;
import org.gramian.internal.run.Workers;
import org.gramian.kernel.Kernel;

/**
 * Turns held-out predictions into a {@link Coverage}: the limit is a quantile of how far their
 * targets strayed (cross-conformal prediction: Vovk, 2015).
 *
 * @param known the training rows that the model is to keep
 * @param kinship theirs
 */
public record Conformal(
    double level, Kernel<Example> kernel, List<Example> known, Kinship kinship, Workers workers) {
  /** Returns the fewest held-out rows that can vouch for a level. */
  public static int leastRows(double level) {
    return (int) Math.ceil(level / (1 - level) - 1e-6);
  }

  /** Takes the {@link Coverage#shortfall} of each held-out row's class. */
  public Coverage ofClasses(double[] shortfalls) {
    return coverage(shortfalls, gaps((row, squares) -> {}), Optional.empty());
  }

  /**
   * A row's difficulty is judged as if it were new.
   *
   * @param errors the size of each known row's, or negative if it was never held out
   * @param seen gives for such a row the known ones that its fold trained on, which in time are all
   *     that it could meet
   */
  public Coverage ofNumbers(double[] errors, IntFunction<IntPredicate> seen) {
    Difficulty plain = Difficulty.unblended(errors, rowsOfUnit());
    double[][] all = new double[known.size()][];
    double[] gaps =
        gaps(
            (row, squares) ->
                all[row] =
                    errors[row] < 0
                        ? new double[0]
                        : plain.signs(
                            squares,
                            kinship.times().isPresent() ? seen.apply(row) : strangers(row)));
    int[] held = IntStream.range(0, errors.length).filter(row -> errors[row] >= 0).toArray();
    Difficulty difficulty =
        plain.blended(held, Arrays.stream(held).mapToObj(row -> all[row]).toList());
    return coverage(
        Arrays.stream(held).mapToDouble(row -> errors[row] / difficulty.of(all[row])).toArray(),
        gaps,
        Optional.of(difficulty));
  }

  private double rowsOfUnit() {
    return (double) known.size() / kinship.count();
  }

  /** A new row has no copies and no group among the known ones. */
  private IntPredicate strangers(int row) {
    return other -> kinship.units()[other] != kinship.units()[row];
  }

  private double[] gaps(Neighbours.Visitor also) {
    double[] gaps = new double[known.size()];
    new Neighbours(kernel, known)
        .forEach(
            known,
            workers,
            (row, squares) -> {
              gaps[row] =
                  Arrays.stream(Neighbours.nearest(squares, 1, strangers(row)))
                      .mapToDouble(other -> squares[other])
                      .sum();
              also.visit(row, squares);
            });
    Arrays.sort(gaps);
    return gaps;
  }

  /**
   * A new row or group is as likely to take any rank among the held-out ones, so it counts as one
   * of them.
   */
  private Coverage coverage(double[] strays, double[] gaps, Optional<Difficulty> difficulty) {
    int rank = Math.max(1, (int) Math.ceil((strays.length + rowsOfUnit()) * level - 1e-9));
    double limit =
        Math.min(
            Double.MAX_VALUE,
            Arrays.stream(strays).sorted().toArray()[Math.min(rank, strays.length) - 1]);
    return new Coverage(kernel, new Coverage.Parts(level, limit, known, gaps, difficulty));
  }
}
