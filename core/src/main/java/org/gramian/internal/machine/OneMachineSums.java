package org.gramian.internal.machine;

import java.util.ArrayList;
import java.util.List;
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

  private OneMachineSums(
      Gram<T> gram, Tiler<T, R, A> tiler, Machine machine, Arithmetic<A> arithmetic) {
    this.tiler = tiler;
    this.arithmetic = arithmetic;
    this.size = gram.size();
    this.width = Math.max(1, Math.min(size, gram.traits().panelWidth()));
    this.panels = PackedExamples.panels(tiler, size, width);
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
    A[] tile = arithmetic.rows(rows.size(), width);
    A[] running = arithmetic.rows(rows.size(), width);
    for (int panel = 0; panel < panels.size(); panel++) {
      panels.get(panel).fill(rows, tile);
      for (int row = 0; row < running.length; row++) {
        arithmetic.addProducts(
            tile[row],
            coefficientsByPanel[panel],
            running[row],
            Math.min(width, size - panel * width));
      }
    }
    double[][] sums = new double[rows.size()][1];
    for (int row = 0; row < running.length; row++) {
      sums[row][0] = total(running[row]);
    }
    return sums;
  }

  private double total(A values) {
    double sum = 0;
    for (int k = 0; k < width; k++) {
      sum += arithmetic.get(values, k);
    }
    return sum;
  }
}
