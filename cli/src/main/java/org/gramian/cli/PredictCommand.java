package org.gramian.cli;

import java.io.IOException;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.data.DataSource;
import org.gramian.internal.text.Numbers;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.PredictionStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write a model's predictions as CSV.")
final class PredictCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "MODEL", description = "A model that train saved.")
  String modelPath = "";

  @Parameters(
      index = "1",
      paramLabel = "DATA",
      arity = "0..1",
      description = "The rows to predict; - is stdin.")
  @Nullable String path;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Where to write (default: stdout).")
  String output = "-";

  @Option(
      names = "--threshold",
      paramLabel = "SCORE",
      description = "Predict the positive one of two classes above this score (default: 0).")
  @Nullable String threshold;

  @Option(
      names = "--raw",
      description =
          "Do not put an apostrophe before text that a spreadsheet would run as a formula.")
  boolean raw;

  @Mixin ThreadOptions threads = new ThreadOptions();
  @Mixin DataOptions data = new DataOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    DataSource source = data.source(path, terminal);
    Terminal.checkOutput(
        output, Stream.concat(Stream.of(modelPath), data.paths(path).stream()).toList());
    boolean toStdout = Terminal.isStandard(output);
    if (json && toStdout) {
      throw new InputException(
          "the predictions are CSV. Send them to a file with -o to get a JSON summary.");
    }
    Model model = terminal.loadModel(modelPath);
    PredictionCsv csv =
        new PredictionCsv(model, cut(model), !raw, toStdout && terminal.outIsScreen());
    try (PredictionStream predictions = model.predict(source, threads.resources(display))) {
      terminal.write(output, out -> csv.write(predictions, out));
    }
    if (csv.guardedCells() > 0) {
      display.note(
          "An apostrophe was put before "
              + Numbers.count(csv.guardedCells(), "cell", "cells")
              + " that a spreadsheet would run as a formula (--raw).");
    }
    if (!toStdout) {
      print(new Summary().add("rows", csv.rows()).add("output", output), terminal.out());
    }
    return Exit.DONE;
  }

  private OptionalDouble cut(Model model) {
    if (threshold == null) {
      return OptionalDouble.empty();
    }
    if (model.positiveClass().isEmpty()) {
      throw new InputException("--threshold needs a model of two classes. Leave it out.");
    }
    return OptionalDouble.of(Values.number("--threshold", threshold));
  }
}
