package org.gramian.data.internal.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.gramian.Graph;
import org.gramian.Vector;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Decoding;
import org.gramian.data.internal.io.Remarks;
import org.jspecify.annotations.Nullable;

/** Takes records in order, and makes one table of them or one after another. */
public final class TableBuilder {
  private final Header header;
  private final ColumnBuilder[] columns;

  private Places places = new Places();
  private BitSet absent = new BitSet();
  private Remarks remarks = new Remarks();
  private int labelled = -1;
  private String label = "";
  private long recordsBefore;
  private long rowsBefore;
  private long size;

  private long blanks;
  private @Nullable Blank firstBlank;

  private record Blank(Place place, Optional<List<Object>> values) {}

  public TableBuilder(Header header) {
    this.header = header;
    this.columns = new ColumnBuilder[header.names().size()];
    Arrays.setAll(columns, column -> new ColumnBuilder());
  }

  /** Goes on with another file. Takes the notations of its first columns; the others are plain. */
  public void startFile(List<Notation> notations) {
    for (int column = 0; column < notations.size(); column++) {
      columns[column].writtenIn(notations.get(column));
    }

    blanks = 0;
  }

  /** Takes what a column holds in the next record, whatever the record says. */
  public void label(int column, String text) {
    labelled = column;
    label = text;
  }

  /** Takes texts, finite Doubles, vectors, trees or graphs. */
  public void add(Place place, List<?> values) {
    addBlanks();
    for (int column = 0; column < values.size(); column++) {
      if (column != labelled) {
        columns[column].add(values.get(column));
        size += sizeOf(values.get(column));
      }
    }
    endRecord(place);
  }

  /** Takes as many of the fields as there are columns for. */
  public void add(String source, Fields fields) {
    addBlanks();
    for (int column = 0; column < columns.length - (labelled < 0 ? 0 : 1); column++) {
      fields.copy(column, columns[column]);
    }
    size += fields.length();
    endRecord(new Place(source, fields.line()));
  }

  /** Takes a row of another table with the same header, for a sample of it. */
  public void addCopy(Row row) {
    for (int column = 0; column < columns.length; column++) {
      columns[column].addCopy(row.table().column(column), row.position());
    }
    places.add(row.place(), row.table().rowNumber(row));
  }

  private static long sizeOf(Object value) {
    if (value instanceof Graph graph) {
      return graph.nodes() + (long) graph.edges();
    }
    return value instanceof Vector vector
        ? vector.entries()
        : value instanceof String text ? text.length() : 1;
  }

  private void endRecord(Place place) {
    if (labelled >= 0) {
      columns[labelled].add(label);
    }
    places.add(place);
    boolean unreadable = false;
    for (ColumnBuilder column : columns) {
      unreadable |= column.sawUnreadable();
    }
    if (unreadable) {
      throw place.error(Decoding.NOT_TEXT);
    }
  }

  /**
   * Takes a blank line, which is a record only if another follows in its file.
   *
   * @param values what it then holds; without any it is an empty record
   */
  public void addBlank(Place place, Optional<List<Object>> values) {
    if (blanks++ == 0) {
      firstBlank = new Blank(place, values);
    }
  }

  private void addBlanks() {
    long count = blanks;
    blanks = 0;
    for (long k = 0; k < count; k++) {
      Blank blank = Objects.requireNonNull(firstBlank);
      if (blank.values.isPresent()) {
        add(new Place(blank.place.source(), blank.place.line() + k), blank.values.get());
      } else {
        addEmptyRow(blank.place.source());
      }
    }
  }

  /** Keeps the place of a record of this file without any value. */
  public void addEmptyRow(String source) {
    addEmpty();
    remarks.count("Passed over ", "empty row", " in " + source + ".");
  }

  /** Keeps the place of a record that is no row of data. */
  public void addEmpty() {
    addAbsent(true);
  }

  private void addAbsent(boolean empty) {
    addBlanks();
    absent.set(places.size());
    places.pass(empty);
    for (ColumnBuilder column : columns) {
      column.add("");
    }
  }

  /** Keeps the place of a malformed record. */
  public void skip(BadRecord fault) {
    addAbsent(false);
    remarks.skip(fault);
  }

  /** Returns the sum of a column's numbers, in this table and those built before. */
  public double sum(int column) {
    return columns[column].sum();
  }

  public int records() {
    return places.size();
  }

  /** Returns a measure of the records' memory: their characters, entries, nodes and edges. */
  public long size() {
    return size;
  }

  /** Returns the records so far, and goes on with none. */
  public Table build() {
    Column[] built = new Column[columns.length];
    Arrays.setAll(built, column -> columns[column].build());
    Table table =
        new Table(header, built, places, recordsBefore, rowsBefore, absent, remarks, false);
    recordsBefore += places.size();
    rowsBefore = places.rowNumber(places.size(), rowsBefore) - 1;
    places = new Places();
    absent = new BitSet();
    remarks = new Remarks();
    size = 0;
    return table;
  }
}
