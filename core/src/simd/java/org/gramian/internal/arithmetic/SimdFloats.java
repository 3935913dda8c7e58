package org.gramian.internal.arithmetic;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The float loops that gain from the Vector API, each rounding exactly as the plain one does. */
final class SimdFloats extends PlainFloats {
  static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();
  private static final int LIMIT_BITS = Float.floatToRawIntBits(Exp2.FLOAT_LIMIT);
  private static final FloatVector C1 = FloatVector.broadcast(SPECIES, (float) Exp2.C1);
  private static final FloatVector C2 = FloatVector.broadcast(SPECIES, (float) Exp2.C2);
  private static final FloatVector C3 = FloatVector.broadcast(SPECIES, (float) Exp2.C3);
  private static final FloatVector C4 = FloatVector.broadcast(SPECIES, (float) Exp2.C4);
  private static final FloatVector C5 = FloatVector.broadcast(SPECIES, (float) Exp2.C5);
  private static final FloatVector C6 = FloatVector.broadcast(SPECIES, (float) Exp2.C6);
  private static final FloatVector ONE = FloatVector.broadcast(SPECIES, 1f);
  private static final FloatVector ROUNDER = FloatVector.broadcast(SPECIES, Exp2.FLOAT_ROUNDER);
  private static final FloatVector MINUS_TWO = FloatVector.broadcast(SPECIES, -2f);

  @Override
  public PackedColumns<float[]> columns(int features, int width) {
    return new SimdFloatColumns(features, width);
  }

  @Override
  public void gaussian(float[] row, double self, float[] selves, double gamma, int width) {
    FloatVector own = FloatVector.broadcast(SPECIES, (float) self);
    FloatVector scale = FloatVector.broadcast(SPECIES, (float) (gamma * Exp2.LOG2_E));
    for (int k = 0; k < width; k += LANES) {
      FloatVector u =
          FloatVector.fromArray(SPECIES, row, k)
              .fma(MINUS_TWO, FloatVector.fromArray(SPECIES, selves, k).add(own))
              .mul(scale);
      // Floats order as their bits do, and an integer comparison is one instruction.
      u = u.reinterpretAsInts().max(0).min(LIMIT_BITS).reinterpretAsFloats();
      FloatVector rounded = ROUNDER.sub(u);
      FloatVector r = ROUNDER.sub(rounded).sub(u);
      r.fma(C6, C5)
          .fma(r, C4)
          .fma(r, C3)
          .fma(r, C2)
          .fma(r, C1)
          .fma(r, ONE)
          .mul(rounded.reinterpretAsInts().lanewise(VectorOperators.LSHL, 23).reinterpretAsFloats())
          .intoArray(row, k);
    }
  }

  @Override
  void sumIntoFirstRow(float[][] tile, int count, double[] weights, int from, int width) {
    float[] first = tile[0];
    for (int k = 0; k < width; k += 4 * LANES) {
      FloatVector weight = FloatVector.broadcast(SPECIES, (float) weights[from]);
      FloatVector sum0 = FloatVector.fromArray(SPECIES, first, k).mul(weight);
      FloatVector sum1 = FloatVector.fromArray(SPECIES, first, k + LANES).mul(weight);
      FloatVector sum2 = FloatVector.fromArray(SPECIES, first, k + 2 * LANES).mul(weight);
      FloatVector sum3 = FloatVector.fromArray(SPECIES, first, k + 3 * LANES).mul(weight);
      for (int r = 1; r < count; r++) {
        float[] row = tile[r];
        FloatVector next = FloatVector.broadcast(SPECIES, (float) weights[from + r]);
        sum0 = next.fma(FloatVector.fromArray(SPECIES, row, k), sum0);
        sum1 = next.fma(FloatVector.fromArray(SPECIES, row, k + LANES), sum1);
        sum2 = next.fma(FloatVector.fromArray(SPECIES, row, k + 2 * LANES), sum2);
        sum3 = next.fma(FloatVector.fromArray(SPECIES, row, k + 3 * LANES), sum3);
      }
      sum0.intoArray(first, k);
      sum1.intoArray(first, k + LANES);
      sum2.intoArray(first, k + 2 * LANES);
      sum3.intoArray(first, k + 3 * LANES);
    }
  }

  @Override
  public PairSearch<float[]> pairSearch() {
    return new SimdFloatSearch();
  }
}
