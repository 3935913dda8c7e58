package org.gramian.data.internal.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.ColumnType;
import org.gramian.data.Role;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** A column's likely type, with any reason to refuse it where a wrong guess would pass unseen. */
record TypeGuess(ColumnType type, Optional<InputException> doubt) {
  /** With this share of numbers, the rest of a column are more likely slips than categories. */
  private static final double MOSTLY = 0.9;

  /** More different numbers with one unit are measurements, and fewer may be categories. */
  private static final int FEW = 10;

  private static final int MOST_UNITS = 5;
  private static final Set<String> ORDINALS = Set.of("st", "nd", "rd", "th");
  private static final Pattern WITH_UNIT =
      Pattern.compile(
          "[-+]?\\d[\\d.,]*( ?[\\p{L}°][\\p{L}\\d/]{0,7})|([A-Z]{1,2}\\$|(?:USD|EUR|GBP|CHF|JPY|CNY) ) ?\\d[\\d.,]*");

  private static TypeGuess certain(ColumnType type) {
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

  static TypeGuess of(ColumnRef column, List<Row> rows, Role role, Optional<ColumnType> given) {
    if (rows.get(0).table().holdsPlainNumbers(column.name())) {
      return certain(given.orElse(ColumnType.NUMBER));
    }
    TypeGuess guess = given.map(TypeGuess::certain).orElseGet(() -> of(column, rows, role));
    return guess.type == ColumnType.NUMBER
        ? new TypeGuess(
            guess.type,
            Signs.mixedIn(column, rows).or(guess::doubt).or(() -> infinity(column, rows)))
        : guess;
  }

  private static Optional<InputException> infinity(ColumnRef column, List<Row> rows) {
    return rows.stream()
        .filter(row -> Double.isInfinite(row.anyNumber(column.position())))
        .findFirst()
        .map(row -> row.notFinite(column.position()));
  }

  private static TypeGuess of(ColumnRef column, List<Row> rows, Role role) {
    int position = column.position();
    int numbers = 0;
    boolean anyWord = false;
    List<Row> others = new ArrayList<>();
    for (Row row : rows) {
      if (!Double.isNaN(row.anyNumber(position))) {
        numbers++;
        continue;
      }
      String text = row.text(position);
      if (!Cells.isMissing(text) && (role == Role.TARGET || !Cells.isMissingNumber(text))) {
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

  private static Optional<InputException> doubt(ColumnRef column, int numbers, List<Row> others) {
    int position = column.position();
    Row first = others.get(0);
    String value = Text.quoted(first.text(position));
    Message remedy = Message.of("or pass ", Remedies.type(column.name(), ColumnType.CATEGORY), ".");
    if (others.stream().allMatch(row -> row.ambiguity(position).isPresent())) {
      return Optional.of(first.error(position, first.ambiguity(position).orElseThrow()));
    }
    if (numbers >= MOSTLY * (numbers + others.size())) {
      return Optional.of(
          first.bad(
              position,
              value
                  + " is not a number, but "
                  + Numbers.grouped(numbers)
                  + " other values are. Correct it, ",
              remedy));
    }
    if (others.stream().allMatch(row -> Notation.isNumberSomehow(row.text(position)))) {
      return Optional.of(
          first.error(
              position,
              value
                  + " is not written as the column's other numbers or dates are. Write them all alike, ",
              remedy));
    }
    return areMeasurements(others, position)
        ? Optional.of(
            first.error(
                position,
                value + " has a unit. Convert the cells to one and take it out, ",
                remedy))
        : Optional.empty();
  }

  /** Codes such as 12A and 12B differ in one letter, as units and currencies hardly do. */
  private static boolean areMeasurements(List<Row> rows, int position) {
    List<String> texts =
        rows.stream().limit(1000).map(row -> row.text(position)).distinct().toList();
    List<String> units =
        texts.stream()
            .map(WITH_UNIT::matcher)
            .map(
                unit ->
                    unit.matches() ? Objects.requireNonNullElse(unit.group(1), unit.group(2)) : "")
            .distinct()
            .toList();
    return texts.size() > FEW
        && !units.contains("")
        && (units.size() == 1
            || (units.size() <= MOST_UNITS
                && units.stream().allMatch(unit -> unit.length() > 1 && !ORDINALS.contains(unit))));
  }
}
