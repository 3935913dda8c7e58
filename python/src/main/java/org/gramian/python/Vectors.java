package org.gramian.python;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gramian.Vector;

/** Collects the rows of a matrix, a block at a time. */
public final class Vectors {
  private final List<Vector> rows = new ArrayList<>();

  /** Takes one row after another. Their indices count from 0. */
  public void addDense(double[] values, int width) {
    double[] row = new double[width];
    for (int start = 0; start < values.length; start += width) {
      System.arraycopy(values, start, row, 0, width);
      rows.add(Vector.of(row));
    }
  }

  /** Does the same for a kernel matrix, whose rows begin with their own number from 1. */
  public void addNumbered(double[] values, int width) {
    double[] row = new double[width + 1];
    for (int start = 0; start < values.length; start += width) {
      row[0] = rows.size() + 1;
      System.arraycopy(values, start, row, 1, width);
      rows.add(Vector.of(row));
    }
  }

  /** Takes compressed sparse rows. */
  public void addSparse(int[] starts, int[] indices, double[] values) {
    for (int row = 0; row + 1 < starts.length; row++) {
      rows.add(
          Vector.sparse(
              Arrays.copyOfRange(indices, starts[row], starts[row + 1]),
              Arrays.copyOfRange(values, starts[row], starts[row + 1])));
    }
  }

  public List<Vector> list() {
    return List.copyOf(rows);
  }
}
