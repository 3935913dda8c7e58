package org.gramian.data.internal.encode;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.data.Scaling;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.table.Column;
import org.gramian.data.internal.table.Label;
import org.gramian.internal.text.Text;

/** Turns one column's cell into features. */
public sealed interface ColumnEncoder {
  String column();

  /** Returns the number of features. */
  int width();

  String featureName(int feature);

  /** Adds the cell's features, numbered from {@code first}. */
  void encode(Row row, int position, int first, Entries entries, Remarks remarks);

  /** A number, with the training rows' mean in place of a missing one. */
  record OfNumber(String column, double fill, Scale scale) implements ColumnEncoder {
    /**
     * In standard deviations or ranges. Milliseconds for seconds or cents for dollars come out so.
     */
    private static final double FAR = 100;

    static OfNumber fit(Column column, List<Row> rows, Scaling scaling) {
      double[] values =
          rows.stream()
              .mapToDouble(row -> row.number(column.position(), column.name()))
              .filter(value -> !Double.isNaN(value))
              .toArray();
      double mean = Scale.fit(Scaling.STANDARD, values, 0, column.name()).shift();
      return new OfNumber(column.name(), mean, Scale.fit(scaling, values, 0, column.name()));
    }

    @Override
    public int width() {
      return 1;
    }

    @Override
    public String featureName(int feature) {
      return column;
    }

    @Override
    public void encode(Row row, int position, int first, Entries entries, Remarks remarks) {
      double value = row.number(position, column);
      double scaled = scale.apply(Double.isNaN(value) ? fill : value);
      if (!Double.isFinite(scaled)) {
        throw row.bad(column, row.text(position) + " is too large to scale. Correct it.");
      }
      if (Double.isNaN(value)) {
        remarks.count(
            "Column " + Text.quoted(column) + " has no value in ",
            "row",
            ". Its mean in training stands in.");
      }
      if (Math.abs(scaled) > FAR && scale.unit() != 1) {
        remarks.count(
            "Warning: column " + Text.quoted(column) + " is far outside the values of training in ",
            "row",
            ". Check its unit.");
      }
      entries.add(first, scaled);
    }
  }

  /**
   * A feature that is 1 for each level, and none for a new one. Missing is a level of its own.
   *
   * @param levels sorted
   */
  record OfCategory(String column, List<Label> levels) implements ColumnEncoder {
    static OfCategory fit(Column column, List<Row> rows) {
      Stream<String> texts = rows.stream().map(row -> row.text(column.position())).distinct();
      return new OfCategory(
          column.name(), texts.map(OfCategory::level).distinct().sorted().toList());
    }

    private static Label level(String text) {
      return Label.category(Cells.isMissing(text) ? "" : text);
    }

    @Override
    public int width() {
      return levels.size();
    }

    @Override
    public String featureName(int feature) {
      String level = levels.get(feature).toString();
      return column + "=" + (level.isEmpty() ? "NA" : level);
    }

    @Override
    public void encode(Row row, int position, int first, Entries entries, Remarks remarks) {
      Label given = level(row.text(position));
      int level = Collections.binarySearch(levels, given);
      if (level < 0) {
        level = alike(given.toString());
      }
      if (level >= 0) {
        entries.add(first + level, 1);
      } else {
        remarks.count(
            "Column " + Text.quoted(column) + " has a category that training did not see in ",
            "row",
            ". It counts as none of the known ones.");
      }
    }

    /**
     * Returns the only level that differs in nothing but case, or -1. Very many levels are codes.
     */
    private int alike(String text) {
      int[] found =
          IntStream.range(0, levels.size() > 1000 ? 0 : levels.size())
              .filter(level -> levels.get(level).toString().equalsIgnoreCase(text))
              .toArray();
      return found.length == 1 ? found[0] : -1;
    }
  }
}
