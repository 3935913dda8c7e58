package org.gramian.cli;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.gramian.InputException;
import org.gramian.data.internal.io.AtomicFile;
import org.gramian.data.internal.output.Changes;
import org.gramian.data.internal.output.Output;
import org.gramian.pipeline.Model;

/**
 * The three standard streams.
 *
 * @param outIsScreen whether a person's terminal shows stdout
 * @param changes the outputs that have been written
 */
record Terminal(
    InputStream in,
    OutputStream out,
    PrintStream err,
    boolean outIsScreen,
    boolean errIsScreen,
    Changes changes,
    Stop stop) {
  /** Where stdin is redirected from a file, this path leads to that file. */
  private static final String STDIN = "/dev/stdin";

  Terminal(
      InputStream in, OutputStream out, PrintStream err, boolean outIsScreen, boolean errIsScreen) {
    this(in, out, err, outIsScreen, errIsScreen, new Changes(), new Stop());
  }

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
      changes.write("stdout", out, content);
    } else {
      changes.write(Path.of(path), content);
    }
  }

  /** Checks the place for a result, which is anything but a model or an export. */
  static void checkOutput(String path, List<String> inputs) {
    checkOutput(Output.RESULT, path, inputs);
  }

  /** Refuses, before any long work, an output that cannot be written or would cost a file. */
  static void checkOutput(Output kind, String path, List<String> inputs) {
    checkInputs(inputs);
    if (!isStandard(path)) {
      kind.check(
          Path.of(path),
          inputs.stream().map(input -> Path.of(isStandard(input) ? STDIN : input)).toList());
    }
  }

  void checkModelOutput(Output kind, String path, List<String> inputs) {
    checkOutput(kind, path, inputs);
    if (isStandard(path) && outIsScreen) {
      throw new InputException("a model is not text. Give -o a file name, or redirect the output.");
    }
  }

  static void checkDistinct(String flag, String path, String output) throws IOException {
    if (realPath(path).equals(realPath(output))) {
      throw new InputException(flag + " and -o name the same file. Give each its own.");
    }
  }

  /** Follows links, also to a file that is yet to be made. */
  private static Path realPath(String name) throws IOException {
    Path path = Path.of(name).toAbsolutePath();
    Path folder = path.getParent();
    if (Files.isRegularFile(path)) {
      return path.toRealPath();
    }
    return folder != null && Files.isDirectory(folder)
        ? folder.toRealPath().resolve(path.getFileName())
        : path.normalize();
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
