package org.gramian.data.internal.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.read.Header;
import org.gramian.data.internal.read.Row;
import org.gramian.internal.text.Numbers;

/** One column of a source, by name and position, and the ways to read it as a target or weight. */
public record Column(String name, int position) {
  public static Column in(Header header, String name, String purpose) {
    int position = header.find(name, purpose);
    return new Column(header.names().get(position), position);
  }

  /** Returns the rows' labels. Equal ones are the same object, since there may be millions. */
  public List<Label> labels(List<Row> rows) {
    Map<String, Label> known = new HashMap<>();
    return rows.stream()
        .map(row -> known.computeIfAbsent(present(row), text -> label(text, row)))
        .toList();
  }

  /** A class such as 1,5 is the same as 1.5. */
  private Label label(String text, Row row) {
    double number = text.matches("-?[\\d.,]+") ? row.notation(position).parse(text) : Double.NaN;
    return Label.of(
        Double.isFinite(number) && number != Decimals.parse(text) && !Notation.isDate(text)
            ? Numbers.exact(number)
            : text);
  }

  public List<Label> categories(List<Row> rows) {
    return rows.stream().map(row -> Label.category(present(row))).toList();
  }

  public double[] numbers(List<Row> rows) {
    return rows.stream().mapToDouble(this::number).toArray();
  }

  public double weight(Row row) {
    double weight = number(row);
    if (weight < 0) {
      throw row.bad(name, "the weight " + row.text(position) + " is negative. Correct it.");
    }
    return weight;
  }

  private double number(Row row) {
    double number = row.number(position, name);
    if (Double.isNaN(number)) {
      throw row.missing(position, name);
    }
    return number;
  }

  private String present(Row row) {
    return row.present(position, name);
  }

  /** Throws the error that reading this row's label or number would. */
  public void check(Row row, boolean number) {
    present(row);
    if (number) {
      number(row);
    }
  }
}
