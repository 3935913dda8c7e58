package org.gramian.cli.svm;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import org.gramian.data.internal.output.Changes;
import org.gramian.internal.text.Text;

/** The tools' two streams of output, and the files that they have written. */
record Console(OutputStream out, PrintStream err, Changes changes) {
  /** Hands over a result piece by piece. */
  @FunctionalInterface
  interface Pieces {
    void forEach(Consumer<String> piece) throws IOException;
  }

  void print(String text) {
    write(text, out, true);
  }

  /** Writes a tool's result to stdout. */
  void stream(Pieces pieces) throws IOException {
    changes.write("stdout", out, watched -> pieces.forEach(text -> write(text, watched, false)));
  }

  private static void write(String text, OutputStream to, boolean flush) {
    try {
      to.write(text.getBytes(StandardCharsets.UTF_8));
      if (flush) {
        to.flush();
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
