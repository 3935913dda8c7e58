package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.Place;
import org.gramian.data.internal.table.TableBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Reads trees in brackets or in Newick's notation. Each starts a line, and may take further lines.
 */
final class TreeReader implements RecordReader {
  private static final List<Heading> COLUMNS = List.of(Heading.of("tree").holding(ColumnType.TREE));

  private static final int LINES_TESTED = 10;
  private static final Pattern AFTER_TREE = Pattern.compile("([^\\t,()]*;)?");

  private final Header header;
  private final Lines lines;
  private @Nullable String line;
  private long records;

  /** A table may start with a tree too, but has more cells after it. */
  static boolean resembles(OpenFile file) throws IOException {
    List<String> lines =
        file.start().lines().stream().limit(LINES_TESTED).map(String::strip).toList();
    int depth = 0;
    for (String line : lines) {
      if (depth == 0 && !line.startsWith("(")) {
        return false;
      }
      for (int at = 0; at < line.length(); at++) {
        depth += change(line.charAt(at));
        if (depth <= 0) {
          if (!AFTER_TREE.matcher(line.substring(at + 1)).matches()) {
            return false;
          }
          break;
        }
      }
    }
    return lines.stream().anyMatch(line -> line.contains(")"));
  }

  private static int change(int letter) {
    return letter == '(' ? 1 : letter == ')' ? -1 : 0;
  }

  TreeReader(OpenFile file) throws IOException {
    this.header = Header.of(file.name(), Format.TREES, Header.Shape.RECORDS, COLUMNS);
    this.lines = file.lines();
    this.line = lines.nextFilled();
    if (line != null && line.strip().toUpperCase(Locale.ROOT).startsWith("#NEXUS")) {
      throw new InputException(file.name() + " is NEXUS. Export its trees as Newick.");
    }
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public boolean readInto(TableBuilder table) throws IOException {
    if (line == null) {
      return false;
    }
    Place place = new Place(header.source(), ++records, lines.number());
    StringBuilder tree = new StringBuilder();
    int depth = 0;
    boolean goesOn = true;
    while (line != null && goesOn) {
      String own = line.strip();
      tree.append(own).append(' ');
      depth += own.chars().map(TreeReader::change).sum();
      line = lines.nextFilled();
      // A tree that lacks a bracket must not swallow the next.
      goesOn =
          line != null
              && !own.endsWith(";")
              && (!line.strip().startsWith("(")
                  || (depth > 0 && (!line.startsWith("(") || !own.endsWith(")"))));
    }
    table.add(place, List.of(tree.toString().strip()));
    return true;
  }
}
