package org.gramian.internal.block;

import java.util.Arrays;
import java.util.List;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.run.Interrupts;

/** Products of a Gram matrix's columns with examples that it was not prepared over. */
public final class ForeignRows {
  private ForeignRows() {}

  /**
   * Subtracts Σₖ weights[k] k(rows[k], j) from {@code target[j]} for each column j, on this thread.
   *
   * @param width that of the matrix's panels
   */
  public static <T, R, A> void subtractProduct(
      Tiler<T, R, A> tiler,
      Arithmetic<A> arithmetic,
      int width,
      List<T> rows,
      double[] weights,
      int[] columns,
      double[] target) {
    List<R> encoded = rows.stream().map(tiler::encode).toList();
    A[] tile = arithmetic.rows(Blocks.TILE_ROWS, width);
    for (int first = 0; first < columns.length; first += width) {
      Interrupts.check();
      int size = Math.min(width, columns.length - first);
      Panel<R, A> panel =
          tiler.pack(Arrays.stream(columns, first, first + size).mapToObj(tiler::row).toList());
      double[] sums = new double[Arithmetic.padded(size)];
      for (int from = 0; from < encoded.size(); from += tile.length) {
        int count = Math.min(tile.length, encoded.size() - from);
        panel.fill(encoded.subList(from, from + count), tile);
        arithmetic.addWeighted(tile, count, weights, from, sums, size);
      }
      for (int c = 0; c < size; c++) {
        target[columns[first + c]] -= sums[c];
      }
    }
  }
}
