package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;

/** Gives lines to a parser that takes a {@link Reader}, each ending in LF and one at a time. */
class LineReader extends Reader {
  private final Lines lines;
  private CharBuffer line = CharBuffer.allocate(0);
  private boolean open;
  private boolean again;

  LineReader(Lines lines) {
    this.lines = lines;
  }

  /** Returns what the parser is to see of the current line. */
  CharBuffer shown(Lines current) {
    return CharBuffer.wrap(current.buffer(), current.start(), current.end() - current.start());
  }

  /** Makes the parser go on with the current line, in place of the next. */
  void rewind() {
    again = true;
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (!open) {
      if (!again && !lines.advance()) {
        return -1;
      }
      again = false;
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
