package org.gramian.internal.arithmetic;

/**
 * Finds a maximum and its place in one integer comparison: the index replaces the last eleven bits
 * of the score. That blurs scores by one part in 4,000, which only picks an almost equal variable.
 */
final class PlainFloatSearch implements PairSearch<float[]> {
  static final int INDEX_BITS = CAPACITY - 1;

  @Override
  public int stepAndFindRiser(
      float[] residuals, double step, float[] risen, float[] fallen, float[] rise, int size) {
    for (int k = 0; k < size; k++) {
      residuals[k] = Hardware.fma(fallen[k] - risen[k], (float) step, residuals[k]);
    }
    int best = Integer.MIN_VALUE;
    for (int k = 0; k < size; k++) {
      int bits = Float.floatToRawIntBits(residuals[k] + rise[k]);
      int ordered = bits ^ ((bits >> 31) & Integer.MAX_VALUE);
      best = Math.max(best, (ordered & ~INDEX_BITS) | k);
    }
    return best & INDEX_BITS;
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
    int flatBits = Float.floatToRawIntBits((float) flat);
    int best = -1;
    for (int k = 0; k < size; k++) {
      float violation = (float) top - (residuals[k] + fall[k]);
      int tooSmall = Float.floatToRawIntBits(violation - (float) threshold) & Integer.MIN_VALUE;
      float curvature = Hardware.fma(row[k], -2, diagonal[k] + (float) self);
      curvature = Float.intBitsToFloat(Math.max(Float.floatToRawIntBits(curvature), flatBits));
      int gain = Float.floatToRawIntBits(violation * violation / curvature);
      best = Math.max(best, (gain & ~INDEX_BITS) | k | tooSmall);
    }
    return best < 0 ? -1 : best & INDEX_BITS;
  }
}
