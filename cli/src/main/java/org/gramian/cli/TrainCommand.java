package org.gramian.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.TimeLimitException;
import org.gramian.data.internal.frontend.FrontEnd;
import org.gramian.data.internal.io.AtomicFile;
import org.gramian.data.internal.output.Output;
import org.gramian.internal.setting.Remedies;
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

  @Option(
      names = "--spill",
      paramLabel = "FOLDER",
      description =
          "Where --approximate keeps the rows of a large file (default: the temporary folder).")
  @Nullable String spill;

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
    Resources resources = learning.resources(display).stopOn(terminal.stop().signal());
    resources = spill == null ? resources : resources.spillFolder(Path.of(spill));
    source = learning.kernel.suited(source);
    Optional<Dataset> held =
        learning.has("approximate") ? Optional.empty() : Optional.of(Dataset.read(source));
    Optional<Shortcut> shortcut =
        quiet || learning.timeLimit != null
            ? Optional.empty()
            : held.map(rows -> new Shortcut(learning.trainer(Listener.SILENT), rows, display));
    boolean savesPartial = !Terminal.isStandard(output) && !AtomicFile.isDevice(Path.of(output));
    display.watch(
        (fraction, seconds) -> {
          if (savesPartial) {
            terminal.stop().expect();
          }
          shortcut.ifPresent(own -> own.consider(fraction, seconds));
        });
    // What a fit says after a signal would blame a time limit.
    terminal.stop().signal().thenRun(display::hush);
    long start = System.nanoTime();
    Model model;
    try {
      model =
          held.isPresent()
              ? trainer.resources(resources).fit(held.get())
              : trainer.resources(resources).fit(source);
    } catch (TimeLimitException e) {
      throw terminal.stop().came() ? new CancellationException() : e;
    }
    if (terminal.stop().came() && !model.report().converged()) {
      return savePartial(model, terminal, display);
    }
    return save(
        model,
        output,
        Summaries.of(model)
            .add("fit_seconds", Summaries.secondsSince(start))
            .add("backend", FrontEnd.backend()),
        terminal,
        display);
  }

  /** The output stays as it was, since a finished model may be there. */
  private int savePartial(Model model, Terminal terminal, Display display) throws IOException {
    if (model.supportVectors() == 0) {
      throw new CancellationException();
    }
    String partial = output + ".partial";
    Output.MODEL.check(Path.of(partial), List.of());
    terminal.write(partial, model::save);
    display.alert(
        Message.of(
                "Interrupted. The model so far is in " + partial,
                FrontEnd.takes(model.learnerName(), "warm-start")
                    ? Message.of(
                        ". To go on, run the same command with ",
                        Remedies.with(Remedies.WARM_START, partial))
                    : "",
                ".")
            .spelt(Flag::of));
    return Exit.INTERRUPTED;
  }
}
