package org.gramian.internal.text;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes numbers the same way in every locale, and but for {@link #quickly} on every JDK. */
public final class Numbers {
  private Numbers() {}

  /** Returns a short form that parses back to exactly this value. */
  public static String exact(double value) {
    for (int digits = 15; digits < 17 && Double.isFinite(value); digits++) {
      String text = rounded(value, digits);
      if (Double.parseDouble(text) == value) {
        return text;
      }
    }
    return rounded(value, 17);
  }

  /** Returns a form that parses back to exactly this value, fast enough for millions of them. */
  public static String quickly(double value) {
    boolean whole = value == Math.rint(value) && Math.abs(value) < 1e15;
    return whole ? Long.toString((long) value) : Double.toString(value);
  }

  /** Returns the value with at most this many significant digits. */
  public static String rounded(double value, int digits) {
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
    }
    BigDecimal decimal = new BigDecimal(value).round(new MathContext(digits)).stripTrailingZeros();
    int exponent = decimal.precision() - decimal.scale() - 1;
    if (exponent >= -5 && exponent < 10) {
      return decimal.toPlainString();
    }
    return decimal.movePointLeft(exponent).toPlainString() + "e" + exponent;
  }

  /** Returns a count with its noun, such as "1 row" or "12,000 rows". */
  public static String count(long count, String singular, String plural) {
    return grouped(count) + " " + (count == 1 ? singular : plural);
  }

  /** Returns a count, which must not be negative, with commas between the thousands. */
  public static String grouped(long count) {
    StringBuilder text = new StringBuilder(Long.toString(count));
    for (int position = text.length() - 3; position > 0; position -= 3) {
      text.insert(position, ',');
    }
    return text.toString();
  }
}
