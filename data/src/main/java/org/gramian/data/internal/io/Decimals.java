package org.gramian.data.internal.io;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;

/**
 * Reads plain decimal numbers, with or without an exponent. Java's own syntax would also take "1f",
 * "0x1p3" and "NaN", which in a data file are mistakes or names.
 */
public final class Decimals {
  private Decimals() {}

  /** Returns the number, or NaN if the text is none. One that is too large is infinite. */
  public static double parse(String text) {
    for (int position = 0; position < text.length(); position++) {
      if (!mayAppear(text.charAt(position))) {
        return Double.NaN;
      }
    }
    try {
      return text.isEmpty() ? Double.NaN : JavaDoubleParser.parseDouble(text);
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  public static double parse(char[] text, int from, int to) {
    for (int position = from; position < to; position++) {
      if (!mayAppear(text[position])) {
        return Double.NaN;
      }
    }
    try {
      return from == to ? Double.NaN : JavaDoubleParser.parseDouble(text, from, to - from);
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  public static boolean isNumber(String text) {
    return !Double.isNaN(parse(text));
  }

  private static boolean mayAppear(int c) {
    return (c >= '0' && c <= '9') || c == '.' || c == '-' || c == '+' || c == 'e' || c == 'E';
  }
}
