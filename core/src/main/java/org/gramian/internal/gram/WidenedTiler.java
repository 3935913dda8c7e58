package org.gramian.internal.gram;

import java.util.List;
import org.gramian.internal.arithmetic.Arithmetic;

/** Computes tiles in float, and hands them out in double. */
public record WidenedTiler<T, R>(Tiler<T, R, float[]> inner, Arithmetic<float[]> floats)
    implements Tiler<T, R, double[]> {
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
      float[][] narrow = floats.rows(rows.size(), width);
      panel.fill(rows, narrow);
      for (int r = 0; r < narrow.length; r++) {
        for (int c = 0; c < width; c++) {
          tile[r][c] = narrow[r][c];
        }
      }
    };
  }
}
