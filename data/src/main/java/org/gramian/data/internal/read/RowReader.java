package org.gramian.data.internal.read;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.gramian.internal.run.Interrupts;
import org.jspecify.annotations.Nullable;

/** The rows of a source, one at a time. */
public interface RowReader extends Closeable {
  Header header();

  /** Returns the next row, or null after the last. */
  @Nullable Row next() throws IOException;

  /** Returns how many rows so far had fields, but nothing in any, and were passed over. */
  default long emptyRows() {
    return 0;
  }

  /** Returns the next rows, fewer than {@code most} only at the end. */
  default List<Row> next(int most) throws IOException {
    List<Row> rows = new ArrayList<>();
    while (rows.size() < most) {
      Interrupts.check();
      Row row = next();
      if (row == null) {
        break;
      }
      rows.add(row);
    }
    return rows;
  }
}
