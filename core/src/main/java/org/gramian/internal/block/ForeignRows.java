package org.gramian.internal.block;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.run.Interrupts;

/**
 * Products of a Gram matrix's columns with examples that it was not prepared over. It belongs to
 * one thread.
 */
public final class ForeignRows<T, R, A> {
  private final Tiler<T, R, A> tiler;
  private final Arithmetic<A> arithmetic;
  private final int width;

  /** The columns of the last product, and their panels once they have been asked for twice. */
  private int[] lasting = {};

  private final List<Panel<R, A>> panels = new ArrayList<>();

  private ForeignRows(Tiler<T, R, A> tiler, Arithmetic<A> arithmetic, int width) {
    this.tiler = tiler;
    this.arithmetic = arithmetic;
    this.width = width;
  }

  public static <T, A> ForeignRows<T, ?, A> of(Gram<T> gram, Arithmetic<A> arithmetic) {
    return new ForeignRows<>(gram.tiler(arithmetic), arithmetic, gram.traits().panelWidth());
  }

  /** Subtracts Σₖ weights[k] k(rows[k], j) from {@code target[j]} for each column j. */
  public void subtractProduct(List<T> rows, double[] weights, int[] columns, double[] target) {
    if (rows.isEmpty() || columns.length == 0) {
      return;
    }
    boolean again = Arrays.equals(columns, lasting);
    if (!again) {
      lasting = columns;
      panels.clear();
    }
    List<R> encoded = rows.stream().map(tiler::encode).toList();
    A[] tile = arithmetic.rows(Blocks.TILE_ROWS, width);
    for (int first = 0; first < columns.length; first += width) {
      Interrupts.check();
      int size = Math.min(width, columns.length - first);
      Panel<R, A> panel =
          first / width < panels.size()
              ? panels.get(first / width)
              : tiler.pack(
                  Arrays.stream(columns, first, first + size).mapToObj(tiler::row).toList());
      if (again && first / width == panels.size()) {
        panels.add(panel);
      }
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
