package org.gramian.data.internal.schema;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.ColumnType;
import org.gramian.data.Role;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.Row;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** The role and type of each column of a table, and the rows that take part. */
public final class Schema {
  private static final int SAMPLE = 1000;

  private final Table table;
  private final Source source;
  private final Map<String, Role> roles = new HashMap<>();
  private final Map<String, ColumnType> givenTypes = new HashMap<>();
  private final Map<String, TypeGuess> types = new HashMap<>();
  private final Remarks remarks = new Remarks();
  private final List<Row> rows;
  private @Nullable Target target;

  /** Says which of the columns that look like ids are wanted as features all the same. */
  @FunctionalInterface
  public interface Wanted {
    Wanted NONE = (column, others) -> false;

    /** Takes the types of the features that do not look like ids. */
    boolean test(String column, Set<ColumnType> others);
  }

  /**
   * Settles the roles.
   *
   * @param needsTarget whether to take the last column as the target if none is named
   */
  public Schema(Table table, Source source, boolean needsTarget, Wanted wanted) {
    this.table = table;
    this.source = source;
    source
        .roles()
        .forEach(
            (name, role) ->
                roles.put(
                    ColumnRef.in(
                            header(),
                            name,
                            role == Role.IGNORED
                                ? "to ignore"
                                : "to take as the " + Text.word(role))
                        .name(),
                    role));
    source.types().forEach(this::declare);
    for (Heading heading : header().headings()) {
      if (heading.role() != Role.FEATURE && !roles.containsKey(heading.name())) {
        roles.put(
            heading.name(), roles.containsValue(heading.role()) ? Role.IGNORED : heading.role());
      }
    }
    if (header().hasVectors() && role(Header.FEATURES) != Role.FEATURE) {
      throw new InputException(
          header().source() + " holds vectors, so its \"features\" can have no other role.");
    }
    if (needsTarget
        && column(Role.TARGET).isEmpty()
        && header().isTable()
        && !features().isEmpty()) {
      String last = features().get(features().size() - 1);
      roles.put(last, Role.TARGET);
      remarks.note(
          "The target is the last column, " + Text.quoted(last) + " (", Remedies.TARGET, ").");
    }
    this.rows = rowsWithWeight();
    leaveOutIds(wanted);
  }

  private void declare(String given, ColumnType type) {
    String name = ColumnRef.in(header(), given, "to give a type").name();
    if (table.holdsStructures(name)
        ? header().ownType(name).orElse(type) != type
        : type == ColumnType.GRAPH || (type == ColumnType.VECTOR && header().hasVectors())) {
      throw new InputException(
          "column "
              + Text.quoted(name)
              + " of "
              + header().source()
              + " cannot be read as a "
              + Text.word(type)
              + ". The file's format settles which of its columns hold vectors or graphs.");
    }
    givenTypes.put(name, type);
  }

  private List<Row> rowsWithWeight() {
    Optional<ColumnRef> weight = column(Role.WEIGHT);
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

  private void leaveOutIds(Wanted wanted) {
    Map<Boolean, List<String>> likeIds =
        features().stream()
            .collect(
                Collectors.partitioningBy(
                    name ->
                        !givenTypes.containsKey(name)
                            && !roles.containsKey(name)
                            && Ids.isId(this, ColumnRef.in(header(), name))));
    List<String> others = Objects.requireNonNull(likeIds.get(false));
    Set<ColumnType> otherTypes = others.stream().map(this::looseType).collect(Collectors.toSet());
    List<String> ids =
        Objects.requireNonNull(likeIds.get(true)).stream()
            .filter(name -> !wanted.test(name, otherTypes))
            .toList();
    if (!ids.isEmpty()) {
      ids.forEach(name -> roles.put(name, Role.IGNORED));
      remarks.note(
          "Left out as "
              + (ids.size() == 1 ? "an id: " : "ids: ")
              + Text.listed(ids)
              + ". To learn from "
              + (ids.size() == 1 ? "it" : "one")
              + ", pass ",
          Remedies.type(ids.get(0), looseType(ids.get(0))),
          ".");
    }
  }

  /** Returns what was chosen for the user, or passed over, in the reading and here. */
  public Remarks remarks() {
    return table.remarks().addAll(remarks);
  }

  /**
   * Returns the class that the user named first, if each has its own file and those are the target.
   */
  public Optional<String> firstClass() {
    return source
        .firstClass()
        .filter(name -> column(Role.TARGET).map(ColumnRef::name).equals(header().own(Role.TARGET)));
  }

  public Table table() {
    return table;
  }

  public Header header() {
    return table.header();
  }

  /** Returns the number of columns in a table without a header row, and otherwise zero. */
  public int unnamedColumns() {
    return header().shape() == Header.Shape.UNTITLED_TABLE ? header().width() : 0;
  }

  /** Says whether the rows are all that the source has. */
  public boolean isWhole() {
    return table.rows().size() < source.head();
  }

  /**
   * Says whether the rows only stand for those of a fit, so that what they all have in common may
   * be chance.
   */
  public boolean isSample() {
    return source.isSampled();
  }

  /** Returns the rows, less those of weight zero. */
  public List<Row> rows() {
    return rows;
  }

  /** Returns what some of the rows are called: by their ids, or else by their numbers. */
  public List<String> names(List<Row> some) {
    Optional<ColumnRef> id = column(Role.ID);
    return some.stream()
        .map(row -> id.isPresent() ? row.text(id.get().position()) : "row " + table.rowNumber(row))
        .toList();
  }

  /** Returns a column's cells in up to 1,000 evenly spaced rows. */
  public List<String> sample(String name) {
    int position = header().find(name);
    return EvenSample.positions(rows.size(), SAMPLE)
        .mapToObj(row -> rows.get(row).text(position))
        .toList();
  }

  public Role role(String name) {
    return roles.getOrDefault(name, Role.FEATURE);
  }

  /** Returns the column with a role that only one can have. */
  public Optional<ColumnRef> column(Role role) {
    return roles.entrySet().stream()
        .filter(entry -> entry.getValue() == role)
        .findFirst()
        .map(entry -> ColumnRef.in(header(), entry.getKey()));
  }

  public Target target() {
    if (target == null) {
      ColumnRef column = column(Role.TARGET).orElseThrow(this::noTarget);
      if (header().shape() == Header.Shape.MATRIX
          && rows.get(0).text(column.position()).isEmpty()) {
        throw new InputException(
            Message.of(
                header().source() + " is a kernel matrix, and has no labels. Pass ",
                Remedies.LABELS,
                " with their file."));
      }
      target = Target.learned(column, rows, isDeclaredCategory(column.name()));
    }
    return target;
  }

  private InputException noTarget() {
    List<String> candidates =
        header().names().stream().filter(name -> header().ownType(name).isEmpty()).toList();
    return new InputException(
        header().isTable()
            ? Message.of(
                header().source() + " has no column left to be the target. Name one with ",
                Remedies.TARGET,
                ".")
            : Message.of(
                header().source() + " does not say what to predict. Pass ",
                Remedies.TARGET,
                " with one of " + Text.listed(candidates) + ", or a file for each class with ",
                Remedies.CLASS,
                "."));
  }

  public List<String> features() {
    return header().names().stream().filter(name -> role(name) == Role.FEATURE).toList();
  }

  /** Returns the type that the user or else the source gives a column. */
  public Optional<ColumnType> givenType(String name) {
    return Optional.ofNullable(givenTypes.get(name)).or(() -> header().ownType(name));
  }

  boolean hasTypeFromUser(String name) {
    return givenTypes.containsKey(name);
  }

  /** Says whether a column is declared to hold names, so that each spelling is one of its own. */
  public boolean isDeclaredCategory(String name) {
    return givenType(name).filter(type -> type != ColumnType.NUMBER).isPresent();
  }

  /** Says whether NA and its like are names in a column, so that only an empty cell is missing. */
  public boolean isLiteral(String name) {
    return role(name) == Role.TARGET
        ? isDeclaredCategory(name)
        : header().ownType(name).equals(Optional.of(ColumnType.CATEGORY));
  }

  /** Returns a column's type, guessed from all the rows if it was not given. Doubt is an error. */
  public ColumnType type(String name) {
    TypeGuess guess = guess(name);
    if (role(name) == Role.FEATURE || role(name) == Role.TARGET) {
      guess.requireCertain(source.skipsBadRows());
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
        unused -> TypeGuess.of(ColumnRef.in(header(), name), rows, role(name), givenType(name)));
  }
}
