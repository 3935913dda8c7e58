package org.gramian.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.gramian.Resources;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.block.PackedExamples;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.run.Workers;

/** A kernel's values between any rows and a fixed list of columns, in double precision. */
public final class GramMatrix<T> {
  /** About 32 MB of values are held at a time. */
  private static final int CHUNK_VALUES = 4 << 20;

  private final Gram<T> gram;
  private final Resources resources;

  GramMatrix(Gram<T> gram, Resources resources) {
    this.gram = gram;
    this.resources = resources;
  }

  /** Prepares a kernel over the examples that stand for the columns. */
  public static <T> GramMatrix<T> against(Kernel<T> kernel, List<? extends T> columns) {
    Gram<T> gram = Preparation.gram(kernel, List.copyOf(columns), Origin.FIXED);
    return new GramMatrix<>(gram, Resources.defaults());
  }

  /** Sets the threads. */
  public GramMatrix<T> resources(Resources resources) {
    return new GramMatrix<>(gram, resources);
  }

  /** Returns the whole matrix for these rows. */
  public double[][] values(List<? extends T> rows) {
    List<double[]> values = new ArrayList<>(rows.size());
    forEachRow(rows, values::add);
    return values.toArray(double[][]::new);
  }

  /** Hands over the rows in order, on the calling thread, without holding the whole matrix. */
  public void forEachRow(List<? extends T> rows, Consumer<double[]> consumer) {
    inChunks(
        rows.size(),
        consumer,
        (columns, first, count, workers) ->
            columns.values(rows.subList(first, first + count), workers));
  }

  /** Hands over the rows of the columns' own examples, which need no second preparation. */
  public void forEachRow(Consumer<double[]> consumer) {
    inChunks(gram.size(), consumer, PackedExamples::ownValues);
  }

  @FunctionalInterface
  private interface Chunk<T> {
    double[][] values(PackedExamples<T, ?> columns, int first, int count, Workers workers);
  }

  private void inChunks(int rows, Consumer<double[]> consumer, Chunk<T> chunk) {
    int most = Math.max(1, CHUNK_VALUES / Math.max(1, gram.size()));
    try (Workers workers = new Workers(resources.threads())) {
      PackedExamples<T, ?> columns = PackedExamples.of(gram, Backends.chosen());
      for (int first = 0; first < rows; first += most) {
        Arrays.stream(chunk.values(columns, first, Math.min(most, rows - first), workers))
            .forEach(consumer);
      }
    }
  }
}
