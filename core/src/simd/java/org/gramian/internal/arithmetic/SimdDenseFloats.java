package org.gramian.internal.arithmetic;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Strips of two vectors' worth of columns, each strip feature by feature in one array, so that a
 * dot product reads memory in order. The loops are unrolled by hand, because vectors stay in
 * registers only as local variables.
 */
final class SimdDenseFloats extends NotInlined implements DenseColumns<float[]> {
  private static final long serialVersionUID = 1L;
  private static final VectorSpecies<Float> SPECIES = SimdFloats.SPECIES;
  private static final int LANES = SPECIES.length();
  private static final int STRIP = 2 * LANES;

  /** AVX-512 has 32 vector registers, and AVX2 has 16. */
  private static final boolean MANY_REGISTERS = SPECIES.vectorBitSize() == 512;

  private final float[][] strips;

  SimdDenseFloats(int features, int width) {
    // Some loops take the strips in pairs.
    strips =
        new float[(width + 2 * STRIP - 1) / (2 * STRIP) * 2][Math.multiplyExact(features, STRIP)];
  }

  @Override
  public void put(int column, float[] values) {
    float[] strip = strips[column / STRIP];
    int lane = column % STRIP;
    for (int f = 0; f < values.length; f++) {
      strip[f * STRIP + lane] = values[f];
    }
  }

  @Override
  public void dots(float[][] rows, float[][] tile) {
    int grouped = rows.length / 4 * 4;
    for (int s = 0; s < strips.length; s += 2) {
      if (MANY_REGISTERS) {
        for (int r = 0; r < grouped; r += 4) {
          fourByFour(rows, strips[s], strips[s + 1], tile, r, s * STRIP);
        }
      } else {
        for (int half = s; half < s + 2; half++) {
          for (int r = 0; r < grouped; r += 4) {
            fourByTwo(rows, strips[half], tile, r, half * STRIP);
          }
        }
      }
      for (int r = grouped; r < rows.length; r++) {
        oneByFour(rows[r], strips[s], strips[s + 1], tile[r], s * STRIP);
      }
    }
  }

  /** Sixteen sums need a third fewer loads for each multiply-add. */
  private static void fourByFour(
      float[][] rows, float[] left, float[] right, float[][] tile, int row, int column) {
    float[] a = rows[row];
    float[] b = rows[row + 1];
    float[] c = rows[row + 2];
    float[] d = rows[row + 3];
    FloatVector a0 = FloatVector.zero(SPECIES);
    FloatVector a1 = a0;
    FloatVector a2 = a0;
    FloatVector a3 = a0;
    FloatVector b0 = a0;
    FloatVector b1 = a0;
    FloatVector b2 = a0;
    FloatVector b3 = a0;
    FloatVector c0 = a0;
    FloatVector c1 = a0;
    FloatVector c2 = a0;
    FloatVector c3 = a0;
    FloatVector d0 = a0;
    FloatVector d1 = a0;
    FloatVector d2 = a0;
    FloatVector d3 = a0;
    for (int f = 0; f < a.length; f++) {
      FloatVector y0 = FloatVector.fromArray(SPECIES, left, f * STRIP);
      FloatVector y1 = FloatVector.fromArray(SPECIES, left, f * STRIP + LANES);
      FloatVector y2 = FloatVector.fromArray(SPECIES, right, f * STRIP);
      FloatVector y3 = FloatVector.fromArray(SPECIES, right, f * STRIP + LANES);
      FloatVector x = FloatVector.broadcast(SPECIES, a[f]);
      a0 = x.fma(y0, a0);
      a1 = x.fma(y1, a1);
      a2 = x.fma(y2, a2);
      a3 = x.fma(y3, a3);
      x = FloatVector.broadcast(SPECIES, b[f]);
      b0 = x.fma(y0, b0);
      b1 = x.fma(y1, b1);
      b2 = x.fma(y2, b2);
      b3 = x.fma(y3, b3);
      x = FloatVector.broadcast(SPECIES, c[f]);
      c0 = x.fma(y0, c0);
      c1 = x.fma(y1, c1);
      c2 = x.fma(y2, c2);
      c3 = x.fma(y3, c3);
      x = FloatVector.broadcast(SPECIES, d[f]);
      d0 = x.fma(y0, d0);
      d1 = x.fma(y1, d1);
      d2 = x.fma(y2, d2);
      d3 = x.fma(y3, d3);
    }
    float[] out = tile[row];
    a0.intoArray(out, column);
    a1.intoArray(out, column + LANES);
    a2.intoArray(out, column + 2 * LANES);
    a3.intoArray(out, column + 3 * LANES);
    out = tile[row + 1];
    b0.intoArray(out, column);
    b1.intoArray(out, column + LANES);
    b2.intoArray(out, column + 2 * LANES);
    b3.intoArray(out, column + 3 * LANES);
    out = tile[row + 2];
    c0.intoArray(out, column);
    c1.intoArray(out, column + LANES);
    c2.intoArray(out, column + 2 * LANES);
    c3.intoArray(out, column + 3 * LANES);
    out = tile[row + 3];
    d0.intoArray(out, column);
    d1.intoArray(out, column + LANES);
    d2.intoArray(out, column + 2 * LANES);
    d3.intoArray(out, column + 3 * LANES);
  }

  /** Eight sums fill the multiply-add units and still fit the sixteen registers of AVX2. */
  private static void fourByTwo(
      float[][] rows, float[] strip, float[][] tile, int row, int column) {
    float[] a = rows[row];
    float[] b = rows[row + 1];
    float[] c = rows[row + 2];
    float[] d = rows[row + 3];
    FloatVector a0 = FloatVector.zero(SPECIES);
    FloatVector a1 = a0;
    FloatVector b0 = a0;
    FloatVector b1 = a0;
    FloatVector c0 = a0;
    FloatVector c1 = a0;
    FloatVector d0 = a0;
    FloatVector d1 = a0;
    for (int f = 0; f < a.length; f++) {
      FloatVector left = FloatVector.fromArray(SPECIES, strip, f * STRIP);
      FloatVector right = FloatVector.fromArray(SPECIES, strip, f * STRIP + LANES);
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
      float[] values, float[] left, float[] right, float[] out, int column) {
    FloatVector sum0 = FloatVector.zero(SPECIES);
    FloatVector sum1 = sum0;
    FloatVector sum2 = sum0;
    FloatVector sum3 = sum0;
    for (int k = 0; k < values.length; k++) {
      int start = k * STRIP;
      FloatVector x = FloatVector.broadcast(SPECIES, values[k]);
      sum0 = x.fma(FloatVector.fromArray(SPECIES, left, start), sum0);
      sum1 = x.fma(FloatVector.fromArray(SPECIES, left, start + LANES), sum1);
      sum2 = x.fma(FloatVector.fromArray(SPECIES, right, start), sum2);
      sum3 = x.fma(FloatVector.fromArray(SPECIES, right, start + LANES), sum3);
    }
    sum0.intoArray(out, column);
    sum1.intoArray(out, column + LANES);
    sum2.intoArray(out, column + 2 * LANES);
    sum3.intoArray(out, column + 3 * LANES);
  }
}
