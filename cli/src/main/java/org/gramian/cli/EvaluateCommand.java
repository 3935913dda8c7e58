package org.gramian.cli;

import java.io.IOException;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Evaluation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = "Score a model on rows whose targets are known.",
    footer = {"%nExample:", "  gramian evaluate pumps.model holdout.csv"})
final class EvaluateCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "MODEL",
      description = "A model that train or svm-train saved.")
  String modelPath = "";

  @Parameters(
      index = "1",
      paramLabel = "DATA",
      arity = "0..1",
      description = "The rows to score; - is stdin.")
  @Nullable String path;

  @Mixin ThresholdOption threshold = new ThresholdOption();
  @Mixin ThreadOptions threads = new ThreadOptions();
  @Mixin DataOptions data = new DataOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    DataSource source = data.forModel(path, terminal);
    Terminal.checkInputs(data.paths(path, modelPath));
    Evaluation scores =
        threshold
            .applied(load(modelPath, terminal, display))
            .evaluate(source, threads.resources(display));
    Summary summary = Summaries.withBaseline(scores);
    Summaries.showConfusion(scores, summary);
    print(summary, terminal.out());
    return Exit.DONE;
  }
}
