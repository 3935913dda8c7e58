package org.gramian.internal.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.TimeLimitException;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Run;

/**
 * What a ridge predicts for each unit of rows if it is fitted without them, from one factorisation
 * of A = K + diag(1 / costs). The residuals of a unit S are ((A⁻¹)ₛₛ)⁻¹ (A⁻¹ (y - b))ₛ, where b is
 * the mean of the other rows' targets.
 */
public final class LeftOut {
  private final double[] costs;
  private final int[] units;
  private final int[] order;
  private final Run run;
  private final RidgeFactor factor;
  private final double[] ofOnes;
  private final double totalCost;

  private record Output(double[] targets, double[] solved, double sum, double[] predictions) {}

  /** Takes a number for each row, which those share that are left out together. */
  public LeftOut(GramOperator.Part matrix, double[] costs, int[] units, Run run) {
    this.costs = costs;
    this.units = units;
    this.run = run;
    this.order =
        IntStream.range(0, units.length)
            .boxed()
            .sorted(Comparator.comparingInt(row -> units[row]))
            .mapToInt(row -> row)
            .toArray();
    if (endOfUnit(0) == order.length) {
      throw new InputException("all the rows belong together, so none can be left out. Add rows.");
    }
    this.factor =
        RidgeFactor.of(matrix, costs, order, (fraction, gap) -> {}, run)
            .orElseThrow(LeftOut::singular);
    if (!factor.isWhole()) {
      throw new TimeLimitException();
    }
    this.ofOnes = factor.solve(Arrays.stream(costs).map(cost -> 1).toArray());
    this.totalCost = Arrays.stream(costs).sum();
  }

  private static InputException singular() {
    return new InputException(
        "the ridge's matrix is not positive definite in double precision. Lower C, scale the data, or choose a valid kernel.");
  }

  private int endOfUnit(int place) {
    int end = place;
    while (end < order.length && units[order[end]] == units[order[place]]) {
      end++;
    }
    return end;
  }

  /** Returns the predictions for each of some lists of targets. */
  public List<double[]> predictions(List<double[]> targets) {
    List<Output> outputs =
        targets.stream()
            .map(y -> new Output(y, factor.solve(y), Dense.dot(costs, y), new double[y.length]))
            .toList();
    List<Integer> starts = new ArrayList<>();
    for (int place = 0; place < order.length; place = endOfUnit(place)) {
      if (starts.isEmpty() || place - starts.get(starts.size() - 1) >= Tiles.SIDE) {
        starts.add(place);
      }
    }
    starts.add(order.length);
    run.workers()
        .forEach(starts.size() - 1, k -> predict(starts.get(k), starts.get(k + 1), outputs));
    return outputs.stream().map(Output::predictions).toList();
  }

  private void predict(int from, int to, List<Output> outputs) {
    double[][] inverse = new Inverse(factor.cholesky(), new Tiles()).square(from, to);
    for (int place = from; place < to; place = endOfUnit(place)) {
      int[] rows = Arrays.copyOfRange(order, place, endOfUnit(place));
      int first = place - from;
      Cholesky own =
          Cholesky.of(rows.length, Cholesky.Matrix.within(inverse, first), run)
              .orElseThrow(LeftOut::singular);
      Interrupts.check();
      if (own.size() < rows.length) {
        throw new TimeLimitException();
      }
      outputs.forEach(output -> predict(rows, own, output));
    }
  }

  private void predict(int[] rows, Cholesky own, Output output) {
    double bias =
        (output.sum
                - Arrays.stream(rows).mapToDouble(row -> costs[row] * output.targets[row]).sum())
            / (totalCost - Arrays.stream(rows).mapToDouble(row -> costs[row]).sum());
    double[] residuals =
        own.solve(
            Arrays.stream(rows)
                .mapToDouble(row -> output.solved[row] - bias * ofOnes[row])
                .toArray());
    for (int k = 0; k < rows.length; k++) {
      output.predictions[rows[k]] = output.targets[rows[k]] - residuals[k];
    }
  }
}
