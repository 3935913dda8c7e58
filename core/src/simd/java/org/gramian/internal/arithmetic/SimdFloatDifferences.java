package org.gramian.internal.arithmetic;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** Sums of squared differences, in eight vectors that stay in registers as local variables. */
final class SimdFloatDifferences extends NotInlined {
  private static final long serialVersionUID = 1L;
  private static final VectorSpecies<Float> SPECIES = SimdFloats.SPECIES;
  private static final int LANES = SPECIES.length();

  private SimdFloatDifferences() {}

  static void negatedHalfSquares(float[][] rows, float[][] byFeature, float[][] tile, int width) {
    for (int k = 0; k < width; k += 4 * LANES) {
      for (int r = 0; r < rows.length; r += 2) {
        // An odd row is its own partner.
        int next = Math.min(r + 1, rows.length - 1);
        twoByFour(rows[r], rows[next], byFeature, tile[r], tile[next], k);
      }
    }
  }

  private static void twoByFour(
      float[] a, float[] b, float[][] byFeature, float[] aOut, float[] bOut, int k) {
    FloatVector a0 = FloatVector.zero(SPECIES);
    FloatVector a1 = a0;
    FloatVector a2 = a0;
    FloatVector a3 = a0;
    FloatVector b0 = a0;
    FloatVector b1 = a0;
    FloatVector b2 = a0;
    FloatVector b3 = a0;
    for (int f = 0; f < a.length; f++) {
      FloatVector x = FloatVector.broadcast(SPECIES, a[f]);
      FloatVector y = FloatVector.broadcast(SPECIES, b[f]);
      float[] others = byFeature[f];
      FloatVector columns = FloatVector.fromArray(SPECIES, others, k);
      FloatVector d = x.sub(columns);
      FloatVector e = y.sub(columns);
      a0 = d.fma(d, a0);
      b0 = e.fma(e, b0);
      columns = FloatVector.fromArray(SPECIES, others, k + LANES);
      d = x.sub(columns);
      e = y.sub(columns);
      a1 = d.fma(d, a1);
      b1 = e.fma(e, b1);
      columns = FloatVector.fromArray(SPECIES, others, k + 2 * LANES);
      d = x.sub(columns);
      e = y.sub(columns);
      a2 = d.fma(d, a2);
      b2 = e.fma(e, b2);
      columns = FloatVector.fromArray(SPECIES, others, k + 3 * LANES);
      d = x.sub(columns);
      e = y.sub(columns);
      a3 = d.fma(d, a3);
      b3 = e.fma(e, b3);
    }
    a0.mul(-0.5f).intoArray(aOut, k);
    a1.mul(-0.5f).intoArray(aOut, k + LANES);
    a2.mul(-0.5f).intoArray(aOut, k + 2 * LANES);
    a3.mul(-0.5f).intoArray(aOut, k + 3 * LANES);
    b0.mul(-0.5f).intoArray(bOut, k);
    b1.mul(-0.5f).intoArray(bOut, k + LANES);
    b2.mul(-0.5f).intoArray(bOut, k + 2 * LANES);
    b3.mul(-0.5f).intoArray(bOut, k + 3 * LANES);
  }
}
