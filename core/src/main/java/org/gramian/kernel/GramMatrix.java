package org.gramian.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.internal.arithmetic.Backend;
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
    Backend backend = Backends.forWork(gram.traits().cost() * rows.size() * gram.size());
    PackedExamples<T, ?> columns = PackedExamples.of(gram, backend);
    int chunk = Math.max(1, CHUNK_VALUES / Math.max(1, gram.size()));
    try (Workers workers = new Workers(resources.threads())) {
      for (int first = 0; first < rows.size(); first += chunk) {
        List<? extends T> part = rows.subList(first, Math.min(rows.size(), first + chunk));
        for (double[] row : columns.values(part, workers)) {
          if (!Arrays.stream(row).allMatch(Double::isFinite)) {
            throw new InputException(
                "the kernel's values are beyond what a double can hold. Scale the data.");
          }
          consumer.accept(row);
        }
      }
    }
  }
}
