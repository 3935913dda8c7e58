package org.gramian.data.internal.read;

import java.io.Closeable;
import java.io.IOException;
import org.gramian.data.internal.io.BadRecord;
import org.jspecify.annotations.Nullable;

/** The rows of a source, one at a time. */
public interface RowReader extends Closeable {
  Header header();

  /**
   * Returns the next row, or null after the last.
   *
   * @throws BadRecord for a malformed record, which the next call is past
   */
  @Nullable Row next() throws IOException;
}
