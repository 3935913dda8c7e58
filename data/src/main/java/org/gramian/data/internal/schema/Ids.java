package org.gramian.data.internal.schema;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.Row;

/**
 * Finds the columns that only tell rows apart, which a model could do nothing but learn by heart.
 */
final class Ids {
  /** Fewer rows may all differ by chance. */
  private static final int LEAST_ROWS = 20;

  private static final int MOST_SAMPLED = 20_000;

  /** Some rows may be there twice. */
  private static final double NEARLY_ALL = 0.95;

  /** What pandas, R and Spark call a row index that had no title. */
  private static final Pattern STOCK_TITLE =
      Pattern.compile(
          "(?i)unnamed:? ?0(\\.\\d+)?|\\.\\.\\.1|level_0|row\\.?names?|__index_level_0__");

  private static final String THINGS =
      "(row|line|record|object|serial|order|invoice|transaction|account|customer|client|user|member|employee|student"
          + "|patient|passenger|subject|case|sample|ticket|entry|item|product|movie|session|observation)";

  /** These take a title as words in lower case. */
  private static final Pattern ID_TITLE =
      Pattern.compile(
          "(.* )?(id|uid|uuid|guid|key|no|nr)|id .*|.* id \\d+|[cfps]id|#|s/n|idx|row|serial|record|identifier|num|number|index|"
              + THINGS
              + " ?(id|no|code|(code )?(num|number|index))");

  private static final Pattern NAME_TITLE =
      Pattern.compile(
          "((full|first|last|customer|patient|passenger|employee|student) ?)?name|surname");

  private Ids() {}

  static boolean isId(Schema schema, ColumnRef column) {
    ColumnType type = schema.looseType(column.name());
    boolean untitled =
        schema.header().headings().subList(0, column.position() + 1).stream()
            .noneMatch(Heading::titled);
    boolean isIndex =
        schema.header().shape() != Header.Shape.UNTITLED_TABLE
            && (untitled || STOCK_TITLE.matcher(column.name()).matches());
    if (type == ColumnType.NUMBER) {
      if (!isIndex && !ID_TITLE.matcher(words(column.name())).matches()) {
        return isRowNamesOfR(schema, column);
      }
      if (column.name().equals("NO") && !counts(schema, column)) {
        return false; // Nitric oxide.
      }
      // The index of joined frames starts again, so it need not be distinct.
      return areWhole(schema.rows(), column) && (isIndex || areDistinct(schema.rows(), column));
    }
    String title = words(column.name());
    boolean named =
        isIndex || ID_TITLE.matcher(title).matches() || NAME_TITLE.matcher(title).matches();
    boolean names =
        type == ColumnType.CATEGORY
            ? named || schema.rows().size() >= LEAST_ROWS
            : named && type == ColumnType.TEXT;
    return names && areDistinct(schema.rows(), column);
  }

  private static String words(String title) {
    return title
        .replaceAll("(?<=[a-z])(?=[A-Z])", " ")
        .toLowerCase(Locale.ROOT)
        .replaceAll("[\\s_.:-]+", " ")
        .strip();
  }

  /** R calls its own row names X when it reads them back, but so are many real features called. */
  private static boolean isRowNamesOfR(Schema schema, ColumnRef column) {
    return column.name().equals("X")
        && column.position() <= 1
        && !schema.header().names().contains("Y")
        && counts(schema, column);
  }

  private static boolean counts(Schema schema, ColumnRef column) {
    return schema.rows().stream()
        .allMatch(row -> row.anyNumber(column.position()) == schema.table().rowNumber(row));
  }

  private static boolean areWhole(List<Row> rows, ColumnRef column) {
    return !Notation.isDate(rows.get(0).text(column.position()))
        && rows.stream()
            .mapToDouble(row -> row.anyNumber(column.position()))
            .allMatch(x -> Double.isNaN(x) || x == Math.rint(x));
  }

  private static boolean areDistinct(List<Row> rows, ColumnRef column) {
    List<String> texts =
        rows.stream()
            .limit(MOST_SAMPLED)
            .map(row -> row.text(column.position()))
            .filter(text -> !Cells.isMissing(text))
            .toList();
    return texts.size() > 1
        && 2 * texts.size() > Math.min(rows.size(), MOST_SAMPLED)
        && Set.copyOf(texts).size() >= NEARLY_ALL * texts.size();
  }
}
