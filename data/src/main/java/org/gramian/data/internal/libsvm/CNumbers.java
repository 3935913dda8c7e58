package org.gramian.data.internal.libsvm;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.stream.DoubleStream;
import org.gramian.internal.text.Numbers;

/** Writes numbers as C's printf does, in every locale. */
public final class CNumbers {
  /** The powers of ten that a double holds exactly. */
  private static final double[] POWERS =
      DoubleStream.iterate(1, power -> 10 * power).limit(23).toArray();

  private CNumbers() {}

  /** Returns what {@code %f} gives. */
  public static String fixed(double value) {
    if (!Double.isFinite(value)) {
      return Numbers.rounded(value, 1);
    }
    return sign(value)
        + new BigDecimal(Math.abs(value)).setScale(6, RoundingMode.HALF_EVEN).toPlainString();
  }

  /** Returns what {@code %g} gives. */
  public static String brief(double value) {
    double size = Math.abs(value);
    // svm-scale writes millions of these, and only one that is next to a tie needs exact
    // arithmetic.
    if (size >= 1e-15 && size < 1e5) {
      int shift = 5 - (int) Math.floor(Math.log10(size));
      double scaled = size * POWERS[shift];
      if (scaled >= 100_000 && scaled < 999_999 && Math.abs(scaled - Math.rint(scaled)) < 0.4999) {
        return sign(value) + laidOut(Long.toString(Math.round(scaled)), 5 - shift, 6);
      }
    }
    return general(value, 6);
  }

  /** Returns what {@code %.17g} gives. */
  public static String full(double value) {
    return general(value, 17);
  }

  private static String general(double value, int precision) {
    if (!Double.isFinite(value)) {
      return Numbers.rounded(value, 1);
    }
    if (value == Math.rint(value) && Math.abs(value) < 1e6) {
      return sign(value) + (long) Math.abs(value);
    }
    BigDecimal decimal =
        new BigDecimal(Math.abs(value)).round(new MathContext(precision, RoundingMode.HALF_EVEN));
    return sign(value)
        + laidOut(
            decimal.unscaledValue().toString(),
            decimal.precision() - decimal.scale() - 1,
            precision);
  }

  private static String sign(double value) {
    return Double.doubleToRawLongBits(value) < 0 ? "-" : "";
  }

  /** Takes the power of ten of the first digit. */
  private static String laidOut(String padded, int exponent, int precision) {
    int length = padded.length();
    while (padded.charAt(length - 1) == '0') {
      length--;
    }
    String digits = padded.substring(0, length);
    if (exponent < -4 || exponent >= precision) {
      return withPoint(digits, 1)
          + (exponent < 0 ? "e-" : "e+")
          + (Math.abs(exponent) < 10 ? "0" : "")
          + Math.abs(exponent);
    }
    return exponent < 0
        ? "0." + "0".repeat(-exponent - 1) + digits
        : withPoint(digits, exponent + 1);
  }

  private static String withPoint(String digits, int whole) {
    return digits.length() <= whole
        ? digits + "0".repeat(whole - digits.length())
        : digits.substring(0, whole) + "." + digits.substring(whole);
  }
}
