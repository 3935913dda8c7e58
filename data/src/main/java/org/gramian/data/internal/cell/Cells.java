package org.gramian.data.internal.cell;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.internal.io.Decimals;
import org.gramian.internal.text.Text;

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
  public static String tidied(String text) {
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

  /** Reads pairs such as {@code 1:0.5 3:2}. */
  public static Vector vector(String text) {
    String[] pairs = text.split("\\s+", -1);
    int[] indices = new int[pairs.length];
    double[] values = new double[pairs.length];
    for (int k = 0; k < pairs.length; k++) {
      String[] parts = pairs[k].split(":", -1);
      if (parts.length != 2 || !parts[0].matches("[0-9]{1,9}") || !Decimals.isNumber(parts[1])) {
        throw new InputException(
            Text.quoted(pairs[k]) + " is not an index:value pair. Write each feature like 1:0.5.");
      }
      indices[k] = Integer.parseInt(parts[0]);
      values[k] = Decimals.parse(parts[1]);
    }
    return Vector.sparse(indices, values);
  }
}
