package org.gramian.internal.gram;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.gramian.internal.arithmetic.Arithmetic;

/** A group of packed columns of a Gram matrix. It may be used from many threads. */
@FunctionalInterface
public interface Panel<R, A> {
  /** Writes each row's kernel values with the panel's columns to the same row of the tile. */
  void fill(List<R> rows, A[] tile);

  /**
   * Returns a panel that computes a row at a time, in double, by adding to sums that start at zero.
   */
  static <R, A> Panel<R, A> ofSums(
      int width, Arithmetic<A> arithmetic, BiConsumer<R, double[]> addValues) {
    return (rows, tile) -> {
      double[] sums = new double[width];
      for (int r = 0; r < rows.size(); r++) {
        Arrays.fill(sums, 0);
        addValues.accept(rows.get(r), sums);
        arithmetic.store(sums, tile[r], width);
      }
    };
  }
}
