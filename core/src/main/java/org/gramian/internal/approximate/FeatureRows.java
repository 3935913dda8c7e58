package org.gramian.internal.approximate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.gramian.internal.run.Workers;

/**
 * Every row's features, in float. They are taken about the landmarks' mean, which a free bias
 * allows, because what all rows share would slow every step.
 */
public record FeatureRows(float[][] rows, double[] centre) {

  /** What the sweeps hold for a row beside its features. */
  private static final int ROW_BYTES = 100;

  public static long bytes(long rows, int rank) {
    return rows * ((long) Float.BYTES * rank + ROW_BYTES);
  }

  /** Takes so many examples in batches. */
  public static <T> FeatureRows of(
      Whitening<T> whitening, int size, Stream<List<T>> batches, Workers workers) {
    List<float[]> rows = new ArrayList<>(size);
    double[] centre = whitening.centre();
    batches.forEachOrdered(
        batch -> {
          float[][] own = new float[batch.size()][centre.length];
          whitening.features(
              batch,
              workers,
              (features, row) -> {
                for (int f = 0; f < centre.length; f++) {
                  own[row][f] = (float) (features[f] - centre[f]);
                }
              });
          Collections.addAll(rows, own);
        });
    return new FeatureRows(rows.toArray(float[][]::new), centre);
  }

  /** Several sums, since each must wait for its own last addition. */
  static float dot(float[] x, float[] y) {
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    float e = 0;
    float f = 0;
    float g = 0;
    float h = 0;
    int k = 0;
    for (; k + 8 <= x.length; k += 8) {
      a += x[k] * y[k];
      b += x[k + 1] * y[k + 1];
      c += x[k + 2] * y[k + 2];
      d += x[k + 3] * y[k + 3];
      e += x[k + 4] * y[k + 4];
      f += x[k + 5] * y[k + 5];
      g += x[k + 6] * y[k + 6];
      h += x[k + 7] * y[k + 7];
    }
    for (; k < x.length; k++) {
      a += x[k] * y[k];
    }
    return ((a + b) + (c + d)) + ((e + f) + (g + h));
  }

  static void addMultiple(float factor, float[] x, float[] sums) {
    for (int k = 0; k < x.length; k++) {
      sums[k] += factor * x[k];
    }
  }

  static void addMultiple(double factor, float[] x, double[] sums) {
    for (int k = 0; k < x.length; k++) {
      sums[k] += factor * x[k];
    }
  }
}
