package org.gramian.data.internal.read;

import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.table.Place;

/** Splits a line of an ARFF file into its words and its punctuation. */
final class ArffWords {
  private final String line;
  private final Place place;
  private int position;

  ArffWords(String line, Place place) {
    this.line = line;
    this.place = place;
  }

  Place place() {
    return place;
  }

  /** Says whether anything but space and a comment is left. */
  boolean hasMore() {
    while (position < line.length() && Character.isWhitespace(line.charAt(position))) {
      position++;
    }
    return position < line.length() && line.charAt(position) != '%';
  }

  boolean take(char punctuation) {
    boolean found = hasMore() && line.charAt(position) == punctuation;
    position += found ? 1 : 0;
    return found;
  }

  String word() {
    if (!hasMore() || ",{}".indexOf(line.charAt(position)) >= 0) {
      throw place.bad(
          "a value is lacking at character " + (position + 1) + ". Write ? for a missing one.");
    }
    char first = line.charAt(position);
    if (first == '\'' || first == '"') {
      return quoted(first);
    }
    int start = position;
    while (position < line.length()
        && ",{}%".indexOf(line.charAt(position)) < 0
        && !Character.isWhitespace(line.charAt(position))) {
      position++;
    }
    return line.substring(start, position);
  }

  private String quoted(char quote) {
    StringBuilder text = new StringBuilder();
    for (position++; position < line.length(); position++) {
      char c = line.charAt(position);
      if (c == quote) {
        position++;
        return text.toString();
      }
      if (c == '\\' && position + 1 < line.length()) {
        int control = "nrt".indexOf(line.charAt(++position));
        c = control < 0 ? line.charAt(position) : "\n\r\t".charAt(control);
      }
      text.append(c);
    }
    throw place.bad("a quote is never closed. Close it.");
  }

  /** Hands over each item of a list whose brace is open, and takes the closing one. */
  void inBraces(Runnable item) {
    while (!take('}')) {
      item.run();
      take(',');
    }
  }

  /** Returns the error for a fault in this line. */
  BadRecord bad(Object... pieces) {
    return place.bad(pieces);
  }
}
