package org.gramian;

import java.util.Arrays;
import java.util.StringJoiner;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable vector of finite numbers, dense or sparse. It has no fixed length: every index that
 * is not stored holds zero, so any two vectors can be compared.
 */
public final class Vector {
  private final int @Nullable [] indices;
  private final double[] values;

  private Vector(int @Nullable [] indices, double[] values) {
    this.indices = indices;
    this.values = values;
    for (int entry = 0; entry < values.length; entry++) {
      if (!Double.isFinite(values[entry])) {
        throw new InputException(
            "feature " + index(entry) + " is " + values[entry] + ", but must be a finite number.");
      }
    }
  }

  /** Returns the vector that holds these values at indices 0, 1, 2 and so on. */
  public static Vector of(double... values) {
    return new Vector(null, values.clone());
  }

  /**
   * Returns the vector that holds {@code values[k]} at {@code indices[k]}. The indices may come in
   * any order, but none may be negative or repeated.
   */
  public static Vector sparse(int[] indices, double[] values) {
    if (indices.length != values.length) {
      throw new InputException(
          "there are " + indices.length + " indices but " + values.length + " values.");
    }
    int previous = -1;
    for (int index : indices) {
      if (index <= previous) {
        return sorted(indices, values);
      }
      previous = index;
    }
    return new Vector(indices.clone(), values.clone());
  }

  /** Returns the vector with other values at the same indices, which the two share in memory. */
  public Vector withValues(double... others) {
    if (others.length != values.length) {
      throw new InputException(
          "there are " + values.length + " indices but " + others.length + " values.");
    }
    return new Vector(indices, others.clone());
  }

  private static Vector sorted(int[] indices, double[] values) {
    long[] order = new long[indices.length];
    Arrays.setAll(order, entry -> ((long) indices[entry] << 32) | entry);
    Arrays.sort(order);
    int[] sortedIndices = new int[order.length];
    double[] sortedValues = new double[order.length];
    for (int entry = 0; entry < order.length; entry++) {
      int index = (int) (order[entry] >> 32);
      if (index < 0) {
        throw new InputException("feature index " + index + " is negative. Count from 0 or 1.");
      }
      if (entry > 0 && index == sortedIndices[entry - 1]) {
        throw new InputException("feature " + index + " is given twice. Keep one of its values.");
      }
      sortedIndices[entry] = index;
      sortedValues[entry] = values[(int) order[entry]];
    }
    return new Vector(sortedIndices, sortedValues);
  }

  /** Returns the number of stored entries, which are in order of index and may include zeros. */
  public int entries() {
    return values.length;
  }

  /** Returns the index of a stored entry. */
  public int index(int entry) {
    return indices == null ? entry : indices[entry];
  }

  /** Returns the value of a stored entry. */
  public double value(int entry) {
    return values[entry];
  }

  /** Returns the value at an index, stored or not. */
  public double get(int index) {
    int entry = indices == null ? index : Arrays.binarySearch(indices, index);
    return entry >= 0 && entry < values.length ? values[entry] : 0;
  }

  /** Returns the dot product. */
  public double dot(Vector other) {
    return sumOverFeatures(other, (x, y) -> x * y);
  }

  /** Returns the squared Euclidean distance, from differences, so that offsets do not matter. */
  public double squaredDistance(Vector other) {
    return sumOverFeatures(other, (x, y) -> (x - y) * (x - y));
  }

  /** Returns the sum of a term of the two values, over the indices that either vector stores. */
  public double sumOverFeatures(Vector other, DoubleBinaryOperator term) {
    double sum = 0;
    int mine = 0;
    int theirs = 0;
    while (mine < entries() || theirs < other.entries()) {
      long myIndex = mine < entries() ? index(mine) : Long.MAX_VALUE;
      long theirIndex = theirs < other.entries() ? other.index(theirs) : Long.MAX_VALUE;
      double x = myIndex <= theirIndex ? values[mine++] : 0;
      double y = theirIndex <= myIndex ? other.values[theirs++] : 0;
      sum += term.applyAsDouble(x, y);
    }
    return sum;
  }

  /** Vectors are equal when they agree at every index, however they are stored. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Vector vector && sumOverFeatures(vector, (x, y) -> x == y ? 0 : 1) == 0;
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (int entry = 0; entry < values.length; entry++) {
      if (values[entry] != 0) {
        hash = 31 * (31 * hash + index(entry)) + Double.hashCode(values[entry]);
      }
    }
    return hash;
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(" ", "[", "]");
    for (int entry = 0; entry < values.length; entry++) {
      text.add(index(entry) + ":" + values[entry]);
    }
    return text.toString();
  }
}
