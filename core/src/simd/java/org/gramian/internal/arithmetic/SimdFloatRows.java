package org.gramian.internal.arithmetic;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The loops over rows of floats. */
final class SimdFloatRows extends NotInlined {
  private static final long serialVersionUID = 1L;
  private static final VectorSpecies<Float> SPECIES = SimdFloats.SPECIES;
  private static final int LANES = SPECIES.length();
  private static final int LIMIT_BITS = Float.floatToRawIntBits(Exp2.FLOAT_LIMIT);
  private static final FloatVector C1 = FloatVector.broadcast(SPECIES, Exp2.F1);
  private static final FloatVector C2 = FloatVector.broadcast(SPECIES, Exp2.F2);
  private static final FloatVector C3 = FloatVector.broadcast(SPECIES, Exp2.F3);
  private static final FloatVector C4 = FloatVector.broadcast(SPECIES, Exp2.F4);
  private static final FloatVector C5 = FloatVector.broadcast(SPECIES, Exp2.F5);

  private static final FloatVector ONE = FloatVector.broadcast(SPECIES, 1f);
  private static final FloatVector ROUNDER = FloatVector.broadcast(SPECIES, Exp2.FLOAT_ROUNDER);
  private static final FloatVector MINUS_TWO = FloatVector.broadcast(SPECIES, -2f);

  private SimdFloatRows() {}

  static void gaussian(float[] row, double self, float[] selves, double gamma, int width) {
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
      FloatVector square = r.mul(r);
      r.fma(C5, C4)
          .fma(square, r.fma(C3, C2))
          .fma(square, r.fma(C1, ONE))
          .mul(rounded.reinterpretAsInts().lanewise(VectorOperators.LSHL, 23).reinterpretAsFloats())
          .intoArray(row, k);
    }
  }

  static void addToLanes(float[] row, float[] factors, float[] lanes, int width) {
    int end = Arithmetic.padded(width);
    // Sums that were carried through the loop as vectors would be boxed under some profiles.
    for (int k = 0; k < end; k += LANES) {
      FloatVector.fromArray(SPECIES, row, k)
          .fma(
              FloatVector.fromArray(SPECIES, factors, k),
              FloatVector.fromArray(SPECIES, lanes, k & (Arithmetic.PADDING - 1)))
          .intoArray(lanes, k & (Arithmetic.PADDING - 1));
    }
  }
}
