package org.gramian.internal.approximate;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import java.util.function.UnaryOperator;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.block.PackedExamples;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Workers;
import org.gramian.internal.solver.Shuffle;

/** The examples whose span an approximate machine lies in. It may be used from many threads. */
public final class Landmarks<T> {
  /** A Hessian of this rank takes 800 MB, and minutes to factorise. */
  public static final int MOST = 10_000;

  /** The rows whose values are computed together. */
  static final int BATCH = 32;

  private final int size;
  private final Arithmetic<double[]> arithmetic;
  private final PackedExamples<T, ?> packed;
  private final Whitening whitening;
  private final UnaryOperator<double[][]> whitenBatch;
  private final double[] centre;

  public Landmarks(ToDoubleBiFunction<T, T> kernel, List<T> examples, Workers workers) {
    Gram<T> gram = Preparation.gram(kernel, examples, Origin.FIXED);
    size = examples.size();
    Backend backend = Backends.chosen();
    arithmetic = backend.doubles();
    packed = PackedExamples.of(gram, backend);
    double[][] matrix = packed.ownValues(0, size, workers);
    whitening = Deadline.watching(() -> new Whitening(matrix));
    whitenBatch = whitening.packed(arithmetic);
    centre =
        whitening.features(
            Arrays.stream(matrix).mapToDouble(row -> Arrays.stream(row).sum() / size).toArray());
  }

  /**
   * Returns the rising positions of up to {@code rank} examples that differ, in a fixed random
   * draw.
   */
  public static int[] draw(List<?> examples, int rank) {
    int[] order = Shuffle.drawn(examples.size(), examples.size());
    Set<Object> seen = new HashSet<>();
    return Arrays.stream(order)
        .filter(row -> seen.add(examples.get(row)))
        .limit(rank)
        .sorted()
        .toArray();
  }

  public int size() {
    return size;
  }

  Arithmetic<double[]> arithmetic() {
    return arithmetic;
  }

  Whitening whitening() {
    return whitening;
  }

  /** Returns the mean of the landmarks' features. */
  double[] centre() {
    return centre;
  }

  /** Writes each example's kernel values with the landmarks to a row of that length. */
  void compare(List<T> batch, double[][] values) {
    packed.write(batch, values);
  }

  double[][] values(List<T> batch) {
    double[][] values = new double[batch.size()][size];
    compare(batch, values);
    return values;
  }

  double[][] features(double[][] values) {
    return whitenBatch.apply(values);
  }

  /** Returns Σ coefficients[k] k(landmark k, x) for each example. */
  public double[] sums(double[] coefficients, List<T> examples, Workers workers) {
    double[] sums = new double[examples.size()];
    PackedExamples.inBatches(
        sums.length,
        BATCH,
        workers,
        (from, to) -> {
          double[][] values = values(examples.subList(from, to));
          for (int row = from; row < to; row++) {
            sums[row] = Dense.dot(values[row - from], coefficients);
          }
        });
    return sums;
  }
}
