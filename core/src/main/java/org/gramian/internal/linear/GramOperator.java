package org.gramian.internal.linear;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.block.PackedExamples;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Workers;

/**
 * Multiplies a Gram matrix with vectors. It keeps as many rows as fit, and computes the rest anew.
 */
public final class GramOperator {
  private static final int ROWS_AT_ONCE = 64;

  private final Arithmetic<double[]> arithmetic = Backends.chosen().doubles();
  private final Gram<?> gram;
  private final PackedExamples<?, ?> packed;
  private final Workers workers;
  private final Queue<double[]> spare;
  private Optional<Products> elsewhere = Optional.empty();

  /** The first rows, each once it was asked for. */
  private final AtomicReferenceArray<double[]> kept;

  public GramOperator(Gram<?> gram, Workers workers, long budget) {
    this(gram, workers, budget, new ConcurrentLinkedQueue<>());
  }

  /** Writes its rows into the spare ones of matrices as large, and adds those it is done with. */
  public GramOperator(Gram<?> gram, Workers workers, long budget, Queue<double[]> spare) {
    this.spare = spare;
    this.gram = gram;
    this.packed = PackedExamples.of(gram, Backends.chosen());
    this.workers = workers;
    this.kept =
        new AtomicReferenceArray<>((int) Math.min(size(), budget / Double.BYTES / gram.size()));
  }

  /** Computes what {@link #times(int[], double[], int[])} returns. */
  @FunctionalInterface
  public interface Products {
    double[] times(int[] columns, double[] values, int[] rows);
  }

  /** Leaves those products to other machines. */
  public void multiplyBy(Products products) {
    elsewhere = Optional.of(products);
  }

  public int size() {
    return gram.size();
  }

  double diagonal(int row) {
    return gram.diagonal(row);
  }

  /** The matrix of some of the rows. */
  public record Part(GramOperator whole, int[] rows) {
    double diagonal(int row) {
      return whole.diagonal(rows[row]);
    }

    /** Lends some of its rows in turn, each with all the columns of the whole matrix. */
    void visit(int from, int to, ObjIntConsumer<double[]> visitor) {
      whole.visit(rows, from, to, visitor);
    }

    double[] row(int row) {
      double[] own = new double[rows.length];
      visit(row, row + 1, (values, unused) -> Arrays.setAll(own, c -> values[rows[c]]));
      return own;
    }

    Part over(int[] some) {
      return new Part(whole, Arrays.stream(some).map(row -> rows[row]).toArray());
    }

    double[] times(double[] vector) {
      return whole.times(rows, vector, rows);
    }
  }

  public Part over(int[] rows) {
    return new Part(this, rows);
  }

  /** Multiplies with a vector that is zero but at some columns, and returns some rows of that. */
  public double[] times(int[] columns, double[] values, int[] rows) {
    if (elsewhere.isPresent()) {
      return elsewhere.get().times(columns, values, rows);
    }
    double[] vector = new double[size()];
    for (int k = 0; k < columns.length; k++) {
      vector[columns[k]] = values[k];
    }
    return times(List.of(vector), rows).get(0);
  }

  public double[] times(double[] vector) {
    return times(List.of(vector)).get(0);
  }

  List<double[]> times(List<double[]> vectors) {
    return times(vectors, IntStream.range(0, size()).toArray());
  }

  private List<double[]> times(List<double[]> vectors, int[] rows) {
    List<double[]> padded =
        vectors.stream().map(vector -> Arrays.copyOf(vector, Arithmetic.padded(size()))).toList();
    double[][] products = new double[vectors.size()][rows.length];
    workers.forEachRange(
        rows.length,
        ROWS_AT_ONCE,
        (from, to) -> {
          Interrupts.check();
          double[] lanes = new double[Arithmetic.LANES];
          visit(
              rows,
              from,
              to,
              (values, r) -> {
                for (int v = 0; v < products.length; v++) {
                  products[v][r] = arithmetic.dot(values, padded.get(v), lanes, size());
                }
              });
        });
    return List.of(products);
  }

  /** Two threads may both compute a row, and then get the same. */
  private void visit(int[] rows, int from, int to, ObjIntConsumer<double[]> visitor) {
    int[] missing = new int[to - from];
    int count = 0;
    for (int r = from; r < to; r++) {
      double[] values = rows[r] < kept.length() ? kept.get(rows[r]) : null;
      if (values == null) {
        missing[count++] = r;
      } else {
        visitor.accept(values, r);
      }
    }
    double[][] fresh = packed.ownValues(count, k -> rows[missing[k]], this::room, workers);
    for (int k = 0; k < count; k++) {
      int row = rows[missing[k]];
      visitor.accept(fresh[k], missing[k]);
      if (row >= kept.length() || !kept.compareAndSet(row, null, fresh[k])) {
        spare.add(fresh[k]);
      }
    }
  }

  private double[] room() {
    return Objects.requireNonNullElseGet(spare.poll(), () -> arithmetic.row(size()));
  }

  /** Gives up the rows that it keeps. */
  public void release() {
    for (int row = 0; row < kept.length(); row++) {
      double[] values = kept.getAndSet(row, null);
      if (values != null) {
        spare.add(values);
      }
    }
  }
}
