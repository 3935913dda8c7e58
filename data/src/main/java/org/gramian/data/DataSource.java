package org.gramian.data;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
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
   * One file, folder or stream.
   *
   * @param path where it is, unless it is a stream
   * @param label the class of all its rows, if each class has its own file
   * @param labels the file of its labels, if it is a kernel matrix
   */
  public record Part(
      String name,
      Opener opener,
      Optional<Path> path,
      Optional<String> label,
      Optional<Path> labels) {}

  // These change only while a new source is being made.
  private List<Part> parts;
  private Optional<Format> format = Optional.empty();
  private Dialect dialect = Dialect.detected();
  private boolean header = true;
  private boolean skipsBadRows;
  private long head = Long.MAX_VALUE;
  private Optional<String> nodeLabel = Optional.empty();
  private Optional<String> edgeLabel = Optional.empty();
  private final Map<String, Role> roles = new TreeMap<>();
  private final Map<String, ColumnType> types = new TreeMap<>();

  private DataSource(List<Part> parts) {
    this.parts = parts;
  }

  private DataSource with(Consumer<DataSource> change) {
    DataSource next = new DataSource(parts);
    next.format = format;
    next.dialect = dialect;
    next.header = header;
    next.skipsBadRows = skipsBadRows;
    next.head = head;
    next.nodeLabel = nodeLabel;
    next.edgeLabel = edgeLabel;
    next.roles.putAll(roles);
    next.types.putAll(types);
    change.accept(next);
    return next;
  }

  /** Returns the source of a file, or of the folder of a TU data set. */
  public static DataSource of(Path file) {
    return new DataSource(List.of(part(file, Optional.empty())));
  }

  /** Returns a source that can be read once, and is closed then. The name is for messages. */
  public static DataSource of(InputStream stream, String name) {
    return new DataSource(
        List.of(
            new Part(name, () -> stream, Optional.empty(), Optional.empty(), Optional.empty())));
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
    return new Part(
        file.toString(), () -> Inputs.open(file), Optional.of(file), label, Optional.empty());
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
    Part labelled =
        new Part(only.name(), only.opener(), only.path(), only.label(), Optional.of(file));
    return with(next -> next.parts = List.of(labelled)).format(Format.MATRIX);
  }

  /** Overrides the format that the name and the content suggest. */
  public DataSource format(Format format) {
    return with(next -> next.format = Optional.of(format));
  }

  public Optional<Format> format() {
    return format;
  }

  /** Settles how the text is written, where the file itself leaves doubt. */
  public DataSource dialect(Dialect dialect) {
    return with(next -> next.dialect = dialect);
  }

  public Dialect dialect() {
    return dialect;
  }

  /** Takes a table's first row as data, and names its columns 1, 2 and so on. */
  public DataSource noHeader() {
    return with(next -> next.header = false);
  }

  public boolean hasHeader() {
    return header;
  }

  /** Leaves out malformed records and rows with unusable values. The listener hears how many. */
  public DataSource skipBadRows() {
    return with(next -> next.skipsBadRows = true);
  }

  public boolean skipsBadRows() {
    return skipsBadRows;
  }

  /** Reads only the first rows of each file. */
  public DataSource head(long rows) {
    Require.positive("the number of rows", (double) rows);
    return with(next -> next.head = rows);
  }

  public long head() {
    return head;
  }

  /** Names the GraphML attribute that labels nodes. The default is "label", or the only one. */
  public DataSource nodeLabel(String attribute) {
    return with(next -> next.nodeLabel = Optional.of(attribute));
  }

  public Optional<String> nodeLabel() {
    return nodeLabel;
  }

  /** Names the GraphML attribute that labels edges. The default is "label", or the only one. */
  public DataSource edgeLabel(String attribute) {
    return with(next -> next.edgeLabel = Optional.of(attribute));
  }

  public Optional<String> edgeLabel() {
    return edgeLabel;
  }

  /** Names the column to predict, which in a table is by default the last. */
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
    return with(
        next -> {
          if (role != Role.FEATURE && role != Role.IGNORED) {
            next.roles.values().remove(role);
          }
          next.roles.put(column, role);
        });
  }

  public Map<String, Role> roles() {
    return Collections.unmodifiableMap(roles);
  }

  /** Overrides the type that a column's values suggest. */
  public DataSource type(String column, ColumnType type) {
    return with(next -> next.types.put(column, type));
  }

  public Map<String, ColumnType> types() {
    return Collections.unmodifiableMap(types);
  }
}
