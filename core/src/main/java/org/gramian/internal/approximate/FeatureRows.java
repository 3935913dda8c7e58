package org.gramian.internal.approximate;

import java.util.List;
import org.gramian.internal.block.PackedExamples;
import org.gramian.internal.run.Workers;

/**
 * Every row's features, in float. They are taken about the landmarks' mean, which a free bias
 * allows, because what all rows share would slow every step.
 */
public record FeatureRows(float[][] rows, double[] centre) {

  public static long bytes(int rows, int rank) {
    return (long) Float.BYTES * rows * rank;
  }

  public static <T> FeatureRows of(Landmarks<T> landmarks, List<T> examples, Workers workers) {
    float[][] rows = new float[examples.size()][];
    double[] centre = landmarks.centre();
    PackedExamples.inBatches(
        rows.length,
        Landmarks.BATCH,
        workers,
        (from, to) -> {
          double[][] features = landmarks.features(landmarks.values(examples.subList(from, to)));
          for (int row = from; row < to; row++) {
            rows[row] = new float[centre.length];
            for (int f = 0; f < centre.length; f++) {
              rows[row][f] = (float) (features[row - from][f] - centre[f]);
            }
          }
        });
    return new FeatureRows(rows, centre);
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
