package org.gramian.data.internal.table;

import java.util.List;
import java.util.regex.Pattern;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.read.Row;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Tells numbers from categories, and refuses to guess where a wrong guess would pass unseen. */
final class TypeGuess {
  /** With this share of numbers, the rest of a column are more likely slips than categories. */
  private static final double MOSTLY = 0.9;

  private static final Pattern NUMBER_WITH_COMMA = Pattern.compile("[-+]?[\\d.]*\\d,[\\d,.]*\\d");

  private TypeGuess() {}

  /**
   * Returns the type that a column's values suggest.
   *
   * @param strict whether the values will be learned from, so that doubt is an error
   */
  static ColumnType of(Column column, List<Row> rows, boolean strict) {
    int numbers = 0;
    int withComma = 0;
    int others = 0;
    Row firstOther = null;
    for (Row row : rows) {
      String text = row.text(column.position());
      if (Decimals.isNumber(text)) {
        numbers++;
      } else if (!Row.isMissing(text)) {
        others++;
        withComma += NUMBER_WITH_COMMA.matcher(text).matches() ? 1 : 0;
        firstOther = firstOther == null ? row : firstOther;
      }
    }
    if (firstOther == null) {
      return ColumnType.NUMBER;
    }
    String value = Text.quoted(firstOther.text(column.position()));
    String remedy = "or pass --type " + Text.printable(column.name()) + "=category.";
    if (strict && withComma == others) {
      throw firstOther.error(
          column.name(),
          value
              + " has a comma. Write numbers with a decimal point and no thousands marks, "
              + remedy);
    }
    if (strict && numbers >= MOSTLY * (numbers + others)) {
      throw firstOther.error(
          column.name(),
          value
              + " is not a number, but "
              + Numbers.grouped(numbers)
              + " other values are. Correct it, "
              + remedy);
    }
    return ColumnType.CATEGORY;
  }
}
