package org.gramian.internal.dot;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.gram.Origin;

/**
 * Rewrites vectors in the features that a data set uses, about its centre. The centre is the median
 * of each feature: unlike the mean, it ignores outliers and keeps sparse data sparse.
 */
final class Coordinates {
  /** The centre need only be among the data, so a few rows do. */
  private static final int SAMPLE = 63;

  private final Overlap overlap;
  private final FeatureNumbers numbers;
  private final double[] centre;

  /** The features in which the centre is not zero. */
  private final int[] shifted;

  /**
   * A vector in the data set's features.
   *
   * @param unseen the squared length in features that the data set lacks, which adds to the
   *     vector's own norm and to no dot product
   */
  record Dense(double[] values, double unseen) {}

  record Sparse(int[] features, double[] values, double unseen) {}

  Coordinates(List<Vector> vectors, Overlap overlap, Origin origin) {
    this.overlap = overlap;
    numbers = new FeatureNumbers(vectors);
    centre = new double[numbers.count()];
    if (origin == Origin.FREE) {
      findMedians(vectors);
    }
    shifted = IntStream.range(0, centre.length).filter(feature -> centre[feature] != 0).toArray();
  }

  private void findMedians(List<Vector> vectors) {
    Vector[] sample =
        EvenSample.positions(vectors.size(), SAMPLE).mapToObj(vectors::get).toArray(Vector[]::new);
    int[] users = new int[centre.length];
    for (Vector vector : sample) {
      for (int entry = 0; entry < vector.entries(); entry++) {
        users[numbers.of(vector.index(entry))]++;
      }
    }
    double[] values = new double[sample.length];
    for (int feature = 0; feature < centre.length; feature++) {
      if (2 * users[feature] > sample.length) {
        int index = numbers.index(feature);
        Arrays.setAll(values, k -> sample[k].get(index));
        Arrays.sort(values);
        centre[feature] = values[values.length / 2];
      }
    }
  }

  int features() {
    return centre.length;
  }

  Dense dense(Vector vector) {
    double[] values = new double[centre.length];
    double unseen = 0;
    for (int entry = 0; entry < vector.entries(); entry++) {
      int feature = numbers.of(vector.index(entry));
      double value = vector.value(entry);
      if (feature == FeatureNumbers.UNUSED) {
        unseen += overlap.of(value, value);
      } else {
        values[feature] = value;
      }
    }
    for (int feature : shifted) {
      values[feature] -= centre[feature];
    }
    return new Dense(values, unseen);
  }

  /** Returns the most entries that {@link #write} makes of a vector. */
  int mostEntries(Vector vector) {
    return vector.entries() + shifted.length;
  }

  Sparse sparse(Vector vector) {
    int[] features = new int[mostEntries(vector)];
    double[] values = new double[features.length];
    int count = write(vector, features, values, 0);
    double unseen = 0;
    for (int entry = 0; count < features.length && entry < vector.entries(); entry++) {
      if (numbers.of(vector.index(entry)) == FeatureNumbers.UNUSED) {
        unseen += overlap.of(vector.value(entry), vector.value(entry));
      }
    }
    return count == features.length
        ? new Sparse(features, values, unseen)
        : new Sparse(Arrays.copyOf(features, count), Arrays.copyOf(values, count), unseen);
  }

  /**
   * Writes a vector's entries in the data set's features from a place on, and returns their end.
   */
  int write(Vector vector, int[] features, double[] values, int first) {
    overlap.checked(vector);
    int count = first;
    int next = 0;
    for (int entry = 0; entry < vector.entries(); entry++) {
      int feature = numbers.of(vector.index(entry));
      double value = vector.value(entry);
      if (feature == FeatureNumbers.UNUSED) {
        continue;
      }
      for (; next < shifted.length && shifted[next] <= feature; next++) {
        if (shifted[next] < feature) {
          features[count] = shifted[next];
          values[count++] = -centre[shifted[next]];
        }
      }
      if (value != centre[feature]) {
        features[count] = feature;
        values[count++] = value - centre[feature];
      }
    }
    for (; next < shifted.length; next++) {
      features[count] = shifted[next];
      values[count++] = -centre[shifted[next]];
    }
    return count;
  }

  /** Returns a row's overlap with itself. */
  double self(Sparse row) {
    double sum = 0;
    for (double value : row.values()) {
      sum += overlap.of(value, value);
    }
    return sum + row.unseen();
  }

  /** Returns (vector - centre) · centre, from what {@link #write} made of the vector. */
  double dotWithCentre(int[] features, double[] values, int count) {
    double sum = 0;
    for (int k = 0; shifted.length > 0 && k < count; k++) {
      sum += values[k] * centre[features[k]];
    }
    return sum;
  }
}
