package org.gramian.cli;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.gramian.InputException;
import org.gramian.data.internal.io.AtomicFile;
import org.gramian.pipeline.Model;

/**
 * The three standard streams.
 *
 * @param outIsScreen whether a person's terminal shows stdout
 */
record Terminal(
    InputStream in, OutputStream out, PrintStream err, boolean outIsScreen, boolean errIsScreen) {
  /** Java 17 cannot tell if a single stream is a terminal, so the launcher passes that in. */
  static Terminal ofProcess() {
    String screens = System.getProperty("gramian.screens", "");
    return new Terminal(
        System.in,
        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
        screens.contains("out"),
        screens.contains("err"));
  }

  static boolean isStandard(String path) {
    return path.equals("-");
  }

  /** Writes to stdout for "-", and otherwise replaces the file all at once. */
  void write(String path, AtomicFile.Content content) throws IOException {
    if (isStandard(path)) {
      content.writeTo(out);
      out.flush();
    } else {
      AtomicFile.write(Path.of(path), content);
    }
  }

  /** Refuses, before any long work, an output that cannot be written or that is also an input. */
  static void checkOutput(String path, List<String> inputs) {
    checkInputs(inputs);
    if (!isStandard(path)) {
      AtomicFile.checkWritable(Path.of(path), inputs.stream().map(Path::of).toList());
    }
  }

  void checkModelOutput(String path, List<String> inputs) {
    checkOutput(path, inputs);
    if (isStandard(path) && outIsScreen) {
      throw new InputException("a model is not text. Give -o a file name, or redirect the output.");
    }
  }

  static void checkDistinct(String flag, String path, String output) {
    if (Path.of(path)
        .toAbsolutePath()
        .normalize()
        .equals(Path.of(output).toAbsolutePath().normalize())) {
      throw new InputException(flag + " and -o name the same file. Give each its own.");
    }
  }

  static void checkInputs(List<String> inputs) {
    if (inputs.stream().filter(Terminal::isStandard).count() > 1) {
      throw new InputException("only one input can come from stdin. Name a file for the other.");
    }
  }

  Model loadModel(String path) throws IOException {
    return isStandard(path) ? Model.load(in, "stdin") : Model.load(Path.of(path));
  }
}
