package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.Format;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.io.Remarks;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Reads lines of a label and {@code index:value} pairs. The label may be absent, the indices may
 * come in any order, and blank lines and comments from a {@code #} on are passed over. SVMlight's
 * {@code qid} is a column of its own.
 */
final class LibsvmReader implements RowReader {
  private final Header header;
  private final ByteLines lines;
  private int[] indices = new int[64];
  private double[] values = new double[64];
  private int entries;
  private String query = "";

  LibsvmReader(String name, InputStream in, boolean hasQueries, Remarks remarks) {
    List<String> columns =
        List.of(Header.LABEL, Header.FEATURES, Header.QUERY).subList(0, hasQueries ? 3 : 2);
    if (hasQueries) {
      remarks.note(
          "The qid in "
              + name
              + " is no feature. To keep each query in one fold, pass --group qid.");
    }
    this.header = new Header(name, Format.LIBSVM, columns, Optional.of(Header.LABEL));
    this.lines = new ByteLines(name, in);
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public @Nullable Row next() throws IOException {
    while (lines.advance()) {
      String label = readLine(lines.buffer(), lines.start(), lines.end());
      if (!label.isEmpty() || entries > 0) {
        return new Row(
            new Place(header.source(), lines.number()),
            hasQueries() ? List.of(label, vector(), query) : List.of(label, vector()));
      }
    }
    return null;
  }

  /** Collects the line's pairs and returns its label. */
  private String readLine(byte[] text, int start, int end) {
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
                + " 1:0.5, or pass --separator if this is a table.");
      }
    }
    return label;
  }

  private boolean hasQueries() {
    return header.names().size() > 2;
  }

  private void readQuery(byte[] text, int from, int to) {
    if (!hasQueries() || !query.isEmpty()) {
      throw error(
          "there is a qid here, and the first row has none or this row has two. Give every row one.");
    }
    query = new String(text, from, to - from, StandardCharsets.UTF_8);
  }

  private String readLabel(byte[] text, int from, int to) {
    String label = new String(text, from, to - from, StandardCharsets.UTF_8);
    if (label.indexOf('\uFFFD') >= 0) {
      throw error(Encodings.NOT_TEXT);
    }
    if (label.indexOf(',') >= 0) {
      throw error(
          Text.quoted(label)
              + " has a comma. Give each row one label, with a decimal point if it is a fraction.");
    }
    return label;
  }

  private void readPair(byte[] text, int from, int colon, int to) {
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

  private Vector vector() {
    try {
      return Vector.sparse(Arrays.copyOf(indices, entries), Arrays.copyOf(values, entries));
    } catch (InputException repeatedIndex) {
      throw error(String.valueOf(repeatedIndex.getMessage()));
    }
  }

  private static String token(byte[] text, int from, int to) {
    return Text.quoted(new String(text, from, to - from, StandardCharsets.UTF_8));
  }

  private BadRecord error(String message) {
    return new Place(header.source(), lines.number()).bad(message);
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
