package org.gramian.internal.arithmetic;

/**
 * 2<sup>-u</sup> for u ≥ 0, from a Taylor polynomial around the nearest whole u. {@code Math.exp}
 * is slower, and the Vector API's own changes its last bits when the JIT compiler takes over.
 */
final class Exp2 {
  static final double LOG2_E = 1.4426950408889634;

  /** From here on the result is zero. */
  static final float FLOAT_LIMIT = 127;

  static final double DOUBLE_LIMIT = 1023;

  /** Subtracting u from this rounds it, and leaves the result's exponent in the lowest bits. */
  static final float FLOAT_ROUNDER = 0x1.8p23f + FLOAT_LIMIT;

  static final double DOUBLE_ROUNDER = 0x1.8p52 + DOUBLE_LIMIT;

  // Taylor coefficients: (ln 2)^k / k!
  static final double C1 = 0.6931471805599453;
  static final double C2 = C1 * C1 / 2;
  static final double C3 = C2 * C1 / 3;
  static final double C4 = C3 * C1 / 4;
  static final double C5 = C4 * C1 / 5;
  static final double C6 = C5 * C1 / 6;
  static final double C7 = C6 * C1 / 7;
  static final double C8 = C7 * C1 / 8;
  static final double C9 = C8 * C1 / 9;
  static final double C10 = C9 * C1 / 10;
  static final double C11 = C10 * C1 / 11;
  static final double C12 = C11 * C1 / 12;

  private Exp2() {}

  /** Has a relative error below 3e-7. Takes a negative u, which rounding can make, as zero. */
  static float ofNegated(float u) {
    int bits =
        Math.min(Math.max(Float.floatToRawIntBits(u), 0), Float.floatToRawIntBits(FLOAT_LIMIT));
    float clamped = Float.intBitsToFloat(bits);
    float rounded = FLOAT_ROUNDER - clamped;
    float r = (FLOAT_ROUNDER - rounded) - clamped;
    float p = Hardware.fma(r, (float) C6, (float) C5);
    p = Hardware.fma(p, r, (float) C4);
    p = Hardware.fma(p, r, (float) C3);
    p = Hardware.fma(p, r, (float) C2);
    p = Hardware.fma(p, r, (float) C1);
    p = Hardware.fma(p, r, 1f);
    return p * Float.intBitsToFloat(Float.floatToRawIntBits(rounded) << 23);
  }

  /** Has a relative error below 1e-15. */
  static double ofNegated(double u) {
    double clamped = Math.min(Math.max(u, 0), DOUBLE_LIMIT);
    double rounded = DOUBLE_ROUNDER - clamped;
    double r = (DOUBLE_ROUNDER - rounded) - clamped;
    double p = Hardware.fma(r, C12, C11);
    p = Hardware.fma(p, r, C10);
    p = Hardware.fma(p, r, C9);
    p = Hardware.fma(p, r, C8);
    p = Hardware.fma(p, r, C7);
    p = Hardware.fma(p, r, C6);
    p = Hardware.fma(p, r, C5);
    p = Hardware.fma(p, r, C4);
    p = Hardware.fma(p, r, C3);
    p = Hardware.fma(p, r, C2);
    p = Hardware.fma(p, r, C1);
    p = Hardware.fma(p, r, 1.0);
    return p * Double.longBitsToDouble(Double.doubleToRawLongBits(rounded) << 52);
  }
}
