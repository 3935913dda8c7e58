package org.gramian.data.internal.schema;

import java.util.List;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;

/** One column of a source, by name and position. */
public record ColumnRef(String name, int position) {
  /** Finds a column, or throws an error that says what it was wanted for. */
  public static ColumnRef in(Header header, String name, Object... purpose) {
    int position = header.find(name, purpose);
    return new ColumnRef(header.names().get(position), position);
  }

  public List<Label> categories(List<Row> rows) {
    return rows.stream().map(row -> Label.category(row.present(position))).toList();
  }

  public double[] numbers(List<Row> rows) {
    return rows.stream().mapToDouble(this::number).toArray();
  }

  /** Returns a number that may not be missing. */
  public double number(Row row) {
    double number = row.number(position);
    if (Double.isNaN(number)) {
      throw row.missing(position);
    }
    return number;
  }

  public double weight(Row row) {
    double weight = number(row);
    if (weight < 0) {
      throw row.bad(position, "the weight " + row.text(position) + " is negative. Correct it.");
    }
    return weight;
  }
}
