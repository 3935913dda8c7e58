package org.gramian.internal.arithmetic;

/**
 * 2<sup>-u</sup> for u ≥ 0, from a polynomial around the nearest whole u. {@code Math.exp} is
 * slower, and the Vector API's own changes its last bits when the JIT compiler takes over.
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

  // The polynomial of degree five that is 1 at zero and has the least relative error on [-1/2,
  // 1/2].
  static final float F1 = 0.693147f;
  static final float F2 = 0.24022242f;
  static final float F3 = 0.05550734f;
  static final float F4 = 0.009671518f;
  static final float F5 = 0.0013264735f;

  private Exp2() {}

  /** Has a relative error below 3e-7. Takes a negative u, which rounding can make, as zero. */
  static float ofNegated(float u) {
    float clamped = Math.min(Math.max(u, 0), FLOAT_LIMIT);
    return fraction(clamped) * power(clamped);
  }

  /** Returns the factor of the result that is near 1, for a u within the limits. */
  static float fraction(float u) {
    float r = (FLOAT_ROUNDER - (FLOAT_ROUNDER - u)) - u;
    float square = r * r;
    float high = Hardware.fma(Hardware.fma(r, F5, F4), square, Hardware.fma(r, F3, F2));
    return Hardware.fma(high, square, Hardware.fma(r, F1, 1f));
  }

  /** Returns the factor that is a power of two. */
  static float power(float u) {
    return Float.intBitsToFloat(Float.floatToRawIntBits(FLOAT_ROUNDER - u) << 23);
  }

  /** Has a relative error below 1e-15. */
  static double ofNegated(double u) {
    double clamped = Math.min(Math.max(u, 0), DOUBLE_LIMIT);
    double rounded = DOUBLE_ROUNDER - clamped;
    double r = (DOUBLE_ROUNDER - rounded) - clamped;
    // Two short chains of dependent steps keep the processor busier than one long one.
    double square = r * r;
    double even = Hardware.fma(square, C12, C10);
    double odd = Hardware.fma(square, C11, C9);
    even = Hardware.fma(even, square, C8);
    odd = Hardware.fma(odd, square, C7);
    even = Hardware.fma(even, square, C6);
    odd = Hardware.fma(odd, square, C5);
    even = Hardware.fma(even, square, C4);
    odd = Hardware.fma(odd, square, C3);
    even = Hardware.fma(even, square, C2);
    odd = Hardware.fma(odd, square, C1);
    double p = Hardware.fma(odd, r, Hardware.fma(even, square, 1.0));
    return p * Double.longBitsToDouble(Double.doubleToRawLongBits(rounded) << 52);
  }
}
