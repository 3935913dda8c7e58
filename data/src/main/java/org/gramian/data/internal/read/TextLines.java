package org.gramian.data.internal.read;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** The lines of a text, with their numbers. */
final class TextLines implements Closeable {
  private final BufferedReader lines;
  private long number;

  TextLines(Reader text) {
    this.lines = new BufferedReader(text, 1 << 16);
  }

  /** Returns the next line, or null after the last. */
  @Nullable String next() throws IOException {
    number++;
    return lines.readLine();
  }

  /** Returns the last line's number, from 1. */
  long number() {
    return number;
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
