package org.gramian.cli;

import java.io.IOException;
import org.gramian.InputException;
import org.gramian.data.DataSource;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Trainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Fit a model and save it.")
final class TrainCommand extends Subcommand {
  @Parameters(paramLabel = "DATA", arity = "0..1", description = "The training data; - is stdin.")
  @Nullable String path;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "MODEL",
      required = true,
      description = "Where to save the model.")
  String output = "";

  @Mixin LearningOptions learning = new LearningOptions();
  @Mixin DataOptions data = new DataOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    Trainer trainer = learning.trainer(display);
    DataSource source = learning.weighted(data.source(path, terminal));
    Terminal.checkOutput(output, data.paths(path));
    if (Terminal.isStandard(output) && terminal.outIsScreen()) {
      throw new InputException("a model is not text. Give -o a file name, or redirect the output.");
    }
    Dataset dataset = Dataset.read(trainer.suited(source));
    long start = System.nanoTime();
    Model model = trainer.fit(dataset);
    double seconds = Math.round((System.nanoTime() - start) / 1e6) / 1e3;
    display.close();
    terminal.write(output, model::save);
    Summary summary =
        Summaries.of(model).add("fit_seconds", seconds).add("backend", Backends.preferred().name());
    print(summary, Terminal.isStandard(output) ? terminal.err() : terminal.out());
    if (model.report().converged()) {
      return Exit.DONE;
    }
    display.alert(Summaries.explain(model.report()) + " The model so far was saved.");
    return Exit.NOT_CONVERGED;
  }
}
