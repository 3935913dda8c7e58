package org.gramian.data.internal.table;

import java.io.IOException;
import java.util.List;
import org.gramian.InputException;
import org.gramian.data.DataSource;
import org.gramian.data.internal.read.Header;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.read.RowReader;
import org.gramian.data.internal.read.SourceReader;

/** A whole source in memory. */
public record Table(DataSource source, Header header, List<Row> rows, long emptyRows) {
  public static Table read(DataSource source) throws IOException {
    try (RowReader reader = new SourceReader(source)) {
      List<Row> rows = reader.next(Integer.MAX_VALUE);
      if (rows.isEmpty()) {
        throw new InputException(
            reader.header().source() + " has no rows of data. Give a file with at least one.");
      }
      return new Table(source, reader.header(), rows, reader.emptyRows());
    }
  }
}
