package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import org.gramian.data.internal.io.Limits;
import org.gramian.data.internal.table.Place;
import org.jspecify.annotations.Nullable;

/** The lines of a text, found in a buffer without being copied. They end in LF, CR or CRLF. */
final class Lines {
  private final String name;
  private final Reader text;
  private char[] buffer = new char[1 << 14];
  private int filled;
  private int start;
  private int end = -1;
  private long number;
  private boolean afterReturn;

  Lines(String name, Reader text) {
    this.name = name;
    this.text = text;
  }

  /** Moves to the next line, and says whether there is one. It reads no further than its end. */
  boolean advance() throws IOException {
    start = Math.min(end + 1, filled);
    end = start;
    if (afterReturn) {
      // Windows puts a further CR before the CRLF that a careless program writes.
      int rest = isAhead(0, '\n') ? 1 : isAhead(0, '\r') && isAhead(1, '\n') ? 2 : 0;
      start += rest;
      end += rest;
    }
    while (end < filled || refill()) {
      int at = end;
      while (at < filled && (buffer[at] > '\r' || (buffer[at] != '\n' && buffer[at] != '\r'))) {
        at++;
      }
      end = at;
      if (end < filled) {
        break;
      }
    }
    number++;
    afterReturn = end < filled && buffer[end] == '\r';
    // Files that were joined may each have a byte-order mark.
    start += start < end && buffer[start] == '\uFEFF' ? 1 : 0;
    // DOS ends a text with Ctrl-Z.
    return end < filled || (end > start && (end - start > 1 || buffer[start] != '\u001a'));
  }

  private boolean isAhead(int distance, char wanted) throws IOException {
    return (end + distance < filled || refill()) && buffer[end + distance] == wanted;
  }

  private boolean refill() throws IOException {
    if (start > 0) {
      System.arraycopy(buffer, start, buffer, 0, filled - start);
      filled -= start;
      end -= start;
      start = 0;
    } else if (filled >= Limits.LINE) {
      throw Limits.lineTooLong(name, number + 1);
    }
    if (buffer.length - filled < 2) {
      buffer = Arrays.copyOf(buffer, Math.min(Limits.LINE + 2, 2 * buffer.length));
    }
    int read = text.read(buffer, filled, buffer.length - filled);
    filled += Math.max(read, 0);
    return read > 0;
  }

  /** Returns the next line, or null after the last. */
  @Nullable String next() throws IOException {
    return advance() ? current() : null;
  }

  /** Returns the next line that is not blank, or null after the last. */
  @Nullable String nextFilled() throws IOException {
    String line;
    do {
      line = next();
    } while (line != null && line.isBlank());
    return line;
  }

  String current() {
    return new String(buffer, start, end - start);
  }

  char[] buffer() {
    return buffer;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  /** Returns the line's number, from 1. */
  long number() {
    return number;
  }

  Place place() {
    return new Place(name, number);
  }
}
