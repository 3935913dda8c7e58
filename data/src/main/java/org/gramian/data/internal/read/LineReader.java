package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;

/** Gives lines to a parser that takes a {@link Reader}, each ending in LF and one at a time. */
class LineReader extends Reader {
  private final Lines lines;
  private CharBuffer line = CharBuffer.allocate(0);
  private boolean open;

  LineReader(Lines lines) {
    this.lines = lines;
  }

  /** Returns what the parser is to see of the current line. */
  CharBuffer shown(Lines current) {
    return CharBuffer.wrap(current.buffer(), current.start(), current.end() - current.start());
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (!open) {
      if (!lines.advance()) {
        return -1;
      }
      line = shown(lines);
    }
    int count = Math.min(length, line.remaining());
    line.get(into, offset, count);
    open = count == length;
    if (!open) {
      into[offset + count++] = '\n';
    }
    return count;
  }

  @Override
  public void close() {}
}
