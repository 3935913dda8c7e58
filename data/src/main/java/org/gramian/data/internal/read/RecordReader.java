package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.List;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.TableBuilder;

/** The records of one file, or of data in memory. */
interface RecordReader {
  Header header();

  /** Returns how the columns write numbers and dates, unless all do it plainly. */
  default List<Notation> notations() {
    return List.of();
  }

  /** Closes any files that it has opened by itself. */
  default void close() throws IOException {}

  /**
   * Adds the next record to a table, and says whether there was one.
   *
   * @throws org.gramian.data.internal.io.BadRecord for a malformed record, which the next call is
   *     past
   */
  boolean readInto(TableBuilder table) throws IOException;
}
