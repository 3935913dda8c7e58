package org.gramian.internal.arithmetic;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The loops over rows of doubles. */
final class SimdDoubleRows extends NotInlined {
  private static final long serialVersionUID = 1L;
  private static final VectorSpecies<Double> SPECIES = SimdDoubles.SPECIES;
  private static final DoubleVector C1 = DoubleVector.broadcast(SPECIES, Exp2.C1);
  private static final DoubleVector C2 = DoubleVector.broadcast(SPECIES, Exp2.C2);
  private static final DoubleVector C3 = DoubleVector.broadcast(SPECIES, Exp2.C3);
  private static final DoubleVector C4 = DoubleVector.broadcast(SPECIES, Exp2.C4);
  private static final DoubleVector C5 = DoubleVector.broadcast(SPECIES, Exp2.C5);
  private static final DoubleVector C6 = DoubleVector.broadcast(SPECIES, Exp2.C6);
  private static final DoubleVector C7 = DoubleVector.broadcast(SPECIES, Exp2.C7);
  private static final DoubleVector C8 = DoubleVector.broadcast(SPECIES, Exp2.C8);
  private static final DoubleVector C9 = DoubleVector.broadcast(SPECIES, Exp2.C9);
  private static final DoubleVector C10 = DoubleVector.broadcast(SPECIES, Exp2.C10);
  private static final DoubleVector ONE = DoubleVector.broadcast(SPECIES, 1.0);
  private static final DoubleVector ZERO = DoubleVector.broadcast(SPECIES, 0.0);
  private static final DoubleVector LIMIT = DoubleVector.broadcast(SPECIES, Exp2.DOUBLE_LIMIT);
  private static final DoubleVector ROUNDER = DoubleVector.broadcast(SPECIES, Exp2.DOUBLE_ROUNDER);
  private static final DoubleVector MINUS_TWO = DoubleVector.broadcast(SPECIES, -2.0);

  private SimdDoubleRows() {}

  static void addMultiple(double factor, double[] row, double[] sums, int width) {
    DoubleVector times = DoubleVector.broadcast(SPECIES, factor);
    for (int k = 0; k < width; k += SPECIES.length()) {
      DoubleVector.fromArray(SPECIES, row, k)
          .fma(times, DoubleVector.fromArray(SPECIES, sums, k))
          .intoArray(sums, k);
    }
  }

  static void addToLanes(double[] row, double[] factors, double[] lanes, int width) {
    for (int lane = 0; lane < Arithmetic.LANES; lane += SPECIES.length()) {
      DoubleVector sums = DoubleVector.fromArray(SPECIES, lanes, lane);
      for (int k = lane; k < width; k += Arithmetic.LANES) {
        sums =
            DoubleVector.fromArray(SPECIES, row, k)
                .fma(DoubleVector.fromArray(SPECIES, factors, k), sums);
      }
      sums.intoArray(lanes, lane);
    }
  }

  static void gaussian(double[] row, double self, double[] selves, double gamma, int width) {
    DoubleVector own = DoubleVector.broadcast(SPECIES, self);
    DoubleVector scale = DoubleVector.broadcast(SPECIES, gamma * Exp2.LOG2_E);
    for (int k = 0; k < width; k += SPECIES.length()) {
      DoubleVector u =
          DoubleVector.fromArray(SPECIES, row, k)
              .fma(MINUS_TWO, DoubleVector.fromArray(SPECIES, selves, k).add(own))
              .mul(scale);
      // Unlike min and max, these need no extra instructions for NaN.
      u.blend(ZERO, u.lt(ZERO)).blend(LIMIT, LIMIT.lt(u)).intoArray(row, k);
    }
    // As one loop, the chain of dependent steps is too long for turns to overlap.
    for (int k = 0; k < width; k += SPECIES.length()) {
      DoubleVector u = DoubleVector.fromArray(SPECIES, row, k);
      DoubleVector rounded = ROUNDER.sub(u);
      DoubleVector r = ROUNDER.sub(rounded).sub(u);
      DoubleVector square = r.mul(r);
      DoubleVector fourth = square.mul(square);
      square
          .fma(C10, r.fma(C9, C8))
          .fma(fourth, r.fma(C7, C6).fma(square, r.fma(C5, C4)))
          .fma(fourth, r.fma(C3, C2).fma(square, r.fma(C1, ONE)))
          .mul(
              rounded
                  .reinterpretAsLongs()
                  .lanewise(VectorOperators.LSHL, 52)
                  .reinterpretAsDoubles())
          .intoArray(row, k);
    }
  }
}
