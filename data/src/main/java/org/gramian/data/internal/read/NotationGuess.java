package org.gramian.data.internal.read;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Message;
import org.gramian.data.Role;
import org.gramian.data.internal.cell.Amounts;
import org.gramian.data.internal.cell.Dates;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.table.Names;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;

/** Each column's {@link Notation}, as a table's first rows show it. */
final class NotationGuess {

  private final List<Evidence> columns;
  private final Dialect dialect;
  private final Optional<Boolean> usualComma;
  private final Optional<Boolean> usualOrder;
  private final boolean trustsPoints;

  /** What one column's own values say. */
  private record Evidence(
      String name, List<String> cells, Optional<Boolean> comma, Optional<Boolean> order) {
    static Evidence of(String name, List<String> cells) {
      return new Evidence(
          name,
          cells,
          likelier(cells, NotationGuess::amount),
          likelier(cells, NotationGuess::date));
    }

    boolean holdsDates() {
      return !cells.isEmpty() && cells.stream().allMatch(Notation::isDate);
    }

    boolean holdsAmounts() {
      return !cells.isEmpty()
          && cells.stream()
              .allMatch(
                  text -> !Double.isNaN(amount(text, false)) || !Double.isNaN(amount(text, true)));
    }

    boolean dependsOn(Notation.Reading reading) {
      return cells.stream()
          .anyMatch(text -> Double.compare(reading.of(text, true), reading.of(text, false)) != 0);
    }
  }

  /**
   * A column's own values decide. Where they do not, the columns in use do if they agree, with the
   * training data.
   *
   * @param earlierChoices the {@link #choices} of the training data, if these rows are for a model
   */
  NotationGuess(
      List<String> names,
      List<Sampled> rows,
      Source source,
      char separator,
      Map<String, String> earlierChoices) {
    this.dialect = source.dialect();
    this.columns =
        IntStream.range(0, names.size())
            .mapToObj(column -> Evidence.of(names.get(column), Sampled.column(rows, column)))
            .toList();
    Set<String> unused =
        source.roles().entrySet().stream()
            .filter(role -> role.getValue() == Role.IGNORED || role.getValue() == Role.ID)
            .map(role -> Names.folded(role.getKey()))
            .collect(Collectors.toSet());
    List<Evidence> voters =
        columns.stream()
            .filter(column -> unused.isEmpty() || !unused.contains(Names.folded(column.name())))
            .toList();
    Optional<Boolean> habitualComma =
        Optional.ofNullable(earlierChoices.get(Remedies.DECIMAL.name())).map("comma"::equals);
    Optional<Boolean> habitualOrder =
        Optional.ofNullable(earlierChoices.get(Remedies.DATES.name())).map("dmy"::equals);
    this.usualComma =
        unanimous(voters.stream().map(Evidence::comma))
            .or(() -> habitualComma)
            .filter(comma -> !comma || separator != ',');
    this.usualOrder =
        unanimous(Stream.concat(voters.stream().map(Evidence::order), Stream.of(habitualOrder)));
    // Semicolons are the custom where 1.234 is a thousand and more.
    this.trustsPoints = separator != ';' && !habitualComma.orElse(false);
  }

  List<Notation> byColumn() {
    return columns.stream().map(this::notation).toList();
  }

  private Notation notation(Evidence column) {
    return new Notation(
        dialect.decimalComma().or(column::comma).or(() -> usualComma),
        dialect.dayFirst().or(column::order).or(() -> usualOrder),
        trustsPoints);
  }

  /** Returns what a model should remember, since a few new rows may not show it. */
  Map<String, String> choices() {
    Map<String, String> choices = new TreeMap<>();
    if (!withCommas().isEmpty()) {
      choices.put(Remedies.DECIMAL.name(), "comma");
    }
    unanimous(columns.stream().filter(Evidence::holdsDates).map(this::orderThatMatters))
        .ifPresent(dayFirst -> choices.put(Remedies.DATES.name(), dayFirst ? "dmy" : "mdy"));
    return choices;
  }

  private List<String> withCommas() {
    return columns.stream()
        .filter(column -> notation(column).decimalComma().orElse(false))
        .filter(
            column ->
                column.comma().isPresent()
                    || (column.holdsAmounts() && column.dependsOn(NotationGuess::amount)))
        .map(Evidence::name)
        .toList();
  }

  private Optional<Boolean> orderThatMatters(Evidence column) {
    return notation(column).dayFirst().filter(unused -> column.dependsOn(NotationGuess::date));
  }

  void report(Remarks remarks) {
    List<String> commas = withCommas();
    if (dialect.decimalComma().isEmpty() && !commas.isEmpty()) {
      remarks.note(
          "Read with a decimal comma: " + Text.listed(commas) + " (", Remedies.DECIMAL, ").");
    }
    columns.stream()
        .filter(Evidence::holdsDates)
        .collect(
            Collectors.groupingBy(
                this::orderThatMatters, Collectors.mapping(Evidence::name, Collectors.toList())))
        .forEach(
            (order, names) ->
                remarks.note(
                    "Read as dates, in days: " + Text.listed(names),
                    order
                        .map(
                            dayFirst ->
                                Message.of(
                                    ", with the ",
                                    dayFirst ? "day" : "month",
                                    " first (",
                                    Remedies.DATES,
                                    ", "))
                        .orElse(Message.of(" (")),
                    Remedies.TYPE,
                    ", ",
                    Remedies.IGNORE,
                    ")."));
  }

  /** Spares the patterns for the plain numbers that only a point can read, as most cells are. */
  private static double amount(String text, boolean comma) {
    double plain = Decimals.parse(text);
    int point = text.indexOf('.');
    if (!Double.isNaN(plain) && (point < 0 || text.length() - point != 4)) {
      return comma && point >= 0 ? Double.NaN : plain;
    }
    return Notation.mayBeNumber(text) ? Amounts.parse(text, comma) : Double.NaN;
  }

  private static double date(String text, boolean dayFirst) {
    return Notation.mayBeNumber(text) && !Decimals.isNumber(text)
        ? Dates.parse(text, dayFirst)
        : Double.NaN;
  }

  /** Returns the way that reads more of the cells, if it reads most of them. */
  private static Optional<Boolean> likelier(List<String> cells, Notation.Reading reading) {
    long one = cells.stream().filter(text -> !Double.isNaN(reading.of(text, true))).count();
    long other = cells.stream().filter(text -> !Double.isNaN(reading.of(text, false))).count();
    return one != other && Math.max(one, other) >= 0.9 * cells.size()
        ? Optional.of(one > other)
        : Optional.empty();
  }

  private static Optional<Boolean> unanimous(Stream<Optional<Boolean>> votes) {
    List<Boolean> cast = votes.flatMap(Optional::stream).distinct().toList();
    return cast.size() == 1 ? Optional.of(cast.get(0)) : Optional.empty();
  }
}
