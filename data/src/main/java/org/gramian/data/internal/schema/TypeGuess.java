package org.gramian.data.internal.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.Role;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.read.Row;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** A column's likely type, with any reason to refuse it where a wrong guess would pass unseen. */
record TypeGuess(ColumnType type, Optional<InputException> doubt) {
  /** With this share of numbers, the rest of a column are more likely slips than categories. */
  private static final double MOSTLY = 0.9;

  /** More different numbers with one unit are measurements, and fewer may be categories. */
  private static final int FEW = 10;

  private static final Pattern WITH_UNIT =
      Pattern.compile("[-+]?\\d[\\d.,]* ?([\\p{L}°][\\p{L}\\d/]{0,7})");

  static TypeGuess certain(ColumnType type) {
    return new TypeGuess(type, Optional.empty());
  }

  private static TypeGuess doubtfulNumber(InputException doubt) {
    return new TypeGuess(ColumnType.NUMBER, Optional.of(doubt));
  }

  /** Throws the doubt, unless it is about single rows and those are to be skipped. */
  void requireCertain(boolean skipsBadRows) {
    if (doubt.isPresent() && !(skipsBadRows && doubt.get() instanceof BadRecord)) {
      throw doubt.get();
    }
  }

  static TypeGuess of(Column column, List<Row> rows, Role role) {
    int position = column.position();
    int numbers = 0;
    boolean anyWord = false;
    List<Row> others = new ArrayList<>();
    for (Row row : rows) {
      String text = row.text(position);
      if (!Double.isNaN(row.notation(position).parse(text))) {
        numbers++;
      } else if (!Cells.isMissing(text) && (role == Role.TARGET || !Cells.isMissingNumber(text))) {
        others.add(row);
      } else {
        anyWord |= !Cells.isMissing(text);
      }
    }
    if (others.isEmpty()) {
      return certain(numbers == 0 && anyWord ? ColumnType.CATEGORY : ColumnType.NUMBER);
    }
    Optional<InputException> doubt =
        role == Role.FEATURE || role == Role.TARGET
            ? doubt(column, numbers, others)
            : Optional.empty();
    return doubt
        .map(TypeGuess::doubtfulNumber)
        .orElseGet(
            () ->
                certain(
                    role == Role.FEATURE || role == Role.IGNORED
                        ? StructureGuess.of(column, rows)
                        : ColumnType.CATEGORY));
  }

  private static Optional<InputException> doubt(Column column, int numbers, List<Row> others) {
    int position = column.position();
    Row first = others.get(0);
    String value = Text.quoted(first.text(position));
    String remedy = "or pass --type " + Text.printable(column.name()) + "=category.";
    if (others.stream()
        .allMatch(row -> row.notation(position).ambiguity(row.text(position)).isPresent())) {
      return Optional.of(
          first.error(
              column.name(),
              first.notation(position).ambiguity(first.text(position)).orElseThrow()));
    }
    if (numbers >= MOSTLY * (numbers + others.size())) {
      return Optional.of(
          first.bad(
              column.name(),
              value
                  + " is not a number, but "
                  + Numbers.grouped(numbers)
                  + " other values are. Correct it, "
                  + remedy));
    }
    if (others.stream().allMatch(row -> Notation.isNumberSomehow(row.text(position)))) {
      return Optional.of(
          first.error(
              column.name(),
              value
                  + " is not written as the column's other numbers or dates are. Write them all alike, "
                  + remedy));
    }
    return haveOneUnit(others, position)
        ? Optional.of(
            first.error(column.name(), value + " has a unit. Take it out of the cells, " + remedy))
        : Optional.empty();
  }

  private static boolean haveOneUnit(List<Row> rows, int position) {
    List<String> texts =
        rows.stream().limit(1000).map(row -> row.text(position)).distinct().toList();
    List<String> units =
        texts.stream()
            .map(WITH_UNIT::matcher)
            .map(unit -> unit.matches() ? unit.group(1) : "")
            .distinct()
            .toList();
    return texts.size() > FEW && units.size() == 1 && !units.get(0).isEmpty();
  }
}
