package org.gramian.internal.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.block.PackedExamples;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;

/**
 * Sums over all the support vectors for a single machine. Each column of a panel has a running sum
 * of its own, so the loop is vectorised and its order is the same on every back end.
 */
final class OneMachineSums<T, R, A> implements Scorer.Sums<T> {

  private final Tiler<T, R, A> tiler;
  private final Arithmetic<A> arithmetic;
  private final int width;
  private final int size;
  private final List<Panel<R, A>> panels;
  private final A[] coefficientsByPanel;

  /** Fresh memory for each batch would take a fifth of the time. */
  private final Queue<Scratch<A>> spare = new ConcurrentLinkedQueue<>();

  private record Scratch<A>(A[] tile, A[] running, A zeros) {}

  private OneMachineSums(
      Gram<T> gram, Tiler<T, R, A> tiler, Machine machine, Arithmetic<A> arithmetic) {
    this.tiler = tiler;
    this.arithmetic = arithmetic;
    this.size = gram.size();
    this.width = Math.max(1, Math.min(size, gram.traits().panelWidth()));
    this.panels = PackedExamples.panels(tiler, IntStream.range(0, size).toArray(), width);
    this.coefficientsByPanel = arithmetic.rows(panels.size(), width);
    for (int k = 0; k < machine.support().length; k++) {
      arithmetic.set(
          coefficientsByPanel[machine.support()[k] / width],
          machine.support()[k] % width,
          machine.coefficients()[k]);
    }
  }

  static <T, A> Scorer.Sums<T> of(Gram<T> gram, Machine machine, Arithmetic<A> arithmetic) {
    return new OneMachineSums<>(gram, gram.tiler(arithmetic), machine, arithmetic);
  }

  @Override
  public double[][] of(List<? extends T> batch) {
    List<R> rows = new ArrayList<>(batch.size());
    for (T example : batch) {
      rows.add(tiler.encode(example));
    }
    Scratch<A> scratch = spare.poll();
    if (scratch == null || scratch.tile.length < rows.size()) {
      scratch =
          new Scratch<>(
              arithmetic.rows(rows.size(), width),
              arithmetic.rows(rows.size(), width),
              arithmetic.row(width));
    }
    A[] tile = scratch.tile;
    A[] running = scratch.running;
    for (int panel = 0; panel < panels.size(); panel++) {
      panels.get(panel).fill(rows, tile);
      for (int row = 0; row < rows.size(); row++) {
        arithmetic.addProducts(
            tile[row],
            coefficientsByPanel[panel],
            running[row],
            Math.min(width, size - panel * width));
      }
    }
    double[][] sums = new double[rows.size()][1];
    for (int row = 0; row < rows.size(); row++) {
      sums[row][0] = total(running[row]);
      System.arraycopy(scratch.zeros, 0, running[row], 0, width);
    }
    spare.add(scratch);
    return sums;
  }

  /** Four sums, since each must wait for its own last addition. The padding is zero. */
  private double total(A values) {
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    for (int k = 0; k < width; k += 4) {
      a += arithmetic.get(values, k);
      b += arithmetic.get(values, k + 1);
      c += arithmetic.get(values, k + 2);
      d += arithmetic.get(values, k + 3);
    }
    return (a + b) + (c + d);
  }
}
