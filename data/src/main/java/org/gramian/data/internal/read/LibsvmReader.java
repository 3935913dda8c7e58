package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.Role;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.io.Decoding;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;

/**
 * Reads lines of a label and {@code index:value} pairs. The label may be absent, the indices may
 * come in any order, and comments from a {@code #} on are passed over. SVMlight's {@code qid} is a
 * column of its own.
 */
final class LibsvmReader implements RecordReader {
  private static final String QUERY = "qid";

  private final Header header;
  private final Lines lines;

  /** Without labels, a blank line is how the zero vector is written. */
  private final Optional<List<Object>> blank;

  private int[] indices = new int[64];
  private double[] values = new double[64];
  private int entries;

  private String query = "";
  private Vector last = Vector.of();

  static boolean resembles(OpenFile file) throws IOException {
    List<String> lines = file.start().lines();
    // Rows without features come as bare labels.
    String telling =
        lines.stream()
            .map(line -> line.replaceFirst("#.*", "").strip())
            .filter(line -> line.chars().anyMatch(c -> " \t,;|:".indexOf(c) >= 0))
            .findFirst()
            .orElse("");
    // For numbers between spaces without a header, this reader has the most helpful complaint.
    return telling.matches("(([^\\s,;]+|[-+\\d,.]+\\d)\\s+)?(-?\\d+|qid):[^,;]*")
        || (telling.indexOf(' ') >= 0
            && file.source().header().isEmpty()
            && Separators.of(lines).isEmpty());
  }

  LibsvmReader(OpenFile file) throws IOException {
    String first = file.start().firstData();
    if (first.matches("[^#]*\\bqid:.*")) {
      file.remarks()
          .note(
              "The qid in " + file.name() + " is no feature. To keep each query in one fold, pass ",
              Remedies.with(Remedies.GROUP, QUERY),
              ".");
      this.header =
          Header.ofVectors(file.name(), Header.Shape.VECTORS, Heading.of(QUERY).as(Role.IGNORED));
    } else {
      this.header = Header.ofVectors(file.name(), Header.Shape.VECTORS);
    }
    this.lines = file.lines();
    this.blank =
        first.matches("\\s*\\d+:.*") ? Optional.of(record("", Vector.of())) : Optional.empty();
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public boolean readInto(TableBuilder table) throws IOException {
    while (lines.advance()) {
      String label = readLine(lines.buffer(), lines.start(), lines.end());
      if (!label.isEmpty() || entries > 0) {

        table.add(lines.place(), record(label, vector()));
        return true;
      }
      if (blank.isPresent() && lines.current().isBlank()) {
        table.addBlank(lines.place(), blank);
      }
    }
    return false;
  }

  private List<Object> record(String label, Vector vector) {
    return hasQueries() ? List.of(label, vector, query) : List.of(label, vector);
  }

  /** Collects the line's pairs and returns its label. */
  private String readLine(char[] text, int start, int end) {
    String label = "";
    entries = 0;
    query = "";
    int position = start;
    while (position < end && text[position] != '#') {
      int from = position;
      int colon = -1;
      for (; position < end && text[position] != ' ' && text[position] != '\t'; position++) {
        // A comment may follow a number directly, but a label such as C# keeps its sign.
        if (text[position] == '#'
            && (colon >= 0 || !Double.isNaN(Decimals.parse(text, from, position)))) {
          break;
        }
        if (text[position] == ':') {
          colon = position;
        }
      }
      if (colon == from + 3
          && text[from] == 'q'
          && text[from + 1] == 'i'
          && text[from + 2] == 'd') {
        readQuery(text, colon + 1, position);
      } else if (colon >= 0) {
        readPair(text, from, colon, position);
      } else if (position == from) {
        position++;
      } else if (label.isEmpty() && entries == 0) {
        label = readLabel(text, from, position);
      } else {
        throw error(
            token(text, from, position)
                + " is not an index:value pair. Write each feature like"
                + " 1:0.5, or pass ",
            Remedies.SEPARATOR,
            " if this is a table.");
      }
    }
    return label;
  }

  private boolean hasQueries() {
    return header.names().size() > 2;
  }

  private void readQuery(char[] text, int from, int to) {
    if (!hasQueries() || !query.isEmpty()) {
      throw error(
          "there is a qid here, and the first row has none or this row has two. Give every row one.");
    }
    query = new String(text, from, to - from);
  }

  private String readLabel(char[] text, int from, int to) {
    String label = new String(text, from, to - from);
    if (label.indexOf(Decoding.UNREADABLE) >= 0) {
      throw error(Decoding.NOT_TEXT);
    }
    if (label.indexOf(',') >= 0) {
      throw error(
          Text.quoted(label)
              + " has a comma. Give each row one label, with a decimal point if it is a fraction.");
    }
    return label;
  }

  private void readPair(char[] text, int from, int colon, int to) {
    long index = colon > from ? 0 : -1;
    for (int position = from; position < colon && index >= 0; position++) {
      int digit = text[position] - '0';
      index = digit >= 0 && digit <= 9 && index <= Integer.MAX_VALUE ? 10 * index + digit : -1;
    }
    if (index < 0 || index > Integer.MAX_VALUE) {
      throw error(
          "the index in "
              + token(text, from, to)
              + " is not a whole number from 0 to 2147483647. Correct it.");
    }
    double value = Decimals.parse(text, colon + 1, to);
    if (!Double.isFinite(value)) {
      throw error(
          "the value in "
              + token(text, from, to)
              + " is not a finite number. Correct it, or leave the pair out for a zero.");
    }
    if (entries == indices.length) {
      indices = Arrays.copyOf(indices, 2 * entries);
      values = Arrays.copyOf(values, 2 * entries);
    }
    indices[entries] = (int) index;
    values[entries++] = value;
  }

  /** Dense rows all have the same indices, which would take a third of their memory. */
  private Vector vector() {
    double[] own = Arrays.copyOf(values, entries);
    try {
      last =
          hasIndicesOfLast()
              ? last.withValues(own)
              : Vector.sparse(Arrays.copyOf(indices, entries), own);
      return last;
    } catch (InputException repeatedIndex) {
      throw error(repeatedIndex.message());
    }
  }

  private boolean hasIndicesOfLast() {
    int same = 0;
    while (same < entries && entries == last.entries() && indices[same] == last.index(same)) {
      same++;
    }
    return same == entries && entries == last.entries();
  }

  private static String token(char[] text, int from, int to) {
    return Text.quoted(new String(text, from, to - from));
  }

  private BadRecord error(Object... pieces) {
    return lines.place().bad(pieces);
  }
}
