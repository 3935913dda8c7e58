package org.gramian.data.internal.cell;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gramian.data.internal.io.Decimals;

/**
 * Reads numbers as spreadsheets show them: with thousands marks, currencies, percent signs and odd
 * minus signs.
 */
public final class Amounts {
  private static final Pattern DECORATED =
      Pattern.compile(
          "(?<before>[-+(]?) ?\\p{Sc}? ?(?<inner>-?)(?<digits>[\\d.,][\\d.,' \u2019]*?(?:[eE][-+]?\\d+)?) ?[%\\p{Sc}]?(?<after>[-)]?)");
  private static final Pattern GROUPED =
      Pattern.compile(
          "(?:\\d*|[1-9]\\d{0,2}(?:,\\d{2,3})*,\\d{3}|[1-9]\\d{0,2}(?:[ '\u2019]\\d{3})+)(?:\\.\\d*)?(?:[eE][-+]?\\d+)?");
  private static final String PERCENT_SIGNS = "%\uFF05\uFE6A";
  private static final int LONGEST = 60;

  private Amounts() {}

  /** Returns the number, or NaN if the text is none in this notation. */
  public static double parse(String text, boolean decimalComma) {
    if (text.length() > LONGEST) {
      return Decimals.parse(decimalComma ? swapped(text) : text);
    }
    Matcher parts =
        DECORATED.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC).replace('\u2212', '-'));
    if (!parts.matches()) {
      return Double.NaN;
    }
    String digits = decimalComma ? swapped(parts.group("digits")) : parts.group("digits");
    double size =
        GROUPED.matcher(digits).matches()
            ? Decimals.parse(digits.replaceAll("[,' \u2019]", ""))
            : Double.NaN;
    if (Double.isFinite(size) && sign(text) == '%') {
      // Moving the point gives the very double that 0.95 does, which dividing would not.
      size = BigDecimal.valueOf(size).movePointLeft(2).doubleValue();
    }
    return switch (parts.group("before") + parts.group("inner") + parts.group("after")) {
      case "", "+" -> size;
      case "-", "()" -> -size;
      default -> Double.NaN;
    };
  }

  /** Returns an amount's currency or percent sign in its usual width, or zero. */
  public static char sign(String text) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (PERCENT_SIGNS.indexOf(c) >= 0 || Character.getType(c) == Character.CURRENCY_SYMBOL) {
        return c < 0x80
            ? c
            : Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC).charAt(0);
      }
    }
    return 0;
  }

  public static String withoutPercentSign(String text) {
    return text.replaceAll("[" + PERCENT_SIGNS + "]", "").strip();
  }

  private static String swapped(String text) {
    return text.replace(',', '\0').replace('.', ',').replace('\0', '.');
  }
}
