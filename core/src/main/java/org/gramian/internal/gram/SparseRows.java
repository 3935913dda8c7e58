package org.gramian.internal.gram;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Explicit features, row after row in two arrays.
 *
 * @param starts where each row begins, and then where the last one ends
 * @param width the number of features
 */
public record SparseRows(int[] starts, int[] features, double[] values, int width) {
  /** So many entries take 6 GB. The limit is fixed, because another method rounds differently. */
  public static final long MOST_ENTRIES = 1 << 29;

  public int size() {
    return starts.length - 1;
  }

  public double entriesPerRow() {
    return (double) starts[size()] / size();
  }

  public double dot(int row, double[] weights) {
    // Two sums, since each must wait for its own last addition.
    double even = 0;
    double odd = 0;
    int k = starts[row];
    for (int last = starts[row + 1] - 1; k < last; k += 2) {
      even += weights[features[k]] * values[k];
      odd += weights[features[k + 1]] * values[k + 1];
    }
    return (k < starts[row + 1] ? even + weights[features[k]] * values[k] : even) + odd;
  }

  /** Reads from each of a short row's cache lines, and returns a number of no meaning. */
  public double touch(int row) {
    int first = starts[row];
    int last = starts[row + 1] - 1;
    return last < first
        ? 0
        : values[first]
            + values[(first + last) >>> 1]
            + values[last]
            + features[first]
            + features[last];
  }

  public void addTo(double[] weights, int row, double factor) {
    for (int k = starts[row], end = starts[row + 1]; k < end; k++) {
      weights[features[k]] += factor * values[k];
    }
  }

  /** Returns rows with one feature, which is 1 in all. */
  public static SparseRows ones(int size) {
    double[] values = new double[size];
    Arrays.fill(values, 1);
    return new SparseRows(IntStream.rangeClosed(0, size).toArray(), new int[size], values, 1);
  }

  public SparseRows scaled(IntToDoubleFunction factors) {
    double[] scaled = new double[values.length];
    for (int row = 0; row < size(); row++) {
      double factor = factors.applyAsDouble(row);
      for (int k = starts[row]; k < starts[row + 1]; k++) {
        scaled[k] = factor * values[k];
      }
    }
    return new SparseRows(starts, features, scaled, width);
  }

  /** Returns each row with the features of another's after its own, unless that is too large. */
  public Optional<SparseRows> beside(SparseRows other) {
    long entries = (long) starts[size()] + other.starts[size()];
    if (entries > MOST_ENTRIES) {
      return Optional.empty();
    }
    SparseRows both =
        new SparseRows(
            new int[starts.length],
            new int[(int) entries],
            new double[(int) entries],
            width + other.width);
    for (int row = 0; row < size(); row++) {
      both.starts[row + 1] = other.copy(row, both, copy(row, both, both.starts[row], 0), width);
    }
    return Optional.of(both);
  }

  private int copy(int row, SparseRows into, int first, int offset) {
    int end = first;
    for (int k = starts[row]; k < starts[row + 1]; k++) {
      into.features[end] = features[k] + offset;
      into.values[end++] = values[k];
    }
    return end;
  }
}
