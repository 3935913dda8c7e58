package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.io.Inputs;
import org.gramian.internal.require.Require;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;

/** Where data is and how to read it: what a public DataSource holds. It is immutable. */
public final class Source {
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
   * @param labels the file of its labels, if they come apart
   */
  public record Part(
      String name,
      Opener opener,
      Optional<Path> path,
      Optional<String> label,
      Optional<Path> labels) {
    static Part of(Path file, Optional<String> label) {
      return new Part(
          file.toString(), () -> Inputs.open(file), Optional.of(file), label, Optional.empty());
    }

    /** Says whether its bytes may come late. */
    boolean isPipe() {
      return path.filter(file -> Files.isRegularFile(file) || Files.isDirectory(file)).isEmpty();
    }

    /** Returns itself, or for a folder that Spark wrote the files in it that hold anything. */
    List<Part> files() throws IOException {
      if (path.filter(Files::isDirectory).isEmpty()) {
        return List.of(this);
      }
      try (Stream<Path> all = Files.list(path.get())) {
        List<Part> pieces =
            all.filter(
                    file ->
                        String.valueOf(file.getFileName()).startsWith("part-")
                            && file.toFile().length() > 0)
                .sorted()
                .map(file -> of(file, label))
                .toList();
        return pieces.isEmpty() ? List.of(this) : pieces;
      }
    }
  }

  // These change only while a new source is being made.
  private List<Part> parts;
  private Optional<Format> format = Optional.empty();
  private Dialect dialect = Dialect.detected();
  private Optional<MemoryData> memory = Optional.empty();
  private Optional<Boolean> header = Optional.empty();
  private boolean byPosition;
  private Optional<String> firstClass = Optional.empty();
  private boolean skipsBadRows;
  private boolean sampled;
  private long head = Long.MAX_VALUE;
  private Optional<String> nodeAttribute = Optional.empty();
  private Optional<String> edgeAttribute = Optional.empty();
  private Optional<List<String>> nodeNumbers = Optional.empty();
  private final Map<String, Role> roles = new TreeMap<>();
  private final Map<String, ColumnType> types = new TreeMap<>();

  private Source(List<Part> parts) {
    this.parts = parts;
  }

  private Source with(Consumer<Source> change) {
    Source next = new Source(parts);
    next.format = format;
    next.dialect = dialect;
    next.memory = memory;
    next.header = header;
    next.byPosition = byPosition;
    next.skipsBadRows = skipsBadRows;
    next.head = head;
    next.sampled = sampled;
    next.nodeNumbers = nodeNumbers;
    next.firstClass = firstClass;
    next.nodeAttribute = nodeAttribute;
    next.edgeAttribute = edgeAttribute;
    next.roles.putAll(roles);
    next.types.putAll(types);
    change.accept(next);
    return next;
  }

  public static Source of(Path file) {
    return new Source(List.of(Part.of(file, Optional.empty())));
  }

  public static Source of(MemoryData data) {
    return new Source(List.of()).with(next -> next.memory = Optional.of(data));
  }

  /** Adds each record's weight or group to data in memory. */
  public Source supplying(Role role, Object values) {
    MemoryData data =
        memory.orElseThrow(
            () ->
                new InputException(
                    "a file has its "
                        + Text.word(role)
                        + "s in a column. Name that with "
                        + Text.word(role)
                        + "()."));
    return with(next -> next.memory = Optional.of(data.with(role, values)));
  }

  Optional<MemoryData> memory() {
    return memory;
  }

  public static Source of(InputStream stream, String name) {
    return new Source(
        List.of(
            new Part(name, () -> stream, Optional.empty(), Optional.empty(), Optional.empty())));
  }

  /** Of a {@link LinkedHashMap}, it notes which class comes first. */
  public static Source ofClasses(Map<String, Path> fileOfEachClass) {
    Require.positive("the number of classes", fileOfEachClass.size());
    return new Source(
            new TreeMap<>(fileOfEachClass)
                .entrySet().stream()
                    .map(entry -> Part.of(entry.getValue(), Optional.of(entry.getKey())))
                    .toList())
        .with(
            next ->
                next.firstClass =
                    fileOfEachClass instanceof LinkedHashMap
                        ? fileOfEachClass.keySet().stream().findFirst()
                        : Optional.empty());
  }

  /** Returns the class that the user named first, if each has its own file. */
  public Optional<String> firstClass() {
    return firstClass;
  }

  List<Part> parts() {
    return parts;
  }

  List<Part> files() throws IOException {
    List<Part> files = new ArrayList<>();
    for (Part part : parts) {
      files.addAll(part.files());
    }
    return files;
  }

  public Source labels(Path file) {
    if (parts.isEmpty() || parts.get(0).label().isPresent()) {
      throw new InputException(
          Message.of(
              "this data already says what the labels are. Leave out ", Remedies.LABELS, "."));
    }
    Part only = parts.get(0);
    Part labelled =
        new Part(only.name(), only.opener(), only.path(), only.label(), Optional.of(file));
    return with(next -> next.parts = List.of(labelled));
  }

  public Source format(Format format) {
    return with(next -> next.format = Optional.of(format));
  }

  public Optional<Format> format() {
    return format;
  }

  public Source dialect(Dialect dialect) {
    return with(next -> next.dialect = dialect);
  }

  public Dialect dialect() {
    return dialect;
  }

  public Source header(boolean present) {
    return with(next -> next.header = Optional.of(present));
  }

  /** Says whether a table's first row is its header, unless that is left to be found. */
  public Optional<Boolean> header() {
    return header;
  }

  /** Returns the source for a model that was trained without a header, and knows no titles. */
  public Source positional() {
    return with(next -> next.byPosition = true);
  }

  boolean byPosition() {
    return byPosition;
  }

  public Source skipBadRows() {
    return with(next -> next.skipsBadRows = true);
  }

  public boolean skipsBadRows() {
    return skipsBadRows;
  }

  /** Returns the source of a table that has only a sample of the rows that are fitted. */
  public Source sampled() {
    return with(next -> next.sampled = true);
  }

  public boolean isSampled() {
    return sampled;
  }

  public Source head(long rows) {
    Require.positive("the number of rows", (double) rows);
    return with(next -> next.head = rows);
  }

  public long head() {
    return head;
  }

  public Source nodeAttribute(String attribute) {
    return with(next -> next.nodeAttribute = Optional.of(attribute));
  }

  public Optional<String> nodeAttribute() {
    return nodeAttribute;
  }

  public Source nodeNumbers(List<String> attributes) {
    return with(
        next ->
            next.nodeNumbers =
                Optional.of(
                    attributes.stream()
                        .map(String::strip)
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .sorted()
                        .toList()));
  }

  public Optional<List<String>> nodeNumbers() {
    return nodeNumbers;
  }

  public Source edgeAttribute(String attribute) {
    return with(next -> next.edgeAttribute = Optional.of(attribute));
  }

  public Optional<String> edgeAttribute() {
    return edgeAttribute;
  }

  /** Returns the attributes of graphs that were named, by the names of their settings. */
  Map<String, String> attributes() {
    Map<String, String> named = new TreeMap<>();
    nodeAttribute.ifPresent(name -> named.put(Remedies.NODE_ATTRIBUTE.name(), name));
    edgeAttribute.ifPresent(name -> named.put(Remedies.EDGE_ATTRIBUTE.name(), name));
    nodeNumbers
        .filter(names -> !names.isEmpty())
        .ifPresent(names -> named.put(Remedies.NODE_NUMBERS.name(), String.join(",", names)));
    return named;
  }

  public Source role(String column, Role role) {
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

  /** Returns the column that was given a role which only one can have. */
  public Optional<String> column(Role role) {
    return roles.keySet().stream().filter(name -> roles.get(name) == role).findFirst();
  }

  public Source type(String column, ColumnType type) {
    return with(next -> next.types.put(column, type));
  }

  public Map<String, ColumnType> types() {
    return Collections.unmodifiableMap(types);
  }
}
