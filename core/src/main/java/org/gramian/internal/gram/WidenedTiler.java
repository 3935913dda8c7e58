package org.gramian.internal.gram;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.gramian.internal.arithmetic.Arithmetic;

/** Computes tiles in float, and hands them out in double. */
public final class WidenedTiler<T, R> implements Tiler<T, R, double[]> {
  private final Tiler<T, R, float[]> inner;
  private final Arithmetic<float[]> floats;
  private final int panelWidth;
  private final Queue<float[][]> spareTiles = new ConcurrentLinkedQueue<>();

  public WidenedTiler(Tiler<T, R, float[]> inner, Arithmetic<float[]> floats, int panelWidth) {
    this.inner = inner;
    this.floats = floats;
    this.panelWidth = panelWidth;
  }

  @Override
  public R row(int example) {
    return inner.row(example);
  }

  @Override
  public R encode(T example) {
    return inner.encode(example);
  }

  @Override
  public double self(R row) {
    return inner.self(row);
  }

  @Override
  public Panel<R, double[]> pack(List<R> columns) {
    Panel<R, float[]> panel = inner.pack(columns);
    int width = columns.size();
    return (rows, tile) -> {
      float[][] narrow = spareTiles.poll();
      if (narrow == null || narrow.length < rows.size()) {
        narrow = floats.rows(rows.size(), panelWidth);
      }
      panel.fill(rows, narrow);
      for (int r = 0; r < rows.size(); r++) {
        float[] from = narrow[r];
        double[] to = tile[r];
        for (int c = 0; c < width; c++) {
          to[c] = from[c];
        }
      }
      spareTiles.add(narrow);
    };
  }
}
