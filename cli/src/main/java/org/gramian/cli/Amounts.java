package org.gramian.cli;

import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gramian.data.internal.io.Decimals;
import org.gramian.internal.setting.Values;

/** Reads times, sizes and files from flags, with errors that name the flag. */
final class Amounts {
  private static final Pattern AMOUNT = Pattern.compile("([\\d.]+)\\s*([a-z]*)");
  private static final Map<String, Double> SECONDS =
      Map.of("", 1.0, "ms", 0.001, "s", 1.0, "m", 60.0, "min", 60.0, "h", 3600.0, "d", 86400.0);
  private static final Map<String, Double> BYTES =
      Map.of(
          "k", 0x1p10, "kb", 0x1p10, "m", 0x1p20, "mb", 0x1p20, "g", 0x1p30, "gb", 0x1p30, "t",
          0x1p40);

  private Amounts() {}

  static Duration duration(String flag, String text) {
    return Duration.ofMillis(
        Math.round(1000 * amount(flag, text, SECONDS, "a time such as 30s, 10m or 2h")));
  }

  /** A bare number is refused: LIBSVM's users would mean megabytes, and Java's would mean bytes. */
  static long bytes(String flag, String text) {
    return text.equals("0") ? 0 : (long) amount(flag, text, BYTES, "a size such as 500m or 2g");
  }

  private static double amount(
      String flag, String text, Map<String, Double> units, String expected) {
    Matcher parts = AMOUNT.matcher(text.toLowerCase(Locale.ROOT));
    Double unit = parts.matches() ? units.get(parts.group(2)) : null;
    if (unit == null || !Decimals.isNumber(parts.group(1))) {
      throw Values.wrong(flag, text, expected);
    }
    return Decimals.parse(parts.group(1)) * unit;
  }

  /** Reads NAME=FILE items. Either side may hold "=", so a file that exists settles the split. */
  static Map<String, String> files(String flag, List<String> items) {
    return Values.pairs(
        flag,
        items,
        "NAME=FILE",
        item ->
            IntStream.range(1, item.length())
                .filter(at -> item.charAt(at) == '=' && new File(item.substring(at + 1)).exists())
                .findFirst()
                .orElse(item.lastIndexOf('=')));
  }
}
