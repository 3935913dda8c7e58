package org.gramian.data.internal.io;

import org.gramian.InputException;
import org.gramian.Message;

/** A fault in one record, after which the next can still be read. */
public final class BadRecord extends InputException {
  private static final long serialVersionUID = 1L;

  private final long line;

  public BadRecord(Message message, long line) {
    super(message);
    this.line = line;
  }

  /** Returns the line of the fault, from 1, or zero if the format has no lines. */
  public long line() {
    return line;
  }
}
