package org.gramian.data.internal.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.gramian.InputException;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.read.Header;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.read.SourceReader;

/**
 * A whole source in memory.
 *
 * @param numbers each row's number in the source, from 1, which counts skipped rows too
 */
public record Table(Source source, Header header, List<Row> rows, long[] numbers, Remarks remarks) {
  public Table {
    if (rows.isEmpty()) {
      throw new InputException(
          header.source()
              + remarks
                  .firstSkip()
                  .map(first -> " has only bad rows. The first: " + first)
                  .orElse(" has no rows of data. Give a file with at least one."));
    }
  }

  public static Table read(Source source) throws IOException {
    try (SourceReader reader = new SourceReader(source)) {
      List<Row> rows = new ArrayList<>();
      LongStream.Builder numbers = LongStream.builder();
      for (Row row = reader.next(); row != null; row = reader.next()) {
        rows.add(row);
        numbers.add(reader.rowNumber());
      }
      return new Table(source, reader.header(), rows, numbers.build().toArray(), reader.remarks());
    }
  }

  /** Returns the table without the rows that a check throws an error for. */
  public Table passing(Consumer<Row> check, int threads) {
    Remarks more = remarks.copy();
    int[] kept = Rows.passing(rows, check, threads, more);
    return new Table(
        source,
        header,
        Arrays.stream(kept).mapToObj(rows::get).toList(),
        Arrays.stream(kept).mapToLong(row -> numbers[row]).toArray(),
        more);
  }
}
