package org.gramian.internal.dot;

import java.util.List;

/**
 * The entries of some sparse columns, sorted by feature. Features share buckets by their low bits,
 * so that a small panel needs no table the size of a large vocabulary.
 */
final class InvertedIndex {
  private final Overlap overlap;
  private final int bucketMask;
  private final int[] bucketStarts;
  private final int[] features;
  private final int[] columns;
  private final double[] values;

  InvertedIndex(List<Coordinates.Sparse> vectors, int vocabulary, Overlap overlap) {
    this.overlap = overlap;
    int entries = 0;
    for (Coordinates.Sparse vector : vectors) {
      entries = Math.addExact(entries, vector.features().length);
    }
    bucketMask = 2 * Integer.highestOneBit(Math.max(1, Math.min(entries, vocabulary))) - 1;
    bucketStarts = new int[bucketMask + 2];
    features = new int[entries];
    columns = new int[entries];
    values = new double[entries];
    for (Coordinates.Sparse vector : vectors) {
      for (int feature : vector.features()) {
        bucketStarts[feature & bucketMask]++;
      }
    }
    for (int bucket = 1; bucket < bucketStarts.length; bucket++) {
      bucketStarts[bucket] += bucketStarts[bucket - 1];
    }
    // Filling each bucket from its end leaves its start behind.
    for (int column = vectors.size() - 1; column >= 0; column--) {
      Coordinates.Sparse vector = vectors.get(column);
      for (int k = 0; k < vector.features().length; k++) {
        int entry = --bucketStarts[vector.features()[k] & bucketMask];
        features[entry] = vector.features()[k];
        columns[entry] = column;
        values[entry] = vector.values()[k];
      }
    }
  }

  /** Adds the row's overlap with each column to that column's sum. */
  void addOverlaps(Coordinates.Sparse row, double[] sums) {
    for (int k = 0; k < row.features().length; k++) {
      int feature = row.features()[k];
      double value = row.values()[k];
      int end = bucketStarts[(feature & bucketMask) + 1];
      for (int entry = bucketStarts[feature & bucketMask]; entry < end; entry++) {
        if (features[entry] == feature) {
          sums[columns[entry]] += overlap.of(value, values[entry]);
        }
      }
    }
  }
}
