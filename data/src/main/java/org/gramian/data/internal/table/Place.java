package org.gramian.data.internal.table;

import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.internal.io.BadRecord;

/**
 * Where a record is, for messages.
 *
 * @param record its number from 1, unless records are lines; then zero
 * @param line zero if it has none
 */
public record Place(String source, long record, long line) {
  public Place(String source, long line) {
    this(source, 0, line);
  }

  /** Returns the error for a fault in this record alone, made of pieces as a message is. */
  public BadRecord bad(Object... pieces) {
    return new BadRecord(Message.of(this, ": ", Message.of(pieces)), line);
  }

  /** Returns the error for a fault that skipping the record would not mend. */
  public InputException error(Object... pieces) {
    return new InputException(Message.of(this, ": ", Message.of(pieces)));
  }

  @Override
  public String toString() {
    return source + (record > 0 ? ", record " + record : "") + (line > 0 ? ", line " + line : "");
  }
}
