package org.gramian.data.internal.table;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.Role;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.read.Row;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** A column's likely type, with any reason to refuse it where a wrong guess would pass unseen. */
record TypeGuess(ColumnType type, Optional<InputException> doubt) {
  /** With this share of numbers, the rest of a column are more likely slips than categories. */
  private static final double MOSTLY = 0.9;

  private static final Pattern NUMBER_WITH_COMMA = Pattern.compile("[-+]?[\\d.]*\\d,[\\d,.]*\\d");

  static TypeGuess certain(ColumnType type) {
    return new TypeGuess(type, Optional.empty());
  }

  /** Throws the doubt, unless it is about single rows and those are to be skipped. */
  void requireCertain(boolean skipsBadRows) {
    if (doubt.isPresent() && !(skipsBadRows && doubt.get() instanceof BadRecord)) {
      throw doubt.get();
    }
  }

  static TypeGuess of(Column column, List<Row> rows, Role role) {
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
      return certain(ColumnType.NUMBER);
    }
    String value = Text.quoted(firstOther.text(column.position()));
    String remedy = "or pass --type " + Text.printable(column.name()) + "=category.";
    boolean used = role == Role.FEATURE || role == Role.TARGET;
    if (used && withComma == others) {
      return new TypeGuess(
          ColumnType.NUMBER,
          Optional.of(
              firstOther.error(
                  column.name(),
                  value
                      + " has a comma. Write numbers with a decimal point and no thousands marks, "
                      + remedy)));
    }
    if (used && numbers >= MOSTLY * (numbers + others)) {
      return new TypeGuess(
          ColumnType.NUMBER,
          Optional.of(
              firstOther.bad(
                  column.name(),
                  value
                      + " is not a number, but "
                      + Numbers.grouped(numbers)
                      + " other values are. Correct it, "
                      + remedy)));
    }
    return certain(
        role == Role.FEATURE || role == Role.IGNORED
            ? StructureGuess.of(column, rows)
            : ColumnType.CATEGORY);
  }
}
