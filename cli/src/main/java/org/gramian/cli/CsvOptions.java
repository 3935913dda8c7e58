package org.gramian.cli;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.gramian.InputException;
import org.gramian.internal.text.Numbers;
import picocli.CommandLine.Option;

/** The flags of the commands that write CSV. */
final class CsvOptions {
  static final String RAW =
      "Do not put an apostrophe before text that a spreadsheet would run as a formula.";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Where to write (default: stdout).")
  String output = "-";

  @Option(names = "--raw", description = RAW)
  boolean raw;

  static CsvOptions to(String output, boolean raw) {
    CsvOptions options = new CsvOptions();
    options.output = output;
    options.raw = raw;
    return options;
  }

  /** Fills a sheet, header first. */
  @FunctionalInterface
  interface Content {
    void writeTo(Sheet sheet) throws IOException;
  }

  void check(List<String> inputs, boolean json) {
    Terminal.checkOutput(output, inputs);
    if (json && Terminal.isStandard(output)) {
      throw new InputException(
          "the result is CSV. Send it to a file with -o to get a JSON summary.");
    }
  }

  /** Returns what to print, unless the sheet itself went to stdout. */
  Optional<Summary> write(Terminal terminal, Display display, Content content) throws IOException {
    boolean toStdout = Terminal.isStandard(output);
    AtomicReference<Sheet> written = new AtomicReference<>();
    terminal.write(
        output,
        out -> {
          Sheet sheet = new Sheet(out, !raw, toStdout && terminal.outIsScreen());
          content.writeTo(sheet);
          sheet.flush();
          written.set(sheet);
        });
    Sheet sheet = Objects.requireNonNull(written.get());
    if (sheet.guardedCells() > 0) {
      display.note(
          "An apostrophe was put before "
              + Numbers.count(sheet.guardedCells(), "cell", "cells")
              + " that a spreadsheet would run as a formula (--raw).");
    }
    return toStdout
        ? Optional.empty()
        : Optional.of(new Summary().add("rows", sheet.rows()).add("output", output));
  }
}
