package org.gramian.internal.arithmetic;

import java.util.Arrays;

/**
 * One array per feature. The JIT compiler vectorises a loop only if it indexes all its arrays
 * alike, which makes this layout several times faster than one flat array.
 */
final class PlainFloatColumns implements DenseColumns<float[]>, SparseColumns<float[]> {
  private final float[][] byFeature;
  private final int[] allFeatures;
  private final int width;

  PlainFloatColumns(int features, int width) {
    this.byFeature = new float[features][width];
    this.allFeatures = new int[features];
    this.width = width;
    Arrays.setAll(allFeatures, feature -> feature);
  }

  @Override
  public void put(int column, float[] values) {
    put(column, allFeatures, values);
  }

  @Override
  public void put(int column, int[] features, float[] values) {
    for (int k = 0; k < features.length; k++) {
      byFeature[features[k]][column] = values[k];
    }
  }

  @Override
  public void dots(float[][] rows, float[][] tile) {
    for (int r = 0; r < rows.length; r++) {
      dotsOfRow(allFeatures, rows[r], tile[r]);
    }
  }

  @Override
  public void dots(int[][] features, float[][] values, float[][] tile) {
    for (int r = 0; r < values.length; r++) {
      dotsOfRow(features[r], values[r], tile[r]);
    }
  }

  private void dotsOfRow(int[] features, float[] values, float[] out) {
    Arrays.fill(out, 0, width, 0);
    int k = 0;
    for (; k + 4 <= features.length; k += 4) {
      addFour(features, values, k, out);
    }
    for (; k < features.length; k++) {
      PlainFloats.addTimes(values[k], byFeature[features[k]], out, width);
    }
  }

  private void addFour(int[] features, float[] values, int k, float[] out) {
    float a = values[k];
    float b = values[k + 1];
    float c = values[k + 2];
    float d = values[k + 3];
    float[] as = byFeature[features[k]];
    float[] bs = byFeature[features[k + 1]];
    float[] cs = byFeature[features[k + 2]];
    float[] ds = byFeature[features[k + 3]];
    for (int j = 0; j < as.length; j++) {
      float half = Hardware.fma(b, bs[j], Hardware.fma(a, as[j], out[j]));
      out[j] = Hardware.fma(d, ds[j], Hardware.fma(c, cs[j], half));
    }
  }
}
