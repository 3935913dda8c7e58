package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gramian.InputException;
import org.gramian.data.Format;
import org.gramian.data.internal.io.Remarks;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** Reads a table whose rows all have as many fields as the first. Blank rows are passed over. */
final class TableReader implements RowReader {
  private final String name;
  private final Records records;
  private final Header header;
  private Records.@Nullable Fields pending;
  private int width;
  private final Remarks remarks;

  TableReader(String name, Format format, Sniffer sniffer, boolean hasHeader, Remarks remarks)
      throws IOException {
    this.name = name;
    this.remarks = remarks;
    this.records =
        format == Format.TSV
            ? new TsvRecords(sniffer.text())
            : new CsvRecords(name, sniffer.text(), sniffer.separator(",;|"));
    Records.Fields first = nextRecord();
    if (first == null) {
      throw new InputException(name + " is empty. Give a file with at least one row.");
    }
    this.header = new Header(name, format, columnNames(first, hasHeader), Optional.empty());
    this.width = first.values().size();
    this.pending = hasHeader ? null : first;
  }

  private List<String> columnNames(Records.Fields first, boolean hasHeader) {
    Set<String> names = new LinkedHashSet<>();
    for (String field : first.values()) {
      String column =
          hasHeader && !field.isBlank() ? field.strip() : String.valueOf(names.size() + 1);
      if (!names.add(column)) {
        throw error(
            first,
            "two columns are named "
                + Text.quoted(column)
                + ". Rename one, or pass --no-header if this row is data.");
      }
    }
    return List.copyOf(names);
  }

  private Records.@Nullable Fields nextRecord() throws IOException {
    for (Records.Fields record = records.next(); record != null; record = records.next()) {
      boolean blank = true;
      for (String field : record.values()) {
        blank &= field.isBlank();
        if (field.indexOf(Sniffer.UNREADABLE) >= 0) {
          throw error(record, Sniffer.NOT_TEXT);
        }
      }
      if (!blank) {
        return record;
      }
      // In a table of one column, a blank line may be a missing value.
      if (record.values().size() == width) {
        remarks.count(
            "Passed over ", "empty row", " in " + name + ". Write NA in a field to keep its row.");
      }
    }
    return null;
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public @Nullable Row next() throws IOException {
    Records.Fields record = pending != null ? pending : nextRecord();
    pending = null;
    if (record == null) {
      return null;
    }
    if (record.values().size() != width) {
      throw new Place(name, record.line())
          .bad(
              "the row has "
                  + Numbers.count(record.values().size(), "field", "fields")
                  + ", but the first has "
                  + width
                  + ". Give every row the same number, and quote any field that holds the separator.");
    }
    return new Row(new Place(name, record.line()), record.values());
  }

  private InputException error(Records.Fields record, String message) {
    return new InputException(name + ", line " + record.line() + ": " + message);
  }

  @Override
  public void close() throws IOException {
    records.close();
  }
}
