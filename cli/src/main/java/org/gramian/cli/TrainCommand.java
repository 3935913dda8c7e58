package org.gramian.cli;

import java.io.IOException;
import org.gramian.data.internal.frontend.FrontEnd;
import org.gramian.data.internal.output.Output;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Trainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Fit a model and save it.",
    footer = {
      "%nExamples:",
      "  gramian train pumps.csv --target worn -o pumps.model",
      "  gramian train a9a.libsvm -C 10 --kernel 'gaussian(gamma=0.05)' -o a9a.model",
      "  gramian train --class bound=peaks.fa --class other=background.fa --probability -o tf.model"
    })
final class TrainCommand extends Subcommand {
  @Parameters(paramLabel = "DATA", arity = "0..1", description = "The training data; - is stdin.")
  @Nullable String path;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "MODEL",
      required = true,
      description = "Where to save the model.")
  String output = "";

  @Option(
      names = "--warm-start",
      paramLabel = "MODEL",
      description = "Start from this model, after C changed or rows were added.")
  @Nullable String earlier;

  @Mixin LearningOptions learning = new LearningOptions();
  @Mixin DataOptions data = new DataOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    Trainer trainer = learning.trainer(display);
    DataSource source = learning.withRoles(data.source(path, terminal));
    terminal.checkModelOutput(Output.MODEL, output, data.paths(path));
    if (earlier != null) {
      Terminal.checkInputs(data.paths(path, earlier));
      trainer = trainer.warmStart(terminal.loadModel(earlier));
    }
    Dataset dataset = Dataset.read(learning.kernel.suited(source));
    long start = System.nanoTime();
    Model model = trainer.fit(dataset);
    return save(
        model,
        output,
        Summaries.of(model)
            .add("fit_seconds", Summaries.secondsSince(start))
            .add("backend", FrontEnd.backend()),
        terminal,
        display);
  }
}
