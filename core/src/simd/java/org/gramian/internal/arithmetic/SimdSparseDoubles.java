package org.gramian.internal.arithmetic;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Strips of four vectors' worth of columns, each strip feature by feature in one array. The loops
 * are unrolled by hand, because vectors stay in registers only as local variables.
 */
final class SimdSparseDoubles extends NotInlined implements SparseColumns<double[]> {
  private static final long serialVersionUID = 1L;
  private static final VectorSpecies<Double> SPECIES = SimdDoubles.SPECIES;
  private static final int LANES = SPECIES.length();
  private static final int STRIP = 4 * LANES;

  private final double[][] strips;

  SimdSparseDoubles(int features, int width) {
    strips = new double[(width + STRIP - 1) / STRIP][Math.multiplyExact(features, STRIP)];
  }

  @Override
  public void put(int column, int[] features, double[] values) {
    double[] strip = strips[column / STRIP];
    int lane = column % STRIP;
    for (int k = 0; k < features.length; k++) {
      strip[features[k] * STRIP + lane] = values[k];
    }
  }

  /** A strip stays in the first-level cache while all the rows pass it. */
  @Override
  public void dots(int[][] features, double[][] values, double[][] tile) {
    for (int s = 0; s < strips.length; s++) {
      for (int r = 0; r < values.length; r++) {
        oneByFour(features[r], values[r], strips[s], tile[r], s * STRIP);
      }
    }
  }

  private static void oneByFour(
      int[] features, double[] values, double[] strip, double[] out, int column) {
    DoubleVector sum0 = DoubleVector.zero(SPECIES);
    DoubleVector sum1 = sum0;
    DoubleVector sum2 = sum0;
    DoubleVector sum3 = sum0;
    for (int k = 0; k < features.length; k++) {
      int start = features[k] * STRIP;
      DoubleVector x = DoubleVector.broadcast(SPECIES, values[k]);
      sum0 = x.fma(DoubleVector.fromArray(SPECIES, strip, start), sum0);
      sum1 = x.fma(DoubleVector.fromArray(SPECIES, strip, start + LANES), sum1);
      sum2 = x.fma(DoubleVector.fromArray(SPECIES, strip, start + 2 * LANES), sum2);
      sum3 = x.fma(DoubleVector.fromArray(SPECIES, strip, start + 3 * LANES), sum3);
    }
    sum0.intoArray(out, column);
    sum1.intoArray(out, column + LANES);
    sum2.intoArray(out, column + 2 * LANES);
    sum3.intoArray(out, column + 3 * LANES);
  }
}
