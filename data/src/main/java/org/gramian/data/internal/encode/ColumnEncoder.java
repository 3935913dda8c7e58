package org.gramian.data.internal.encode;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.gramian.data.Scaling;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.table.Column;
import org.gramian.data.internal.table.Label;

/** Turns one column's cell into features. */
public sealed interface ColumnEncoder {
  String column();

  /** Returns the number of features. */
  int width();

  String featureName(int feature);

  /**
   * Adds the cell's features, numbered from {@code first}.
   *
   * @return false if the cell holds a category that training did not see
   */
  boolean encode(Row row, int position, int first, Entries entries);

  /** A number, with the training rows' mean in place of a missing one. */
  record OfNumber(String column, double fill, Scale scale) implements ColumnEncoder {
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
    public boolean encode(Row row, int position, int first, Entries entries) {
      double value = row.number(position, column);
      double scaled = scale.apply(Double.isNaN(value) ? fill : value);
      if (!Double.isFinite(scaled)) {
        throw row.bad(column, row.text(position) + " is too large to scale. Correct it.");
      }
      entries.add(first, scaled);
      return true;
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
      return Label.category(Row.isMissing(text) ? "" : text);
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
    public boolean encode(Row row, int position, int first, Entries entries) {
      int level = Collections.binarySearch(levels, level(row.text(position)));
      if (level >= 0) {
        entries.add(first + level, 1);
      }
      return level >= 0;
    }
  }
}
