package org.gramian.internal.block;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.gram.WidenedTiler;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Workers;

/**
 * All the examples of a Gram matrix, packed once, for comparing other examples with. It is
 * immutable, and a row's values are the same alone as in any batch.
 */
public final class PackedExamples<T, R> {
  /** A tile of this many values stays in the second-level cache. */
  private static final int MOST_IN_TILE = 1 << 15;

  private final Tiler<T, R, double[]> tiler;
  private final Arithmetic<double[]> arithmetic;
  private final int size;
  private final int width;
  private final int batchRows;
  private final List<Panel<R, double[]>> panels;

  private PackedExamples(
      Gram<T> gram, int[] order, Tiler<T, R, double[]> tiler, Arithmetic<double[]> arithmetic) {
    this.tiler = tiler;
    this.arithmetic = arithmetic;
    this.size = gram.size();
    this.batchRows = batchRows(gram);
    this.width = gram.traits().panelWidth();
    this.panels = panels(tiler, order, width);
  }

  /** Packs the prepared examples in this order. */
  public static <R, A> List<Panel<R, A>> panels(Tiler<?, R, A> tiler, int[] order, int width) {
    List<Panel<R, A>> panels = new ArrayList<>();
    for (int first = 0; first < order.length; first += width) {
      Interrupts.check();
      int end = Math.min(order.length, first + width);
      panels.add(tiler.pack(Arrays.stream(order, first, end).mapToObj(tiler::row).toList()));
    }
    return panels;
  }

  public static <T> PackedExamples<T, ?> of(Gram<T> gram, Backend backend) {
    return of(gram, IntStream.range(0, gram.size()).toArray(), backend);
  }

  /** Takes the example for each column. */
  public static <T> PackedExamples<T, ?> of(Gram<T> gram, int[] order, Backend backend) {
    return new PackedExamples<>(gram, order, gram.tiler(backend.doubles()), backend.doubles());
  }

  /** Packs in float, for values that may be that rough. */
  public static <T> PackedExamples<T, ?> rough(Gram<T> gram, int[] order, Backend backend) {
    return new PackedExamples<>(
        gram,
        order,
        new WidenedTiler<>(
            gram.tiler(backend.floats()), backend.floats(), gram.traits().panelWidth()),
        backend.doubles());
  }

  /** Returns enough rows to hide the time it takes to bring each panel in from main memory. */
  public static int batchRows(Gram<?> gram) {
    int least = gram.traits().isCostly() ? 2 * Blocks.TILE_ROWS : Blocks.TILE_ROWS;
    int most = gram.traits().isCostly() ? 8 * Blocks.TILE_ROWS : 2 * Blocks.TILE_ROWS;
    return Math.max(
        least,
        Math.min(
            most, MOST_IN_TILE / gram.traits().panelWidth() / Blocks.TILE_ROWS * Blocks.TILE_ROWS));
  }

  /** Divides rows among the threads, in batches of at most this many. */
  public static void inBatches(int rows, int most, Workers workers, Workers.Range batch) {
    int share = Math.max(1, rows / workers.threads() / Blocks.TILE_ROWS) * Blocks.TILE_ROWS;
    workers.forEachRange(rows, Math.max(1, Math.min(most, share)), batch);
  }

  /** Hands over a batch's tile with each panel in turn, along with that panel's number. */
  public void compare(List<? extends T> batch, ObjIntConsumer<double[][]> consumer) {
    List<R> encoded = new ArrayList<>(batch.size());
    for (T row : batch) {
      encoded.add(tiler.encode(row));
    }
    compareEncoded(encoded, consumer);
  }

  /** Writes a batch's kernel values with all the packed examples, a row for each. */
  public void write(List<? extends T> batch, double[][] values) {
    compare(
        batch,
        (tile, panel) -> {
          for (int row = 0; row < batch.size(); row++) {
            System.arraycopy(
                tile[row], 0, values[row], panel * width, Math.min(width, size - panel * width));
          }
        });
  }

  private void compareEncoded(List<R> batch, ObjIntConsumer<double[][]> consumer) {
    double[][] tile = arithmetic.rows(batch.size(), Math.min(width, size));
    for (int panel = 0; panel < panels.size(); panel++) {
      Interrupts.check();
      panels.get(panel).fill(batch, tile);
      consumer.accept(tile, panel);
    }
  }

  /** Returns the kernel values of these rows with all the packed examples. */
  public double[][] values(List<? extends T> rows, Workers workers) {
    return values(rows.size(), row -> tiler.encode(rows.get(row)), () -> new double[size], workers);
  }

  private double[][] values(
      int rows, IntFunction<R> encoding, Supplier<double[]> room, Workers workers) {
    double[][] values = new double[rows][];
    inBatches(
        rows,
        batchRows,
        workers,
        (from, to) -> {
          IntStream.range(from, to).forEach(row -> values[row] = room.get());
          compareEncoded(
              IntStream.range(from, to).mapToObj(encoding).toList(),
              (tile, panel) -> {
                for (int row = from; row < to; row++) {
                  copyFinite(tile[row - from], values[row], panel * width);
                }
              });
        });
    return values;
  }

  /** Returns the rows of the Gram matrix's own examples, in its order, from {@code first} on. */
  public double[][] ownValues(int first, int rows, Workers workers) {
    return ownValues(rows, row -> first + row, () -> new double[size], workers);
  }

  /** Takes the example for each row. */
  public double[][] ownValues(
      int rows, IntUnaryOperator examples, Supplier<double[]> room, Workers workers) {
    return values(rows, row -> tiler.row(examples.applyAsInt(row)), room, workers);
  }

  private void copyFinite(double[] part, double[] row, int first) {
    int count = Math.min(width, size - first);
    for (int c = 0; c < count; c++) {
      if (!Double.isFinite(part[c])) {
        throw new InputException(
            "the kernel's values are beyond what a double can hold. Scale the data.");
      }
    }
    System.arraycopy(part, 0, row, first, count);
  }
}
