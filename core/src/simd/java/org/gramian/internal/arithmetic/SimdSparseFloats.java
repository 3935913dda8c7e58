package org.gramian.internal.arithmetic;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Strips of four vectors' worth of columns, each strip feature by feature in one array. The loops
 * are unrolled by hand, because vectors stay in registers only as local variables.
 */
final class SimdSparseFloats extends NotInlined implements SparseColumns<float[]> {
  private static final long serialVersionUID = 1L;
  private static final VectorSpecies<Float> SPECIES = SimdFloats.SPECIES;
  private static final int LANES = SPECIES.length();
  private static final int STRIP = 4 * LANES;

  private final float[][] strips;

  SimdSparseFloats(int features, int width) {
    strips = new float[(width + STRIP - 1) / STRIP][Math.multiplyExact(features, STRIP)];
  }

  @Override
  public void put(int column, int[] features, float[] values) {
    float[] strip = strips[column / STRIP];
    int lane = column % STRIP;
    for (int k = 0; k < features.length; k++) {
      strip[features[k] * STRIP + lane] = values[k];
    }
  }

  /** A strip stays in the first-level cache while all the rows pass it. */
  @Override
  public void dots(int[][] features, float[][] values, float[][] tile) {
    for (int s = 0; s < strips.length; s++) {
      for (int r = 0; r < values.length; r++) {
        oneByFour(features[r], values[r], strips[s], tile[r], s * STRIP);
      }
    }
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
