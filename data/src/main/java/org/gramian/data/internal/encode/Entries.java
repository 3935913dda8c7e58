package org.gramian.data.internal.encode;

import java.util.Arrays;
import org.gramian.Vector;

/** Collects the values of a vector that are not zero. */
public final class Entries {
  private int[] indices = new int[16];
  private double[] values = new double[16];
  private int count;

  void add(int index, double value) {
    if (value == 0) {
      return;
    }
    if (count == indices.length) {
      indices = Arrays.copyOf(indices, 2 * count);
      values = Arrays.copyOf(values, 2 * count);
    }
    indices[count] = index;
    values[count++] = value;
  }

  Vector toVector() {
    return Vector.sparse(Arrays.copyOf(indices, count), Arrays.copyOf(values, count));
  }
}
