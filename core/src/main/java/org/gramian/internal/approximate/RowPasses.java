package org.gramian.internal.approximate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.linear.OuterProducts;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Workers;
import org.gramian.internal.solver.Problem;

/**
 * Passes over rows that are at hand. Their kernel values are computed anew each time, and never
 * kept.
 */
public record RowPasses<T>(
    Landmarks<T> landmarks, List<T> examples, Problem problem, Workers workers) implements Passes {
  /**
   * The rows are summed in this many parts whatever the threads, so that the rounding is the same.
   */
  private static final int PARTS = 64;

  /** The rows whose outer products are added to the Hessian at once. */
  private static final int OUTER_ROWS = 256;

  private List<T> examples(IntStream rows) {
    return rows.mapToObj(row -> examples.get(problem.examples()[row])).toList();
  }

  @Override
  public Totals totals(Probe probe) {
    int size = Math.max(4 * Landmarks.BATCH, (problem.size() + PARTS - 1) / PARTS);
    Totals[] parts = new Totals[(problem.size() + size - 1) / size];
    workers.forEachRange(
        problem.size(), size, (from, to) -> parts[from / size] = totals(probe, from, to));
    return Arrays.stream(parts).reduce(new Totals(landmarks.size()), Totals::add);
  }

  private Totals totals(Probe probe, int from, int to) {
    Totals totals = new Totals(landmarks.size());
    double[][] values = new double[Landmarks.BATCH][landmarks.size()];
    for (int first = from; first < to; first += Landmarks.BATCH) {
      Interrupts.check();
      int end = Math.min(to, first + Landmarks.BATCH);
      landmarks.compare(examples(IntStream.range(first, end)), values);
      for (int row = first; row < end; row++) {
        count(probe, row, values[row - first], totals);
      }
    }
    return totals;
  }

  private void count(Probe probe, int row, double[] values, Totals totals) {
    double residual =
        problem.targets()[row] - Probe.value(probe.machine(), values, problem.side(row));
    double beta = probe.loss().slope(problem, row, residual);
    totals.count(problem, row, probe.loss(), residual, beta);
    totals.curvedRows += probe.loss().curve(problem, row, residual);
    Dense.addMultiple(beta, values, totals.pull(beta));
    double change = Probe.value(probe.step(), values, problem.side(row));
    for (int k = 0; k < Probe.FRACTIONS.length; k++) {
      totals.derivatives[k] -=
          change * probe.loss().slope(problem, row, residual + (1 - Probe.FRACTIONS[k]) * change);
    }
  }

  @Override
  public double[][] curvature(Probe probe, double rate) {
    double[] draws = new SplittableRandom(problem.size()).doubles(problem.size()).toArray();
    List<Integer> candidates =
        IntStream.range(0, draws.length).filter(row -> draws[row] < rate).boxed().toList();
    List<Drawn> drawn = inBatches(candidates, rows -> drawn(probe, rows, draws, rate));
    OuterProducts products =
        new OuterProducts(
            landmarks.size() + problem.sums().length, landmarks.arithmetic(), workers);
    for (int first = 0; first < drawn.size(); first += OUTER_ROWS) {
      products.add(
          inBatches(
              drawn.subList(first, Math.min(drawn.size(), first + OUTER_ROWS)),
              this::scaledFeatures));
    }
    return products.sums();
  }

  /** A row of the sample, with its curvature over its chance of being drawn. */
  private record Drawn(int row, double weight) {}

  private <U, V> List<V> inBatches(List<U> items, Function<List<U>, List<V>> job) {
    int batches = (items.size() + Landmarks.BATCH - 1) / Landmarks.BATCH;
    List<List<V>> results = new ArrayList<>(Collections.nCopies(batches, List.of()));
    workers.forEachRange(
        items.size(),
        Landmarks.BATCH,
        (from, to) -> results.set(from / Landmarks.BATCH, job.apply(items.subList(from, to))));
    return results.stream().flatMap(List::stream).toList();
  }

  private List<Drawn> drawn(Probe probe, List<Integer> rows, double[] draws, double rate) {
    double[][] values = landmarks.values(examples(rows.stream().mapToInt(row -> row)));
    List<Drawn> drawn = new ArrayList<>();
    for (int k = 0; k < rows.size(); k++) {
      int row = rows.get(k);
      double curve =
          probe
              .loss()
              .curve(
                  problem,
                  row,
                  problem.targets()[row]
                      - Probe.value(probe.machine(), values[k], problem.side(row)));
      double chance = Math.min(1, rate * curve);
      if (draws[row] < chance) {
        drawn.add(new Drawn(row, probe.loss().stiffness(problem, row) * curve / chance));
      }
    }
    return drawn;
  }

  private List<double[]> scaledFeatures(List<Drawn> rows) {
    double[][] features =
        landmarks.features(landmarks.values(examples(rows.stream().mapToInt(Drawn::row))));
    List<double[]> scaled = new ArrayList<>();
    for (int k = 0; k < rows.size(); k++) {
      double[] withBias = Arrays.copyOf(features[k], landmarks.size() + problem.sums().length);
      withBias[landmarks.size() + problem.side(rows.get(k).row)] = 1;
      scaled.add(Dense.times(Math.sqrt(rows.get(k).weight), withBias));
    }
    return scaled;
  }
}
