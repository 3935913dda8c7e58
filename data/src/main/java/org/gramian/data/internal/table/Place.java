package org.gramian.data.internal.read;

import org.gramian.data.internal.io.BadRecord;

/**
 * Where a record is, for messages.
 *
 * @param record its number from 1, in a format whose records take several lines; otherwise zero
 * @param line zero if it has none
 */
public record Place(String source, long record, long line) {
  public Place(String source, long line) {
    this(source, 0, line);
  }

  BadRecord bad(String message) {
    return new BadRecord(this + ": " + message, line);
  }

  @Override
  public String toString() {
    return source + (record > 0 ? ", record " + record : "") + (line > 0 ? ", line " + line : "");
  }
}
