package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.Reader;
import org.gramian.data.internal.io.Limits;

/** Passes text on, unless a line is longer than the limit. */
final class BoundedLines extends Reader {
  private final Reader text;
  private final String name;
  private long line = 1;
  private int length;

  BoundedLines(Reader text, String name) {
    this.text = text;
    this.name = name;
  }

  @Override
  public int read(char[] into, int offset, int most) throws IOException {
    int read = text.read(into, offset, most);
    for (int k = offset; k < offset + read; k++) {
      line += into[k] == '\n' ? 1 : 0;
      length = into[k] == '\n' || into[k] == '\r' ? 0 : length + 1;
    }
    if (length > Limits.LINE) {
      throw Limits.lineTooLong(name, line);
    }
    return read;
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
