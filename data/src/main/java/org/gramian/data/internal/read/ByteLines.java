package org.gramian.data.internal.read;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.gramian.data.internal.io.Limits;

/** Finds the lines of a stream in a buffer, without decoding or copying them. */
final class ByteLines implements Closeable {
  private final String name;
  private final InputStream in;
  private byte[] buffer = new byte[1 << 16];
  private int filled;
  private int start;
  private int end = -1;
  private long number;
  private boolean afterReturn;

  ByteLines(String name, InputStream in) {
    this.name = name;
    this.in = in;
  }

  /** Moves to the next line, which may end in LF, CR, CRLF or the end of the stream. */
  boolean advance() throws IOException {
    start = Math.min(end + 1, filled);
    end = start;
    while (end < filled || refill()) {
      if (afterReturn && buffer[end] == '\n') {
        start = ++end;
      }
      afterReturn = false;
      while (end < filled && buffer[end] != '\n' && buffer[end] != '\r') {
        end++;
      }
      if (end < filled) {
        afterReturn = buffer[end] == '\r';
        number++;
        return true;
      }
    }
    number++;
    return end > start;
  }

  private boolean refill() throws IOException {
    if (start > 0) {
      System.arraycopy(buffer, start, buffer, 0, filled - start);
      filled -= start;
      end -= start;
      start = 0;
    } else if (filled >= Limits.LINE) {
      throw Limits.lineTooLong(name, number + 1);
    } else if (filled == buffer.length) {
      buffer = Arrays.copyOf(buffer, Math.multiplyExact(2, filled));
    }
    int read = in.read(buffer, filled, buffer.length - filled);
    filled += Math.max(read, 0);
    return read > 0;
  }

  byte[] buffer() {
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

  @Override
  public void close() throws IOException {
    in.close();
  }
}
