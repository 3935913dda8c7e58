package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.gramian.InputException;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.read.MemoryData;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Place;
import org.gramian.data.internal.table.Table;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The columns of another system's rows that a model reads.
 *
 * @param <R> such a row
 */
public interface DataFrame<R> extends Serializable {
  List<String> columns();

  /** Says whether they are one column of vectors that stands for the features of a LIBSVM file. */
  boolean alone();

  /** Returns the column whose value names a bad row, or nothing. */
  String id();

  /** Returns a cell as the system has it. */
  @Nullable Object cell(R row, String column);

  /** Returns a cell as a value that data from memory may have. */
  @Nullable Object value(R row, String column);

  default Header header() {
    return alone()
        ? Header.ofVectors("the data", Header.Shape.VECTORS)
        : Header.ofTable("the data", columns());
  }

  /** Runs a job on a row. What it finds wrong then names the row. */
  default <V> V reading(R row, Supplier<V> job) {
    try {
      return job.get();
    } catch (InputException e) {
      String column = id().isEmpty() ? columns().get(0) : id();
      String value = Objects.toString(cell(row, column));
      throw new InputException(
          "the row whose "
              + Text.quoted(column)
              + " is "
              + Text.printable(value.length() > 80 ? value.substring(0, 80) + "..." : value)
              + ": "
              + String.valueOf(e.getMessage()).replaceFirst("^[,:] ", ""),
          e);
    }
  }

  default Table table(List<R> rows) {
    TableBuilder table = new TableBuilder(header());
    rows.forEach(row -> table.add(new Place("", 0), reading(row, () -> cells(row))));
    return table.build();
  }

  /** Returns the examples of some rows, which are in this table. */
  default List<Example> encode(
      List<R> rows, Table table, Preprocessing preprocessing, Remarks remarks) {
    Preprocessing.Encoder encoder = preprocessing.in(header());
    return table.rows().stream()
        .map(row -> reading(rows.get(row.position()), () -> encoder.encode(row, remarks)))
        .toList();
  }

  private List<Object> cells(R row) {
    List<Object> cells = new ArrayList<>(alone() ? List.of("") : List.of());
    for (String column : columns()) {
      if (alone() && cell(row, column) == null) {
        throw new InputException("its vector is null. Fill it in, or remove the row.");
      }
      cells.add(MemoryData.cellOf(value(row, column)));
    }
    return cells;
  }
}
