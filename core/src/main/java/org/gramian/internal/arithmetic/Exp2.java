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

  // The polynomials of degree ten and five that are 1 at zero and have the least relative error on
  // [-1/2, 1/2].
  static final double C1 = 0.6931471805599492;
  static final double C2 = 0.240226506959091;
  static final double C3 = 0.055504108664481765;
  static final double C4 = 0.009618129107983141;
  static final double C5 = 0.0013333558225809155;
  static final double C6 = 0.0001540352999426155;
  static final double C7 = 1.5252659422291383e-5;
  static final double C8 = 1.3215653577662076e-6;
  static final double C9 = 1.020832407416761e-7;
  static final double C10 = 7.038183989622456e-9;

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
    // Short chains of dependent steps keep the processor busier than one long one.
    double square = r * r;
    double fourth = square * square;
    double low = Hardware.fma(Hardware.fma(r, C3, C2), square, Hardware.fma(r, C1, 1.0));
    double middle = Hardware.fma(Hardware.fma(r, C7, C6), square, Hardware.fma(r, C5, C4));
    double high = Hardware.fma(square, C10, Hardware.fma(r, C9, C8));
    double p = Hardware.fma(Hardware.fma(high, fourth, middle), fourth, low);
    return p * Double.longBitsToDouble(Double.doubleToRawLongBits(rounded) << 52);
  }
}
