package org.gramian.data.internal.table;

import java.util.AbstractList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Remarks;
import org.jspecify.annotations.Nullable;

/**
 * The records of a source, or a run of them. Each keeps its place, but those that are empty or were
 * skipped are not among the rows. It is immutable.
 */
public final class Table {
  private final Header header;
  private final Column[] columns;
  private final Places places;
  private final long recordsBefore;
  private final long rowsBefore;
  private final BitSet absent;
  private final Remarks remarks;
  private final boolean wholePercents;
  private final List<Row> rows;

  Table(
      Header header,
      Column[] columns,
      Places places,
      long recordsBefore,
      long rowsBefore,
      BitSet absent,
      Remarks remarks,
      boolean wholePercents) {
    this.header = header;
    this.columns = columns;
    this.places = places;
    this.recordsBefore = recordsBefore;
    this.rowsBefore = rowsBefore;
    this.absent = absent;
    this.remarks = remarks;
    this.wholePercents = wholePercents;
    this.rows =
        new Present(
            absent.isEmpty()
                ? null
                : IntStream.range(0, places.size())
                    .filter(record -> !absent.get(record))
                    .toArray());
  }

  /** Returns a table of one record. */
  public static Table of(Header header, Place place, List<?> values) {
    TableBuilder builder = new TableBuilder(header);
    builder.add(place, values);
    return builder.build();
  }

  public Header header() {
    return header;
  }

  public int records() {
    return places.size();
  }

  /** Returns the number in the source, from 1, of the record at a position here. */
  public long recordNumber(int position) {
    return recordsBefore + position + 1;
  }

  /** Returns a row's number from 1 without the empty records, which change nothing in a model. */
  public long rowNumber(Row row) {
    return places.rowNumber(row.position(), rowsBefore);
  }

  /** Returns any record, even one that is no row. Its cells are empty if it could not be read. */
  public Row record(int position) {
    return new Row(this, position);
  }

  public List<Row> rows() {
    return rows;
  }

  /** Returns a copy of what there is to say of its reading. */
  public Remarks remarks() {
    return new Remarks().addAll(remarks);
  }

  public Table with(Remarks more) {
    return new Table(
        header,
        columns,
        places,
        recordsBefore,
        rowsBefore,
        absent,
        remarks().addAll(more),
        wholePercents);
  }

  /** Returns the same rows, with only this to say of them. */
  public Table saying(Remarks only) {
    return new Table(
        header, columns, places, recordsBefore, rowsBefore, absent, only, wholePercents);
  }

  /** Returns the same records with other stores of their cells and places. */
  Table over(Column[] cells, Places where) {
    return new Table(
        header, cells, where, recordsBefore, rowsBefore, absent, remarks, wholePercents);
  }

  Places places() {
    return places;
  }

  /** Returns the table in which 95% is 95, for a model that learned it so. */
  public Table withWholePercents() {
    return new Table(header, columns, places, recordsBefore, rowsBefore, absent, remarks, true);
  }

  /** Returns the table without the rows for which a check throws a {@link BadRecord}. */
  public Table passing(Consumer<Row> check, int threads) {
    List<Optional<BadRecord>> faults = Rows.map(rows, threads, row -> fault(row, check));
    BitSet without = (BitSet) absent.clone();
    Remarks more = remarks();
    for (int row = 0; row < faults.size(); row++) {
      if (faults.get(row).isPresent()) {
        without.set(rows.get(row).position());
        more.skip(faults.get(row).get());
      }
    }
    return new Table(
        header, columns, places, recordsBefore, rowsBefore, without, more, wholePercents);
  }

  private static Optional<BadRecord> fault(Row row, Consumer<Row> check) {
    try {
      check.accept(row);
      return Optional.empty();
    } catch (BadRecord e) {
      return Optional.of(e);
    }
  }

  /** Returns this table, or throws an error if it has no rows. */
  public Table requireRows() {
    if (rows.isEmpty()) {
      throw new InputException(
          remarks
              .firstSkip()
              .map(first -> Message.of(header.source(), " has only bad rows. The first: ", first))
              .orElse(Message.of(header.source(), " has no rows of data. Give it at least one.")));
    }
    return this;
  }

  /** Says whether a column's cells came as vectors, trees or graphs, and have no text. */
  public boolean holdsStructures(String name) {
    return columns[header.names().indexOf(name)].hasStructures();
  }

  /** Says whether each cell of a column is missing, or a finite number without any sign or mark. */
  public boolean holdsPlainNumbers(String name) {
    return columns[header.names().indexOf(name)].isPlain();
  }

  Column column(int position) {
    return columns[position];
  }

  Place place(int position) {
    return places.get(position);
  }

  boolean hasWholePercents() {
    return wholePercents;
  }

  /** Makes each row when it is asked for, since a row is only a position. */
  private final class Present extends AbstractList<Row> implements RandomAccess {
    /** Is null if all records are rows. */
    private final int @Nullable [] positions;

    Present(int @Nullable [] positions) {
      this.positions = positions;
    }

    @Override
    public Row get(int row) {
      return record(positions == null ? Objects.checkIndex(row, size()) : positions[row]);
    }

    @Override
    public int size() {
      return positions == null ? records() : positions.length;
    }
  }
}
