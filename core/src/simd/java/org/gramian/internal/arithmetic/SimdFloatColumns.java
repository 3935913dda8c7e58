package org.gramian.internal.arithmetic;

import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Strips of four vectors' worth of columns, each strip feature by feature in one array, so that a
 * dot product reads memory in order. The loops are unrolled by hand, because vectors stay in
 * registers only as local variables.
 */
final class SimdFloatColumns implements PackedColumns<float[]> {
  private static final VectorSpecies<Float> SPECIES = SimdFloats.SPECIES;
  private static final int LANES = SPECIES.length();
  private static final int STRIP = 4 * LANES;

  private final float[][] strips;
  private final int[] allFeatures;

  SimdFloatColumns(int features, int width) {
    strips = new float[(width + STRIP - 1) / STRIP][Math.multiplyExact(features, STRIP)];
    allFeatures = new int[features];
    Arrays.setAll(allFeatures, feature -> feature);
  }

  @Override
  public void put(int column, float[] values) {
    put(column, allFeatures, values);
  }

  @Override
  public void put(int column, int[] features, float[] values) {
    float[] strip = strips[column / STRIP];
    int lane = column % STRIP;
    for (int k = 0; k < features.length; k++) {
      strip[features[k] * STRIP + lane] = values[k];
    }
  }

  @Override
  public void dots(List<float[]> rows, float[][] tile) {
    int grouped = rows.size() / 4 * 4;
    for (int s = 0; s < strips.length; s++) {
      for (int r = 0; r < grouped; r += 4) {
        float[] a = rows.get(r);
        float[] b = rows.get(r + 1);
        float[] c = rows.get(r + 2);
        float[] d = rows.get(r + 3);
        fourByTwo(a, b, c, d, strips[s], 0, tile, r, s * STRIP);
        fourByTwo(a, b, c, d, strips[s], 2 * LANES, tile, r, s * STRIP + 2 * LANES);
      }
      for (int r = grouped; r < rows.size(); r++) {
        oneByFour(allFeatures, rows.get(r), strips[s], tile[r], s * STRIP);
      }
    }
  }

  @Override
  public void dots(int[] features, float[] values, float[] out) {
    for (int s = 0; s < strips.length; s++) {
      oneByFour(features, values, strips[s], out, s * STRIP);
    }
  }

  /** Eight sums fill the multiply-add units and still fit the sixteen registers of AVX2. */
  private static void fourByTwo(
      float[] a,
      float[] b,
      float[] c,
      float[] d,
      float[] strip,
      int lane,
      float[][] tile,
      int row,
      int column) {
    FloatVector a0 = FloatVector.zero(SPECIES);
    FloatVector a1 = a0;
    FloatVector b0 = a0;
    FloatVector b1 = a0;
    FloatVector c0 = a0;
    FloatVector c1 = a0;
    FloatVector d0 = a0;
    FloatVector d1 = a0;
    for (int f = 0; f < a.length; f++) {
      FloatVector left = FloatVector.fromArray(SPECIES, strip, f * STRIP + lane);
      FloatVector right = FloatVector.fromArray(SPECIES, strip, f * STRIP + lane + LANES);
      FloatVector x = FloatVector.broadcast(SPECIES, a[f]);
      a0 = x.fma(left, a0);
      a1 = x.fma(right, a1);
      x = FloatVector.broadcast(SPECIES, b[f]);
      b0 = x.fma(left, b0);
      b1 = x.fma(right, b1);
      x = FloatVector.broadcast(SPECIES, c[f]);
      c0 = x.fma(left, c0);
      c1 = x.fma(right, c1);
      x = FloatVector.broadcast(SPECIES, d[f]);
      d0 = x.fma(left, d0);
      d1 = x.fma(right, d1);
    }
    a0.intoArray(tile[row], column);
    a1.intoArray(tile[row], column + LANES);
    b0.intoArray(tile[row + 1], column);
    b1.intoArray(tile[row + 1], column + LANES);
    c0.intoArray(tile[row + 2], column);
    c1.intoArray(tile[row + 2], column + LANES);
    d0.intoArray(tile[row + 3], column);
    d1.intoArray(tile[row + 3], column + LANES);
  }

  private static void oneByFour(
      int[] features, float[] values, float[] strip, float[] out, int column) {
    FloatVector sum0 = FloatVector.zero(SPECIES);
    FloatVector sum1 = sum0;
    FloatVector sum2 = sum0;
    FloatVector sum3 = sum0;
    for (int k = 0; k < features.length; k++) {
      int start = features[k] * STRIP;
      FloatVector x = FloatVector.broadcast(SPECIES, values[k]);
      sum0 = x.fma(FloatVector.fromArray(SPECIES, strip, start), sum0);
      sum1 = x.fma(FloatVector.fromArray(SPECIES, strip, start + LANES), sum1);
      sum2 = x.fma(FloatVector.fromArray(SPECIES, strip, start + 2 * LANES), sum2);
      sum3 = x.fma(FloatVector.fromArray(SPECIES, strip, start + 3 * LANES), sum3);
    }
    sum0.intoArray(out, column);
    sum1.intoArray(out, column + LANES);
    sum2.intoArray(out, column + 2 * LANES);
    sum3.intoArray(out, column + 3 * LANES);
  }
}
