package org.gramian.cli;

import java.io.IOException;
import org.gramian.InputException;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Model;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write one HTML page on a model and its predictions for rows with targets.",
    footer = {"%nExample:", "  gramian report churn.model holdout.csv -o churn.html"})
final class ReportCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "MODEL",
      description = "A model that train or svm-train saved.")
  String modelPath = "";

  @Parameters(
      index = "1",
      paramLabel = "DATA",
      arity = "0..1",
      description = "Rows that the model was not trained on; - is stdin.")
  @Nullable String path;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "Where to write the page.")
  String output = "";

  @Mixin ThresholdOption threshold = new ThresholdOption();
  @Mixin ThreadOptions threads = new ThreadOptions();
  @Mixin DataOptions data = new DataOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    DataSource source = data.forModel(path, terminal);
    Terminal.checkOutput(output, data.paths(path, modelPath));
    if (json && Terminal.isStandard(output)) {
      throw new InputException(
          "the result is HTML. Send it to a file with -o to get a JSON summary.");
    }
    Model model = threshold.applied(load(modelPath, terminal, display));
    terminal.write(output, out -> model.writeReport(source, threads.resources(display), out));
    if (!Terminal.isStandard(output)) {
      print(new Summary().add("output", output), terminal.out());
    }
    return Exit.DONE;
  }
}
