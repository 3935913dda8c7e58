package org.gramian.data.internal.encode;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gramian.data.Scaling;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.DigitDates;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.schema.Spellings;
import org.gramian.data.internal.table.EqualCells;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.text.Text;

/** Turns one column's cell into features. */
public sealed interface ColumnEncoder {
  String column();

  /** Returns the number of features. */
  int width();

  String featureName(int feature);

  /** Adds the cell's features, numbered from {@code first}. */
  void encode(Row row, int position, int first, Entries entries, Remarks remarks);

  /**
   * A number, and after it a feature of 0 or 1 for each mark that training had a use for.
   *
   * @param fill the mean of the ordinary training values, which stands in for a missing one
   * @param digitDates whether its numbers are dates such as 20240131, which count in days
   */
  record OfNumber(
      String column, double fill, Scale scale, Bounds bounds, List<Mark> marks, boolean digitDates)
      implements ColumnEncoder {
    /**
     * In standard deviations or ranges. Milliseconds for seconds or cents for dollars come out so.
     */
    private static final double FAR = 100;

    /** Why another value stands in for a cell's own. */
    public enum Mark {
      MISSING,
      WILD
    }

    static OfNumber fit(Schema schema, ColumnRef column, List<Row> rows, NumberRule rule) {
      boolean digitDates = DigitDates.areIn(schema, column);
      double[] values =
          rows.stream()
              .mapToDouble(
                  row ->
                      digitDates
                          ? DigitDates.days(row, column.position())
                          : row.number(column.position()))
              .filter(value -> !Double.isNaN(value))
              .toArray();
      Ordinary ordinary = rule.ordinary(values, 0);
      return new OfNumber(
          column.name(),
          ordinary.scale(Scaling.STANDARD, column.name()).shift(),
          rule.scale(ordinary, column.name()),
          rule.bounds(ordinary),
          marks(values.length > 0 && values.length < rows.size(), ordinary.anyWild(), rule),
          digitDates);
    }

    /** Returns the encoder of the same column for all the rows, of which it saw a sample. */
    OfNumber refitted(Moments all, NumberRule rule) {
      return new OfNumber(
          column,
          all.scale(Scaling.STANDARD, column).shift(),
          rule.scale(all, column),
          rule.bounds(all),
          marks(all.hasGaps(), all.wild() > 0, rule),
          digitDates);
    }

    private static List<Mark> marks(boolean gaps, boolean anyWild, NumberRule rule) {
      return Stream.of(Mark.values())
          .filter(
              mark ->
                  mark == Mark.MISSING ? gaps : anyWild && rule.wild() == NumberRule.Wild.REPLACED)
          .toList();
    }

    /** Returns a cell's number, or NaN if it is missing. */
    public double value(Row row, int position) {
      return digitDates ? DigitDates.days(row, position) : row.number(position);
    }

    /** Returns the same, but that wild values stay as far out as they are. */
    OfNumber unbounded() {
      return new OfNumber(column, fill, scale, bounds.lifted(), marks, digitDates);
    }

    @Override
    public int width() {
      return 1 + marks.size();
    }

    @Override
    public String featureName(int feature) {
      return feature == 0
          ? column
          : column + (marks.get(feature - 1) == Mark.MISSING ? "=NA" : "=wild");
    }

    @Override
    public void encode(Row row, int position, int first, Entries entries, Remarks remarks) {
      double value = value(row, position);
      boolean missing = Double.isNaN(value);
      boolean wild = bounds.isWild(value);
      double scaled = scale.apply(missing ? fill : bounds.apply(value));
      if (!Double.isFinite(scaled)) {
        throw row.bad(position, row.text(position) + " is too large to scale. Correct it.");
      }
      if (missing) {
        remarks.count(
            "Column " + Text.quoted(column) + " has no value in ",
            "row",
            ". Its mean in training stands in"
                + (marks.contains(Mark.MISSING) ? ", and the gap is a feature." : "."));
      }
      if (wild) {
        countWild("column " + Text.quoted(column), remarks);
      } else if (Math.abs(scaled) > FAR && scale.unit() != 1) {
        remarks.count(
            "Warning: column " + Text.quoted(column) + " is far outside the values of training in ",
            "row",
            ". Check its unit.");
      }
      entries.add(first, scaled);
      for (int k = 0; k < marks.size(); k++) {
        entries.add(first + 1 + k, (marks.get(k) == Mark.MISSING ? missing : wild) ? 1 : 0);
      }
    }

    static void countWild(String subject, Remarks remarks) {
      remarks.count(
          "Warning: " + subject + " is far outside the ordinary values of training in ",
          "row",
          ". The nearest ordinary one stands in. Check for a slip, a code or another unit.");
    }
  }

  /**
   * A feature that is 1 for each level, and none for a new one. Missing is a level of its own.
   *
   * @param levels sorted, with the empty one for missing
   */
  record OfCategory(String column, Labels levels) implements ColumnEncoder {
    static OfCategory fit(Schema schema, ColumnRef column, List<Row> rows) {
      return of(
          schema,
          column.name(),
          new EqualCells(rows, column.position()).count(row -> row.text(column.position())));
    }

    /** Takes the rows of each text. */
    static OfCategory of(Schema schema, String column, Map<String, Integer> counts) {
      boolean literal = schema.isLiteral(column);
      Spellings spellings =
          new Spellings(
              counts,
              text -> true,
              text -> Label.category(!literal && Cells.isMissing(text) ? "" : text));
      return new OfCategory(
          column, schema.isDeclaredCategory(column) ? spellings.apart() : spellings.merged());
    }

    @Override
    public int width() {
      return levels.size();
    }

    @Override
    public String featureName(int feature) {
      String level = levels.get(feature).toString();
      return column + "=" + (!level.isEmpty() ? level : levels.exactly("NA") < 0 ? "NA" : "?");
    }

    /** Returns the level of a cell, or -1 for one that training did not see. */
    public int levelOf(String text) {
      int level = levels.exactly(text);
      return level >= 0 ? level : levels.like(Label.category(Cells.isMissing(text) ? "" : text));
    }

    @Override
    public void encode(Row row, int position, int first, Entries entries, Remarks remarks) {
      int level = levelOf(row.text(position));
      if (level >= 0) {
        entries.add(first + level, 1);
      } else {
        remarks.count(
            "Column " + Text.quoted(column) + " has a category that training did not see in ",
            "row",
            ". It counts as none of the known ones.");
      }
    }
  }
}
