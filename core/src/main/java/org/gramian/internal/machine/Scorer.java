package org.gramian.internal.machine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.block.PackedExamples;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Workers;

/** Evaluates a model's machines. A result is the same alone as in any batch. */
final class Scorer<T> {
  /** A batch holds no more machines' values than this, however many pairs of classes there are. */
  private static final long MOST_VALUES = 1 << 22;

  /** The batches of all threads take at most one part in this many of the heap. */
  private static final int HEAP_PARTS = 8;

  /** Only pairs of classes make more machines than this. */
  private static final int MANY_MACHINES = 10_000;

  private final Sums<T> sums;
  private final double[] biases;
  private final int batchRows;

  /** Gives each example's Σ βᵢ k(xᵢ, x) in each machine. */
  @FunctionalInterface
  interface Sums<T> {
    double[][] of(List<? extends T> batch);
  }

  Scorer(Gram<T> gram, List<Machine> machines, Backend backend) {
    this(
        gram,
        machines,
        folded(gram.tiler(backend.doubles()), gram.size(), machines)
            .orElseGet(
                () ->
                    machines.size() == 1
                        ? OneMachineSums.of(gram, machines.get(0), backend.doubles())
                        : SupportSums.of(gram, machines, backend)));
  }

  /** Takes kernel values in float, but in double for a row that is beyond its range. */
  static <T> Scorer<T> inFloat(Gram<T> gram, List<Machine> machines, Backend backend) {
    Sums<T> rough =
        machines.size() == 1
            ? OneMachineSums.of(gram, machines.get(0), backend.floats())
            : SupportSums.rough(gram, machines, backend);
    Lazy<Sums<T>> exact = new Lazy<>(() -> SupportSums.of(gram, machines, Backend.PLAIN));
    Predicate<T> fits = fitting(gram.tiler(backend.floats()));
    return new Scorer<>(
        gram,
        machines,
        batch -> {
          double[][] sums = rough.of(batch);
          Arrays.setAll(
              sums,
              row ->
                  fits.test(batch.get(row))
                      ? sums[row]
                      : exact.get().of(batch.subList(row, row + 1))[0]);
          return sums;
        });
  }

  private static <T, R> Predicate<T> fitting(Tiler<T, R, ?> tiler) {
    return example -> tiler.fitsFloat(tiler.encode(example));
  }

  private Scorer(Gram<T> gram, List<Machine> machines, Sums<T> sums) {
    this.sums = sums;
    this.batchRows = PackedExamples.batchRows(gram);
    this.biases = new double[machines.size()];
    for (int m = 0; m < biases.length; m++) {
      Machine machine = machines.get(m);
      biases[m] = machine.bias();
      for (int k = 0; k < machine.support().length; k++) {
        biases[m] += machine.coefficients()[k] * gram.shift(machine.support()[k]);
      }
    }
  }

  /** Folds each machine into one table of weights, if the kernel has features and they fit. */
  private static <T, R> Optional<Sums<T>> folded(
      Tiler<T, R, double[]> tiler, int size, List<Machine> machines) {
    return tiler
        .weightTables()
        .filter(folder -> folder.fits(machines.size()) && isWorthFolding(folder.size(), machines))
        .map(
            folder -> {
              List<R> support = IntStream.range(0, size).mapToObj(tiler::row).toList();
              List<ToDoubleFunction<R>> tables =
                  machines.stream()
                      .map(
                          machine ->
                              folder
                                  .fold()
                                  .apply(
                                      Arrays.stream(machine.support())
                                          .mapToObj(support::get)
                                          .toList(),
                                      machine.coefficients()))
                      .toList();
              return batch -> {
                double[][] sums = new double[batch.size()][tables.size()];
                for (int row = 0; row < sums.length; row++) {
                  R encoded = tiler.encode(batch.get(row));
                  Arrays.setAll(sums[row], m -> tables.get(m).applyAsDouble(encoded));
                }
                return sums;
              };
            });
  }

  /** A table for each of many pairs of classes must not outgrow the coefficients it stands for. */
  private static boolean isWorthFolding(double tableSize, List<Machine> machines) {
    return machines.size() <= MANY_MACHINES
        || tableSize * machines.size()
            <= machines.stream().mapToLong(machine -> machine.support().length).sum();
  }

  double[] values(T example) {
    return values(List.of(example))[0];
  }

  <P> List<P> map(
      List<? extends T> examples, Workers workers, BiFunction<double[], Integer, P> answer) {
    List<P> answers = new ArrayList<>(Collections.nCopies(examples.size(), null));
    PackedExamples.inBatches(
        examples.size(),
        Math.min(batchRows, rowsThatFit(workers.threads())),
        workers,
        (from, to) -> {
          double[][] values = values(examples.subList(from, to));
          for (int row = from; row < to; row++) {
            answers.set(row, answer.apply(values[row - from], row));
          }
        });
    return Collections.unmodifiableList(answers);
  }

  /** A batch's values are held twice: by machine, and then by row. */
  private int rowsThatFit(int threads) {
    long share = Runtime.getRuntime().maxMemory() / HEAP_PARTS / threads / (2 * Double.BYTES);
    return (int) Math.max(1, Math.min(MOST_VALUES, share) / Math.max(1, biases.length));
  }

  private double[][] values(List<? extends T> batch) {
    double[][] values = sums.of(batch);
    for (double[] row : values) {
      for (int m = 0; m < row.length; m++) {
        row[m] += biases[m];
      }
    }
    return values;
  }
}
