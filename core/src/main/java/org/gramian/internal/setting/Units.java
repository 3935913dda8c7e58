package org.gramian.internal.setting;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads times and sizes. Its errors name the setting. */
public final class Units {
  private static final Pattern AMOUNT = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)\\s*([a-z]*)");
  private static final Map<String, Double> SECONDS =
      Map.of("", 1.0, "ms", 0.001, "s", 1.0, "m", 60.0, "min", 60.0, "h", 3600.0, "d", 86400.0);
  private static final Map<String, Double> BYTES =
      Map.of(
          "k", 0x1p10, "kb", 0x1p10, "m", 0x1p20, "mb", 0x1p20, "g", 0x1p30, "gb", 0x1p30, "t",
          0x1p40);

  private Units() {}

  public static Duration duration(Object setting, String text) {
    return Duration.ofMillis(
        Math.round(1000 * amount(setting, text, SECONDS, "a time such as 30s, 10m or 2h")));
  }

  /** A bare number is refused: LIBSVM's users would mean megabytes, and Java's would mean bytes. */
  public static long bytes(Object setting, String text) {
    return text.equals("0") ? 0 : (long) amount(setting, text, BYTES, "a size such as 500m or 2g");
  }

  private static double amount(
      Object setting, String text, Map<String, Double> units, String expected) {
    Matcher parts = AMOUNT.matcher(text.toLowerCase(Locale.ROOT));
    Double unit = parts.matches() ? units.get(parts.group(2)) : null;
    if (unit == null) {
      throw Values.wrong(setting, text, expected);
    }
    return Double.parseDouble(parts.group(1)) * unit;
  }
}
