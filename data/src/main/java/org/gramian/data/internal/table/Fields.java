package org.gramian.data.internal.table;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.data.internal.io.Limits;

/** The fields of one record of text, in a buffer that the next record takes over. */
public final class Fields {
  /** Each field is followed by a space. */
  private char[] chars = new char[256];

  private int[] ends = new int[16];
  private int size;
  private long line;

  /** Empties it for the record that starts at a line. */
  public void start(long firstLine) {
    line = firstLine;
    size = 0;
  }

  /** Takes a line and cuts it at each separator, and says whether it has a quote. */
  public boolean split(Place place, char[] text, int from, int to, char separator) {
    start(place.line());
    int length = to - from;
    makeRoom(length + 1);
    System.arraycopy(text, from, chars, 0, length);
    boolean hasQuote = false;
    for (int at = 0; at < length; at++) {
      char c = chars[at];
      if (c == separator) {
        chars[at] = ' ';
        endField(at);
        if (size > 2 * Limits.COLUMNS) {
          // Quotes may hold any number of separators.
          if (hasQuote) {
            return true;
          }
          throw Limits.tooManyColumns(place.source(), line);
        }
      }
      hasQuote |= c == '"';
    }
    chars[length] = ' ';
    endField(length);
    return hasQuote;
  }

  public void add(char[] text, int from, int to) {
    int start = start(size);
    int end = start + to - from;
    makeRoom(end + 1);
    System.arraycopy(text, from, chars, start, to - from);
    chars[end] = ' ';
    endField(end);
  }

  private void makeRoom(int length) {
    if (length > chars.length) {
      chars = Arrays.copyOf(chars, Math.max(length, 2 * chars.length));
    }
  }

  private void endField(int end) {
    if (size == ends.length) {
      ends = Arrays.copyOf(ends, 2 * size);
    }
    ends[size++] = end;
  }

  public void add(String text) {
    add(text.toCharArray(), 0, text.length());
  }

  public long line() {
    return line;
  }

  public int size() {
    return size;
  }

  /** Returns the number of characters in all the fields. */
  public int length() {
    return start(size);
  }

  public String get(int field) {
    return new String(chars, start(field), ends[field] - start(field));
  }

  public List<String> toList() {
    return IntStream.range(0, size).mapToObj(this::get).toList();
  }

  /** Returns the first character that is no space, from a field on, or -1 if there is none. */
  public int firstVisible(int field) {
    for (int at = start(field); at < start(size); at++) {
      if (!Character.isWhitespace(chars[at]) && chars[at] != '\u00a0') {
        return chars[at];
      }
    }
    return -1;
  }

  void copy(int field, ColumnBuilder into) {
    into.add(chars, start(field), ends[field]);
  }

  private int start(int field) {
    return field == 0 ? 0 : ends[field - 1] + 1;
  }
}
