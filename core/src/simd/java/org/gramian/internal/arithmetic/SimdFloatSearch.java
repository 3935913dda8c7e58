package org.gramian.internal.arithmetic;

import static org.gramian.internal.arithmetic.PlainFloatSearch.INDEX_BITS;

import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** {@link PlainFloatSearch}, a vector at a time. */
final class SimdFloatSearch extends NotInlined implements PairSearch<float[]> {
  private static final long serialVersionUID = 1L;
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
  private static final int[] INDICES = IntStream.range(0, CAPACITY).toArray();
  private static final VectorSpecies<Float> SPECIES = SimdFloats.SPECIES;
  private static final FloatVector MINUS_TWO = FloatVector.broadcast(SPECIES, -2f);

  @Override
  public int stepAndFindRiser(
      float[] residuals, double step, float[] risen, float[] fallen, float[] rise, int size) {
    FloatVector steps = FloatVector.broadcast(SPECIES, (float) step);
    IntVector best = IntVector.broadcast(INTS, Integer.MIN_VALUE);
    for (int k = 0; k < size; k += INTS.length()) {
      FloatVector residual =
          FloatVector.fromArray(SPECIES, fallen, k)
              .sub(FloatVector.fromArray(SPECIES, risen, k))
              .fma(steps, FloatVector.fromArray(SPECIES, residuals, k));
      residual.intoArray(residuals, k);
      IntVector bits = residual.add(FloatVector.fromArray(SPECIES, rise, k)).reinterpretAsInts();
      IntVector flip = bits.lanewise(VectorOperators.ASHR, 31).and(Integer.MAX_VALUE);
      IntVector ordered = bits.lanewise(VectorOperators.XOR, flip);
      best = best.max(ordered.and(~INDEX_BITS).or(IntVector.fromArray(INTS, INDICES, k)));
    }
    return best.reduceLanes(VectorOperators.MAX) & INDEX_BITS;
  }

  @Override
  public int findFaller(
      float[] residuals,
      float[] fall,
      double top,
      double threshold,
      float[] row,
      float[] diagonal,
      double self,
      double flat,
      int size) {
    FloatVector tops = FloatVector.broadcast(SPECIES, (float) top);
    FloatVector thresholds = FloatVector.broadcast(SPECIES, (float) threshold);
    FloatVector own = FloatVector.broadcast(SPECIES, (float) self);
    IntVector flatBits = FloatVector.broadcast(SPECIES, (float) flat).reinterpretAsInts();
    IntVector best = IntVector.broadcast(INTS, -1);
    for (int k = 0; k < size; k += INTS.length()) {
      FloatVector violation =
          tops.sub(
              FloatVector.fromArray(SPECIES, residuals, k)
                  .add(FloatVector.fromArray(SPECIES, fall, k)));
      IntVector tooSmall = violation.sub(thresholds).reinterpretAsInts().and(Integer.MIN_VALUE);
      FloatVector curvature =
          FloatVector.fromArray(SPECIES, row, k)
              .fma(MINUS_TWO, FloatVector.fromArray(SPECIES, diagonal, k).add(own));
      curvature = curvature.reinterpretAsInts().max(flatBits).reinterpretAsFloats();
      IntVector gain = violation.mul(violation).div(curvature).reinterpretAsInts();
      best = best.max(gain.and(~INDEX_BITS).or(IntVector.fromArray(INTS, INDICES, k)).or(tooSmall));
    }
    int key = best.reduceLanes(VectorOperators.MAX);
    return key < 0 ? -1 : key & INDEX_BITS;
  }
}
