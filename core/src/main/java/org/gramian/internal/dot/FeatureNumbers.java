package org.gramian.internal.dot;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.jspecify.annotations.Nullable;

/** Numbers the indices that a list of vectors uses from 0, in order, however far apart they are. */
public final class FeatureNumbers {
  public static final int UNUSED = -1;

  private final int[] indices;

  /** The number of each index; absent where it would be far larger than the data. */
  private final int @Nullable [] table;

  public FeatureNumbers(List<Vector> vectors) {
    long entries = 0;
    int last = -1;
    for (Vector vector : vectors) {
      entries += vector.entries();
      if (vector.entries() > 0) {
        last = Math.max(last, vector.index(vector.entries() - 1));
      }
    }
    if (last < Math.min(1024 + 4 * entries, 1 << 28)) {
      indices = usedIndices(vectors, last);
      table = new int[last + 1];
      Arrays.fill(table, UNUSED);
      for (int feature = 0; feature < indices.length; feature++) {
        table[indices[feature]] = feature;
      }
    } else {
      indices =
          vectors.stream()
              .flatMapToInt(vector -> IntStream.range(0, vector.entries()).map(vector::index))
              .sorted()
              .distinct()
              .toArray();
      table = null;
    }
  }

  private static int[] usedIndices(List<Vector> vectors, int last) {
    boolean[] used = new boolean[last + 1];
    for (Vector vector : vectors) {
      for (int entry = 0; entry < vector.entries(); entry++) {
        used[vector.index(entry)] = true;
      }
    }
    return IntStream.rangeClosed(0, last).filter(index -> used[index]).toArray();
  }

  /** Returns the stored values of each feature, in the order of the vectors. */
  public double[][] byFeature(List<Vector> vectors) {
    int[] counts = new int[count()];
    for (Vector vector : vectors) {
      for (int entry = 0; entry < vector.entries(); entry++) {
        counts[of(vector.index(entry))]++;
      }
    }
    double[][] stored = Arrays.stream(counts).mapToObj(double[]::new).toArray(double[][]::new);
    Arrays.fill(counts, 0);
    for (Vector vector : vectors) {
      for (int entry = 0; entry < vector.entries(); entry++) {
        int feature = of(vector.index(entry));
        stored[feature][counts[feature]++] = vector.value(entry);
      }
    }
    return stored;
  }

  public int count() {
    return indices.length;
  }

  public int index(int feature) {
    return indices[feature];
  }

  /** Returns the number of an index, or {@link #UNUSED}. */
  public int of(int index) {
    if (table == null) {
      return Math.max(Arrays.binarySearch(indices, index), UNUSED);
    }
    return index < table.length ? table[index] : UNUSED;
  }
}
