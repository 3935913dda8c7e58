package org.gramian.data.internal.read;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;

/** What a cell's text means, whatever its column. */
public final class Cells {
  public static final Set<String> MISSING =
      Set.of(
          "", "?", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "null", "NULL", "\\N",
          "#DIV/0!", "#VALUE!", "#NUM!", "#REF!", "#NAME?", "#NULL!");

  /** These are missing only among numbers, since they may well name a class or a category. */
  private static final Set<String> NO_NUMBER =
      Set.of(
          "na", "n/a", "n.a.", "nan", "nat", "null", "none", "nil", "missing", "unknown", ".", "-",
          "--", "\u2013", "\u2014");

  private Cells() {}

  public static boolean isMissing(String text) {
    return MISSING.contains(text);
  }

  public static boolean isMissingNumber(String text) {
    return isMissing(text) || NO_NUMBER.contains(text.toLowerCase(Locale.ROOT));
  }

  /**
   * Takes out the differences that no one can see: in spaces, padding, and how accents are stored.
   */
  static String tidied(String text) {
    for (int k = 0; k < text.length(); k++) {
      if (text.charAt(k) == 0 || text.charAt(k) > '\u007f') {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
            .replace('\u00a0', ' ')
            .replace('\u202f', ' ')
            .replace("\0", "")
            .replace("\uFEFF", "")
            .strip();
      }
    }
    return text.strip();
  }
}
