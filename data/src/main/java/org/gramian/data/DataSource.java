package org.gramian.data;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.gramian.InputException;
import org.gramian.data.internal.io.Inputs;
import org.gramian.internal.text.Require;
import org.gramian.internal.text.Text;

/** Where data is and how to read it. It is immutable, and reads nothing by itself. */
public final class DataSource {
  /** Opens the bytes of a file or stream. */
  @FunctionalInterface
  public interface Opener {
    InputStream open() throws IOException;
  }

  /**
   * One file or stream.
   *
   * @param label the class of all its rows, if each class has its own file
   * @param labels the file of its labels, if it is a kernel matrix
   */
  public record Part(String name, Opener opener, Optional<String> label, Optional<Path> labels) {}

  private final List<Part> parts;
  private final Optional<Format> format;
  private final boolean header;
  private final long head;
  private final Map<String, Role> roles;
  private final Map<String, ColumnType> types;

  private DataSource(
      List<Part> parts,
      Optional<Format> format,
      boolean header,
      long head,
      Map<String, Role> roles,
      Map<String, ColumnType> types) {
    this.parts = parts;
    this.format = format;
    this.header = header;
    this.head = head;
    this.roles = roles;
    this.types = types;
  }

  private DataSource(List<Part> parts) {
    this(parts, Optional.empty(), true, Long.MAX_VALUE, Map.of(), Map.of());
  }

  public static DataSource of(Path file) {
    return new DataSource(List.of(part(file, Optional.empty())));
  }

  /** Returns a source that can be read once, and is closed then. The name is for messages. */
  public static DataSource of(InputStream stream, String name) {
    return new DataSource(
        List.of(new Part(name, () -> stream, Optional.empty(), Optional.empty())));
  }

  /** Returns the rows of all the files, with their classes in a target column named "class". */
  public static DataSource ofClasses(Map<String, Path> fileOfEachClass) {
    Require.positive("the number of classes", fileOfEachClass.size());
    return new DataSource(
        new TreeMap<>(fileOfEachClass)
            .entrySet().stream()
                .map(entry -> part(entry.getValue(), Optional.of(entry.getKey())))
                .toList());
  }

  private static Part part(Path file, Optional<String> label) {
    return new Part(file.toString(), () -> Inputs.open(file), label, Optional.empty());
  }

  public List<Part> parts() {
    return parts;
  }

  /** Reads a kernel matrix, whose rows' labels are in this file, one on each line. */
  public DataSource labels(Path file) {
    Part only = parts.get(0);
    if (only.label().isPresent()) {
      throw new InputException(
          "the classes' files already say what the labels are. Leave out --labels.");
    }
    Part labelled = new Part(only.name(), only.opener(), only.label(), Optional.of(file));
    return new DataSource(
        List.of(labelled), Optional.of(Format.MATRIX), header, head, roles, types);
  }

  /** Overrides the format that the name and the content suggest. */
  public DataSource format(Format format) {
    return new DataSource(parts, Optional.of(format), header, head, roles, types);
  }

  public Optional<Format> format() {
    return format;
  }

  /** Takes a table's first row as data, and names its columns 1, 2 and so on. */
  public DataSource noHeader() {
    return new DataSource(parts, format, false, head, roles, types);
  }

  public boolean hasHeader() {
    return header;
  }

  /** Reads only the first rows of each file. */
  public DataSource head(long rows) {
    Require.positive("the number of rows", (double) rows);
    return new DataSource(parts, format, header, rows, roles, types);
  }

  public long head() {
    return head;
  }

  /** Names the column to predict, which by default is the last. */
  public DataSource target(String column) {
    return role(column, Role.TARGET);
  }

  /** Gives a column a role. Only {@code FEATURE} and {@code IGNORED} can go to several. */
  public DataSource role(String column, Role role) {
    Role earlier = roles.get(column);
    if (earlier != null && earlier != role) {
      throw new InputException(
          "column "
              + Text.quoted(column)
              + " is given two roles, "
              + Text.word(earlier)
              + " and "
              + Text.word(role)
              + ". Choose one.");
    }
    Map<String, Role> next = new TreeMap<>(roles);
    if (role != Role.FEATURE && role != Role.IGNORED) {
      next.values().remove(role);
    }
    next.put(column, role);
    return new DataSource(parts, format, header, head, Collections.unmodifiableMap(next), types);
  }

  public Map<String, Role> roles() {
    return roles;
  }

  /** Overrides the type that a column's values suggest. */
  public DataSource type(String column, ColumnType type) {
    Map<String, ColumnType> next = new TreeMap<>(types);
    next.put(column, type);
    return new DataSource(parts, format, header, head, roles, Collections.unmodifiableMap(next));
  }

  public Map<String, ColumnType> types() {
    return types;
  }
}
