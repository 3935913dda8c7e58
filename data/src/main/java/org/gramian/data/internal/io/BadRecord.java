package org.gramian.data.internal.io;

import org.gramian.InputException;

/** A fault in one record, after which the next can still be read. */
public final class BadRecord extends InputException {
  private static final long serialVersionUID = 1L;

  public BadRecord(String message) {
    super(message);
  }
}
