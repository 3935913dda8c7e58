package org.gramian.data.internal.read;

import java.io.IOException;
import org.gramian.data.internal.table.Fields;

/** Splits text into records of fields. */
interface Records {
  /** Puts the next record into these fields, and says whether there was one. */
  boolean next(Fields into) throws IOException;

  /** Says whether a backslash has been seen to escape a quote. */
  default boolean escapesQuotes() {
    return false;
  }

  /** A space stands for any run of spaces and tabs. */
  static Records of(String name, Lines lines, char separator, boolean escapesQuotes) {
    return switch (separator) {
      case '\t' -> new TsvRecords(lines);
      case ' ' -> new SpacedRecords(lines);
      default -> new CsvRecords(name, lines, separator, escapesQuotes);
    };
  }
}
