package org.gramian.internal.linear;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.DenseColumns;
import org.gramian.internal.run.Workers;

/** The lower triangle of Σ x xᵀ. */
public final class OuterProducts {
  private static final int PANEL = Arithmetic.PADDING;

  private final double[][] sums;
  private final Arithmetic<double[]> arithmetic;
  private final Workers workers;

  public OuterProducts(int size, Arithmetic<double[]> arithmetic, Workers workers) {
    this.sums = IntStream.rangeClosed(1, size).mapToObj(double[]::new).toArray(double[][]::new);
    this.arithmetic = arithmetic;
    this.workers = workers;
  }

  public void add(List<double[]> vectors) {
    double[][] byFeature = new double[sums.length][vectors.size()];
    for (int v = 0; v < vectors.size(); v++) {
      double[] vector = vectors.get(v);
      for (int f = 0; f < sums.length; f++) {
        byFeature[f][v] = vector[f];
      }
    }
    workers.forEachRange(sums.length, PANEL, (from, to) -> addColumns(byFeature, from, to - from));
  }

  private void addColumns(double[][] byFeature, int first, int width) {
    DenseColumns<double[]> columns = arithmetic.denseColumns(byFeature[0].length, width);
    for (int c = 0; c < width; c++) {
      columns.put(c, byFeature[first + c]);
    }
    double[][] tile = arithmetic.rows(PANEL, width);
    for (int from = first; from < sums.length; from += PANEL) {
      int to = Math.min(sums.length, from + PANEL);
      columns.dots(Arrays.copyOfRange(byFeature, from, to), tile);
      for (int row = from; row < to; row++) {
        for (int c = 0; c < Math.min(width, row + 1 - first); c++) {
          sums[row][first + c] += tile[row - from][c];
        }
      }
    }
  }

  public double[][] sums() {
    return sums;
  }
}
