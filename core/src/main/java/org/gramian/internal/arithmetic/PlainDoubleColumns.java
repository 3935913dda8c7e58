package org.gramian.internal.arithmetic;

import java.util.Arrays;

/**
 * One array per feature. The JIT compiler vectorises a loop only if it indexes all its arrays
 * alike, which makes this layout several times faster than one flat array.
 */
final class PlainDoubleColumns implements DenseColumns<double[]>, SparseColumns<double[]> {
  private final double[][] byFeature;
  private final int[] allFeatures;
  private final int width;

  PlainDoubleColumns(int features, int width) {
    this.byFeature = new double[features][width];
    this.allFeatures = new int[features];
    this.width = width;
    Arrays.setAll(allFeatures, feature -> feature);
  }

  @Override
  public void put(int column, double[] values) {
    put(column, allFeatures, values);
  }

  @Override
  public void put(int column, int[] features, double[] values) {
    for (int k = 0; k < features.length; k++) {
      byFeature[features[k]][column] = values[k];
    }
  }

  @Override
  public void dots(double[][] rows, double[][] tile) {
    for (int r = 0; r < rows.length; r++) {
      dotsOfRow(allFeatures, rows[r], tile[r]);
    }
  }

  @Override
  public void dots(int[][] features, double[][] values, double[][] tile) {
    for (int r = 0; r < values.length; r++) {
      dotsOfRow(features[r], values[r], tile[r]);
    }
  }

  private void dotsOfRow(int[] features, double[] values, double[] out) {
    Arrays.fill(out, 0, width, 0);
    int k = 0;
    for (; k + 4 <= features.length; k += 4) {
      addFour(features, values, k, out);
    }
    for (; k < features.length; k++) {
      PlainDoubles.addTimes(values[k], byFeature[features[k]], out, width);
    }
  }

  private void addFour(int[] features, double[] values, int k, double[] out) {
    double a = values[k];
    double b = values[k + 1];
    double c = values[k + 2];
    double d = values[k + 3];
    double[] as = byFeature[features[k]];
    double[] bs = byFeature[features[k + 1]];
    double[] cs = byFeature[features[k + 2]];
    double[] ds = byFeature[features[k + 3]];
    for (int j = 0; j < as.length; j++) {
      double half = Hardware.fma(b, bs[j], Hardware.fma(a, as[j], out[j]));
      out[j] = Hardware.fma(d, ds[j], Hardware.fma(c, cs[j], half));
    }
  }
}
