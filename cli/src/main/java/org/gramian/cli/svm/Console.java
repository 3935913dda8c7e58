package org.gramian.cli.svm;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import org.gramian.internal.text.Text;

/** The tools' two streams of output. */
record Console(OutputStream out, PrintStream err) {
  void print(String text) {
    write(text, true);
  }

  /** Leaves the text in the buffer. */
  void write(String text) {
    write(text, false);
  }

  private void write(String text, boolean flush) {
    try {
      out.write(text.getBytes(StandardCharsets.UTF_8));
      if (flush) {
        out.flush();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns what prints, or for -q what does not. */
  Consumer<String> unless(boolean quiet) {
    return quiet ? text -> {} : this::print;
  }

  void warn(String lines) {
    lines.lines().map(Text::printable).forEach(err::println);
  }
}
