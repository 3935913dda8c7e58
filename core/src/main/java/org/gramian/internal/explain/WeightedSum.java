package org.gramian.internal.explain;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.block.PackedExamples;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.run.Workers;

/**
 * Σ βᵢ k(xᵢ, x) over the examples of a Gram matrix, from one table if the kernel folds into one.
 */
public final class WeightedSum {
  private WeightedSum() {}

  public static <T> ToDoubleFunction<T> of(Gram<T> gram, double[] beta) {
    return folded(gram.tiler(Backend.PLAIN.doubles()), beta)
        .orElseGet(() -> direct(PackedExamples.of(gram, Backend.PLAIN), beta));
  }

  private static <T, R> Optional<ToDoubleFunction<T>> folded(
      Tiler<T, R, double[]> tiler, double[] beta) {
    return tiler
        .weightTables()
        .filter(folder -> folder.fits(1))
        .map(
            folder ->
                folder
                    .fold()
                    .apply(IntStream.range(0, beta.length).mapToObj(tiler::row).toList(), beta))
        .map(table -> x -> table.applyAsDouble(tiler.encode(x)));
  }

  private static <T> ToDoubleFunction<T> direct(PackedExamples<T, ?> support, double[] beta) {
    return x -> {
      try (Workers alone = new Workers(1)) {
        return Dense.dot(beta, support.values(List.of(x), alone)[0]);
      }
    };
  }
}
