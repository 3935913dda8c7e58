package org.gramian.data.internal.read;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.RandomAccess;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.Tree;
import org.gramian.Vector;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.Place;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** Records that a program holds. They are read as those of a file are, and copied then. */
public final class MemoryData {
  public static final String NAME = "the data";

  private final Header header;
  private final int records;
  private final Cell cell;

  /** Gives the user's value of one cell. */
  @FunctionalInterface
  private interface Cell {
    @Nullable Object at(int record, int column);
  }

  private MemoryData(Header untyped, int records, Cell cell) {
    this.records = records;
    this.cell = cell;
    List<Heading> headings = new ArrayList<>(untyped.headings());
    for (int column = 0; column < headings.size(); column++) {
      Heading heading = headings.get(column);
      headings.set(column, typeOf(cell, records, column).map(heading::holding).orElse(heading));
    }
    this.header = Header.of(NAME, untyped.format(), untyped.shape(), headings);
  }

  /** Returns the type that the class of a column's first value settles, if it does. */
  private static Optional<ColumnType> typeOf(Cell cell, int records, int column) {
    for (int record = 0; record < records; record++) {
      Object given = cell.at(record, column);
      Object value = given instanceof Enum<?> ? given : cellOf(given);
      if (!value.equals("")) {
        return Optional.ofNullable(
            value instanceof Vector
                ? ColumnType.VECTOR
                : value instanceof Tree
                    ? ColumnType.TREE
                    : value instanceof Graph
                        ? ColumnType.GRAPH
                        : value instanceof Enum<?> ? ColumnType.CATEGORY : null);
      }
    }
    return Optional.empty();
  }

  /** Takes an array or a list for each column. */
  public static MemoryData ofColumns(Map<String, ?> columns) {
    List<String> names = namesOf(columns);
    List<List<?>> cells =
        names.stream().<List<?>>map(name -> listOf(columns.get(name), name)).toList();
    for (int column = 0; column < names.size(); column++) {
      requireLength(
          "column " + Text.quoted(names.get(column)),
          cells.get(column).size(),
          "the first",
          cells.get(0).size());
    }
    return new MemoryData(
        header(names, isOrdered(columns)),
        cells.isEmpty() ? 0 : cells.get(0).size(),
        (record, column) -> cells.get(column).get(record));
  }

  /** A map without an order of its own would give another model in each run. */
  private static List<String> namesOf(Map<String, ?> map) {
    return List.copyOf(isOrdered(map) ? map.keySet() : new TreeSet<>(map.keySet()));
  }

  private static Header header(List<String> names, boolean ordered) {
    return Header.of(
        NAME,
        Format.CSV,
        ordered ? Header.Shape.TABLE : Header.Shape.RECORDS,
        names.stream().map(Heading::of).toList());
  }

  private static boolean isOrdered(Map<String, ?> map) {
    return map instanceof LinkedHashMap<?, ?> || map instanceof SortedMap<?, ?>;
  }

  public static MemoryData ofMaps(List<? extends Map<String, ?>> given) {
    List<Map<String, ?>> maps = List.copyOf(given);
    Set<String> all = new LinkedHashSet<>();
    maps.forEach(map -> all.addAll(all.containsAll(map.keySet()) ? List.of() : namesOf(map)));
    List<String> names = List.copyOf(all);
    return new MemoryData(
        header(names, maps.stream().allMatch(MemoryData::isOrdered)),
        maps.size(),
        (record, column) -> maps.get(record).get(names.get(column)));
  }

  public static MemoryData ofRecords(List<? extends Record> given) {
    List<Record> records = List.copyOf(given);
    List<RecordComponent> components =
        records.isEmpty() ? List.of() : List.of(records.get(0).getClass().getRecordComponents());
    List<Method> accessors = components.stream().map(RecordComponent::getAccessor).toList();
    accessors.forEach(Method::trySetAccessible);
    return new MemoryData(
        Header.ofTable(NAME, components.stream().map(RecordComponent::getName).toList()),
        records.size(),
        (record, column) -> component(records.get(record), accessors.get(column)));
  }

  private static @Nullable Object component(Record record, Method accessor) {
    try {
      return accessor.invoke(record);
    } catch (ReflectiveOperationException | IllegalArgumentException e) {
      throw new InputException(
          "cannot read "
              + accessor.getName()
              + " of a "
              + record.getClass().getName()
              + ". Give records of one class, in a package that is open to org.gramian.data.",
          e);
    }
  }

  /** Takes rows of numbers, and an array or a list of their targets if they have any. */
  public static MemoryData ofArrays(double[][] rows, Optional<Object> targets) {
    int width = rows.length == 0 ? 0 : rows[0].length;
    for (int row = 0; row < rows.length; row++) {
      requireLength("row " + (row + 1), rows[row].length, "the first", width);
    }
    List<?> last = targets.isPresent() ? targetsOf(targets.get(), rows.length) : List.of();
    List<Heading> headings =
        new ArrayList<>(IntStream.range(0, width).mapToObj(Heading::untitled).toList());
    targets.ifPresent(unused -> headings.add(Heading.untitled(width)));
    return new MemoryData(
        Header.of(NAME, Format.CSV, Header.Shape.UNTITLED_TABLE, headings),
        rows.length,
        (record, column) -> column < width ? rows[record][column] : (Object) last.get(record));
  }

  /** Takes the rows of a LIBSVM file, and an array or a list of their targets if they have any. */
  public static MemoryData ofVectors(List<Vector> given, Optional<Object> targets) {
    List<Vector> vectors = List.copyOf(given);
    List<?> labels =
        targets.isPresent()
            ? targetsOf(targets.get(), vectors.size())
            : Collections.nCopies(vectors.size(), "");
    return new MemoryData(
        Header.ofVectors(NAME, Header.Shape.VECTORS),
        vectors.size(),
        (record, column) -> column == 0 ? labels.get(record) : vectors.get(record));
  }

  private static List<?> targetsOf(Object targets, int rows) {
    List<?> list = listOf(targets, "target");
    requireLength("the list of targets", list.size(), "that of the rows", rows);
    return list;
  }

  private static void requireLength(String subject, int length, String other, int expected) {
    if (length != expected) {
      throw new InputException(
          NAME
              + ": "
              + subject
              + " has "
              + Numbers.count(length, "value", "values")
              + ", but "
              + other
              + " has "
              + Numbers.grouped(expected)
              + ". Make them equally long, with null or NaN for a missing value.");
    }
  }

  private static List<?> listOf(@Nullable Object values, String name) {
    if (values instanceof List<?> list) {
      return list instanceof RandomAccess ? list : new ArrayList<>(list);
    }
    if (values == null || !values.getClass().isArray()) {
      throw new InputException(
          NAME + ": column " + Text.quoted(name) + " is neither an array nor a list. Give one.");
    }
    return new AbstractList<Object>() {
      @Override
      public Object get(int position) {
        return Array.get(values, position);
      }

      @Override
      public int size() {
        return Array.getLength(values);
      }
    };
  }

  /**
   * Returns the same with an array or a list of each record's weight or group, in place of any
   * earlier one.
   */
  MemoryData with(Role role, Object given) {
    List<?> values = listOf(given, Text.word(role));
    requireLength(
        "the list of " + Text.word(role) + "s", values.size(), "that of the rows", records);
    String name = Text.word(role);
    while (header.spelling(name).isPresent()) {
      name += "'";
    }
    List<Heading> headings = new ArrayList<>(header.headings());
    headings.replaceAll(own -> own.role() == role ? own.as(Role.IGNORED) : own);
    int last = headings.size();
    headings.add(Heading.of(name).as(role));
    return new MemoryData(
        Header.of(NAME, header.format(), header.shape(), headings),
        records,
        (record, column) -> column < last ? cell.at(record, column) : values.get(record));
  }

  /** Returns a user's value as a {@link TableBuilder} takes it. */
  public static Object cellOf(@Nullable Object value) {
    if (value instanceof Optional<?> optional) {
      return cellOf(optional.orElse(null));
    } else if (value instanceof OptionalDouble optional) {
      return cellOf(optional.orElse(Double.NaN));
    } else if (value instanceof List<?> || (value != null && value.getClass().isArray())) {
      return Vector.of(listOf(value, "").stream().mapToDouble(MemoryData::entry).toArray());
    } else if (value instanceof Double number && Double.isFinite(number)) {
      return number;
    } else if (value instanceof Vector || value instanceof Tree || value instanceof Graph) {
      return value;
    }
    return value == null || value.equals(Double.NaN) ? "" : value.toString();
  }

  private static double entry(@Nullable Object value) {
    if (!(value instanceof Number number)) {
      throw new InputException(
          NAME
              + ": a cell that is an array or a list must hold numbers, and one has "
              + Text.quoted(String.valueOf(value))
              + ". Join words into one text.");
    }
    return number.doubleValue();
  }

  /** Returns the same with its own columns named by their positions. */
  private Header untitled() {
    List<Heading> headings = new ArrayList<>(header.headings());
    for (int column = 0; column < headings.size(); column++) {
      Heading own = headings.get(column);
      headings.set(
          column, new Heading(Heading.untitled(column).name(), own.role(), own.type(), false));
    }
    return Header.of(NAME, header.format(), Header.Shape.UNTITLED_TABLE, headings);
  }

  RecordReader reader(Source source) {
    boolean byPosition = header.shape() == Header.Shape.TABLE && !source.header().orElse(true);
    Header chosen = (byPosition ? untitled() : header).withChoices(source.attributes());
    return new RecordReader() {
      private int next;

      @Override
      public Header header() {
        return chosen;
      }

      @Override
      public boolean readInto(TableBuilder table) {
        if (next == records) {
          return false;
        }
        int record = next++;
        List<Object> values = new ArrayList<>(header.names().size());
        for (int column = 0; column < header.names().size(); column++) {
          values.add(cellOf(cell.at(record, column)));
        }
        table.add(new Place(NAME, next, 0), values);
        return true;
      }
    };
  }
}
