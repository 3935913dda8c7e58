package org.gramian.cli;

import java.io.IOException;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.PredictionStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write a model's predictions as CSV.",
    footer = {"%nExample:", "  gramian predict pumps.model new.csv --id serial -o scores.csv"})
final class PredictCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "MODEL",
      description = "A model that train or svm-train saved.")
  String modelPath = "";

  @Parameters(
      index = "1",
      paramLabel = "DATA",
      arity = "0..1",
      description = "The rows to predict; - is stdin.")
  @Nullable String path;

  @Mixin ThresholdOption threshold = new ThresholdOption();

  @Mixin CsvOptions csv = new CsvOptions();
  @Mixin ThreadOptions threads = new ThreadOptions();
  @Mixin DataOptions data = new DataOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    DataSource source = data.forModel(path, terminal);
    csv.check(data.paths(path, modelPath), json);
    Model model = threshold.applied(load(modelPath, terminal, display));
    PredictionCsv columns =
        new PredictionCsv(
            model.classes(), model.calibrated(), model.hasSd(), model.coverage().isPresent());
    try (PredictionStream predictions = model.predict(source, threads.resources(display))) {
      printIfAny(
          csv.write(terminal, display, sheet -> columns.write(predictions, sheet)), terminal);
    }
    return Exit.DONE;
  }
}
