package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.data.internal.io.Inputs;
import org.gramian.data.internal.io.Limits;
import org.gramian.data.internal.io.Zip;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** The files of a TU data set, found by the ends of their names. */
final class TuFiles {
  static final String EDGES = "_A.txt";
  static final String GRAPH_OF_NODE = "_graph_indicator.txt";
  static final String CLASSES = "_graph_labels.txt";
  static final String QUANTITIES = "_graph_attributes.txt";
  static final String NODE_LABELS = "_node_labels.txt";
  static final String EDGE_LABELS = "_edge_labels.txt";

  static final String NODE_ATTRIBUTES = "_node_attributes.txt";
  static final String EDGE_ATTRIBUTES = "_edge_attributes.txt";

  private static final List<String> ENDINGS =
      List.of(
          EDGES,
          GRAPH_OF_NODE,
          CLASSES,
          QUANTITIES,
          NODE_LABELS,
          EDGE_LABELS,
          NODE_ATTRIBUTES,
          EDGE_ATTRIBUTES);

  private final String source;
  private final long packed;
  private int room;
  private final Map<String, Member> members = new HashMap<>();

  /** One file, with its name for messages. */
  record Member(String name, byte[] bytes) {}

  private TuFiles(String source, long packed) {
    this.source = source;
    this.packed = packed;
    this.room = room(packed);
  }

  private static int room(long packed) {
    return (int) Math.min(Limits.UNPACKED, Math.max(Limits.SMALL, Limits.EXPANSION * packed));
  }

  static TuFiles inFolder(Path folder) throws IOException {
    TuFiles files = new TuFiles(folder.toString(), Limits.UNPACKED);
    // An unpacked archive has one more folder around its files.
    try (Stream<Path> paths = Files.walk(folder, 2, FileVisitOption.FOLLOW_LINKS)) {
      for (Path path : paths.filter(Files::isRegularFile).sorted().toList()) {
        Optional<String> ending = endingOf(String.valueOf(path.getFileName()));
        if (ending.isPresent()) {
          try (InputStream in = Inputs.open(path)) {
            files.add(ending.get(), path.toString(), in);
          }
        }
      }
    }
    return files.complete(" is a folder, but neither of GraphML files nor of a TU data set");
  }

  static TuFiles inZip(String name, InputStream in) throws IOException {
    Zip zip = Zip.read(in, name);
    TuFiles files = new TuFiles(name, zip.size());
    for (String path : zip.files()) {
      String file = path.substring(path.lastIndexOf('/') + 1);
      Optional<String> ending = endingOf(file);
      if (ending.isPresent()) {
        try (InputStream member = zip.open(path)) {
          files.add(ending.get(), name + ", " + Text.printable(file), member);
        }
      }
    }
    return files.complete(
        " is a zip of several files, but not of a TU data set (save a workbook as CSV)");
  }

  /** Passes over the hidden twins that macOS adds to archives. */
  private static Optional<String> endingOf(String file) {
    return ENDINGS.stream()
        .filter(
            ending ->
                !file.startsWith("._") && (file.endsWith(ending) || file.endsWith(ending + ".gz")))
        .findFirst();
  }

  private void add(String ending, String name, InputStream in) throws IOException {
    byte[] bytes = Inputs.unpacked(in, name).readNBytes(room + 1);
    room -= bytes.length;
    if (room < 0) {
      throw new InputException(
          source
              + " unpacks to more than the limit of "
              + Numbers.grouped(room(packed) >> 20)
              + " MB. Give its unpacked folder, or fewer graphs.");
    }
    Member earlier = members.put(ending, new Member(name, bytes));
    if (earlier != null) {
      throw new InputException(
          source
              + " holds more than one TU data set: see "
              + earlier.name
              + " and "
              + name
              + ". Give one.");
    }
  }

  private TuFiles complete(String otherwise) {
    for (String ending : List.of(EDGES, GRAPH_OF_NODE)) {
      if (!members.containsKey(ending)) {
        throw new InputException(
            source
                + otherwise
                + ": it has no file NAME"
                + ending
                + ". Name a data file, or add that one.");
      }
    }
    return this;
  }

  String source() {
    return source;
  }

  Optional<Member> find(String ending) {
    return Optional.ofNullable(members.get(ending));
  }
}
