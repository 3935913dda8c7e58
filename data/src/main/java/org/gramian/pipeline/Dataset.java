package org.gramian.pipeline;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.data.ColumnSummary;
import org.gramian.data.DataSource;
import org.gramian.data.Format;
import org.gramian.data.Learner;
import org.gramian.data.internal.table.Schema;
import org.gramian.data.internal.table.Summary;
import org.gramian.data.internal.table.Table;

/** The rows of a source, in memory and as they were written. It is immutable. */
public final class Dataset {
  private final Table table;

  private Dataset(Table table) {
    this.table = table;
  }

  /**
   * Reads a whole source.
   *
   * @throws InputException if it is absent or malformed
   */
  public static Dataset read(DataSource source) throws IOException {
    return new Dataset(Table.read(source));
  }

  public Format format() {
    return table.header().format();
  }

  public int rows() {
    return table.rows().size();
  }

  /** Returns how training would read each column. */
  public List<ColumnSummary> columns() {
    Schema schema = new Schema(table, true, Listener.SILENT);
    return IntStream.range(0, table.header().names().size())
        .<ColumnSummary>mapToObj(position -> Summary.of(schema, position))
        .toList();
  }

  /** Returns the learner that training takes if none is named. */
  public Learner usualLearner() {
    return new Schema(table, true, Listener.SILENT).usualLearner();
  }

  Table table() {
    return table;
  }
}
