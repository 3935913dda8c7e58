package org.gramian.data.internal.table;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.Learner;
import org.gramian.data.Role;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.read.Header;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.read.Source;
import org.gramian.internal.text.Text;

/** The role and type of each column of a table, and the rows that take part. */
public final class Schema {
  private final Table table;
  private final Map<String, Role> roles = new HashMap<>();
  private final Map<String, TypeGuess> types = new HashMap<>();
  private final List<Row> rows;

  /**
   * Settles the roles. Types are guessed when they are first needed.
   *
   * @param needsTarget whether to take the last column as the target if none is named
   * @param listener hears of the choices that are made for the user
   */
  public Schema(Table table, boolean needsTarget, Listener listener) {
    this.table = table;
    Header header = table.header();
    table
        .source()
        .roles()
        .forEach(
            (name, role) ->
                roles.put(
                    Column.in(
                            header,
                            name,
                            role == Role.IGNORED
                                ? "to ignore"
                                : "to take as the " + Text.word(role))
                        .name(),
                    role));
    table.source().types().forEach(this::declare);
    warnOfHeaderThatIsData(listener);
    table.remarks().report(listener);
    if (column(Role.TARGET).isEmpty()) {
      chooseTarget(needsTarget, listener);
    }
    if (column(Role.ID).isEmpty()) {
      header.ownId().ifPresent(name -> roles.putIfAbsent(name, Role.ID));
    }
    header.ownId().ifPresent(name -> roles.putIfAbsent(name, Role.IGNORED));
    if (header.format() == Format.TU) {
      roles.putIfAbsent(Header.LABEL, Role.IGNORED);
    }
    if (header.hasVectors()) {
      roles.putIfAbsent(Header.LABEL, Role.IGNORED);
      roles.putIfAbsent(Header.QUERY, Role.IGNORED);
      if (role(Header.FEATURES) != Role.FEATURE) {
        throw new InputException(
            header.source() + " holds vectors, so its \"features\" can have no other role.");
      }
    }
    this.rows = rowsWithWeight();
  }

  private void declare(String given, ColumnType type) {
    Header header = table.header();
    String name = Column.in(header, given, "to give a type").name();
    boolean fixed =
        header.holdsGraphs(name) || header.ownType(name).equals(Optional.of(ColumnType.VECTOR));
    if (fixed
        ? !header.ownType(name).equals(Optional.of(type))
        : type == ColumnType.GRAPH || (type == ColumnType.VECTOR && !header.isTable())) {
      throw new InputException(
          "column "
              + Text.quoted(name)
              + " of "
              + header.source()
              + " cannot be read as a "
              + Text.word(type)
              + ". The file's format settles which of its columns hold vectors or graphs.");
    }
    types.put(name, TypeGuess.certain(type));
  }

  private void warnOfHeaderThatIsData(Listener listener) {
    List<String> names = table.header().names();
    if (table.header().isTable()
        && table.header().format() != Format.ARFF
        && table.source().hasHeader()
        && 2 * names.stream().filter(Decimals::isNumber).count() >= names.size()) {
      listener.note(
          "The first row of "
              + table.header().source()
              + " is taken as the header, but looks like data. If it is, pass --no-header.");
    }
  }

  private void chooseTarget(boolean needed, Listener listener) {
    Optional<String> own = table.header().ownTarget();
    if (own.isPresent()) {
      roles.put(own.get(), Role.TARGET);
    } else if (needed && table.header().isTable() && !features().isEmpty()) {
      String last = features().get(features().size() - 1);
      roles.put(last, Role.TARGET);
      listener.note("The target is the last column, " + Text.quoted(last) + " (--target).");
    }
  }

  private List<Row> rowsWithWeight() {
    Optional<Column> weight = column(Role.WEIGHT);
    if (weight.isEmpty()) {
      return table.rows();
    }
    List<Row> kept = table.rows().stream().filter(row -> weight.get().weight(row) > 0).toList();
    if (kept.isEmpty()) {
      throw new InputException(
          header().source() + ": every weight is zero. Give some rows a weight above zero.");
    }
    return kept;
  }

  public Header header() {
    return table.header();
  }

  /** Returns the number of columns in a file without a header row, and otherwise zero. */
  public int unnamedColumns() {
    return table.source().hasHeader() || !header().isTable() ? 0 : header().width();
  }

  /** Says whether the rows are all that the source has. */
  public boolean isWhole() {
    return table.rows().size() < table.source().head();
  }

  /** Returns the rows, less those of weight zero. */
  public List<Row> rows() {
    return rows;
  }

  /** Returns what some of the rows are called: by their ids, or else by their numbers. */
  public List<String> names(List<Row> some) {
    Optional<Column> id = column(Role.ID);
    if (id.isPresent()) {
      return some.stream().map(row -> row.text(id.get().position())).toList();
    }
    IdentityHashMap<Row, String> names = new IdentityHashMap<>(some.size());
    some.forEach(row -> names.put(row, ""));
    for (int row = 0; row < table.rows().size(); row++) {
      if (names.containsKey(table.rows().get(row))) {
        names.put(table.rows().get(row), "row " + table.numbers()[row]);
      }
    }
    return some.stream().map(names::get).toList();
  }

  public Role role(String name) {
    return roles.getOrDefault(name, Role.FEATURE);
  }

  /** Returns the column with a role that only one can have. */
  public Optional<Column> column(Role role) {
    List<String> names = header().names();
    return IntStream.range(0, names.size())
        .filter(position -> role(names.get(position)) == role)
        .mapToObj(position -> new Column(names.get(position), position))
        .findFirst();
  }

  public Column target() {
    Source.Part first = table.source().parts().get(0);
    if (header().format() == Format.MATRIX && first.labels().isEmpty() && first.label().isEmpty()) {
      throw new InputException(
          header().source() + " is a kernel matrix, and has no labels. Pass --labels FILE.");
    }
    return column(Role.TARGET)
        .orElseThrow(
            () ->
                new InputException(
                    header().source()
                        + (header().isTable()
                            ? " has no column left to be the target. Name one with --target."
                            : " does not say what to predict. Pass --target with one of "
                                + Text.listed(
                                    header().names().stream()
                                        .filter(name -> header().ownType(name).isEmpty())
                                        .toList())
                                + ", or --class NAME=FILE for each class.")));
  }

  public List<String> features() {
    return header().names().stream().filter(name -> role(name) == Role.FEATURE).toList();
  }

  public Optional<ColumnType> declaredType(String name) {
    return table.source().types().entrySet().stream()
        .filter(given -> header().spelling(given.getKey()).equals(Optional.of(name)))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /**
   * Returns a column's type, guessed from all the rows if it was not declared. Doubt is an error.
   */
  public ColumnType type(String name) {
    TypeGuess guess = guess(name);
    if (role(name) == Role.FEATURE || role(name) == Role.TARGET) {
      guess.requireCertain(table.source().skipsBadRows());
    }
    return guess.type();
  }

  /** Returns the same for a column that may go unread, so that doubt does not matter. */
  public ColumnType looseType(String name) {
    return guess(name).type();
  }

  private TypeGuess guess(String name) {
    return types.computeIfAbsent(
        name,
        unused ->
            header()
                .ownType(name)
                .map(TypeGuess::certain)
                .orElseGet(
                    () -> TypeGuess.of(Column.in(header(), name, "to read"), rows, role(name))));
  }

  /** Returns the learner that suits the target: regression for fractions or many numbers. */
  public Learner usualLearner() {
    Column target = target();
    if (table.source().parts().get(0).label().isPresent()
        || type(target.name()) != ColumnType.NUMBER) {
      return Learner.SVC;
    }
    double[] values = target.numbers(rows);
    boolean quantities =
        Arrays.stream(values).anyMatch(value -> value != Math.rint(value))
            || Arrays.stream(values).map(value -> value + 0.0).distinct().limit(31).count() > 30;
    return quantities ? Learner.SVR : Learner.SVC;
  }
}
