package org.gramian.cli;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.gramian.data.internal.output.Output;
import org.gramian.internal.text.Numbers;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Search;
import org.gramian.pipeline.Trainer;
import org.gramian.pipeline.Trial;
import org.gramian.pipeline.Tuning;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Search for the best settings, fit them to all the rows and save the model.",
      "Braces list candidates, as in -C '{1,10,100}' --kernel 'gaussian(gamma={0.1,1})'. Without any, it searches over the kernel, the learner and their numbers, as far as they are not given."
    },
    footer = {
      "%nExamples:",
      "  gramian tune pumps.csv --metric auc --time-limit 10m -o pumps.model",
      "  gramian tune pumps.csv -C '{1,10}' --kernel 'gaussian(gamma={0.1,1})' -o pumps.model"
    })
final class TuneCommand extends Subcommand {
  @Parameters(paramLabel = "DATA", arity = "0..1", description = "The training data; - is stdin.")
  @Nullable String path;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "MODEL",
      required = true,
      description = "Where to save the model.")
  String output = "";

  @Mixin FoldOptions folds = new FoldOptions();
  @Mixin LearningOptions learning = new LearningOptions();
  @Mixin DataOptions data = new DataOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    Search search = folds.search(learning);
    Trainer trainer = learning.searcher(display);
    DataSource source = learning.withRoles(data.source(path, terminal));
    terminal.checkModelOutput(Output.MODEL, output, data.paths(path));
    Dataset dataset = Dataset.read(learning.kernel.suited(source));
    long start = System.nanoTime();
    Tuning tuning = trainer.tune(dataset, search);
    Summary summary =
        Summaries.of(tuning.model()).add("tune_seconds", Summaries.secondsSince(start));
    addTrials(tuning, summary);
    Explanations.addKernelWeights(tuning.model(), summary);
    return save(tuning.model(), output, summary, terminal, display);
  }

  private static void addTrials(Tuning tuning, Summary summary) {
    List<Map<String, Object>> trials =
        tuning.trials().stream().map(trial -> fields(trial, tuning.metric())).toList();
    summary
        .add("metric", tuning.metric())
        .add("split", tuning.split())
        .field("baseline", tuning.best().map(best -> best.scores().baseline().metrics()))
        .add("search_complete", tuning.complete())
        .field("best", tuning.best().map(trial -> fields(trial, tuning.metric())))
        .field("trials", trials);
    tuning
        .best()
        .ifPresent(
            best -> {
              summary.line(
                  "best " + tuning.metric(),
                  Summary.shown(score(best, tuning.metric()))
                      + " on held-out rows, the best of "
                      + Numbers.count(trials.size(), "trial", "trials")
                      + " (baseline "
                      + Summary.shown(
                          best.scores()
                              .baseline()
                              .metrics()
                              .getOrDefault(tuning.metric(), OptionalDouble.empty()))
                      + ")");
              summary.tableOf(aligned(trials), Set.of());
            });
  }

  /** Gives all the trials the same keys, since their learners may have different numbers. */
  private static List<Map<String, Object>> aligned(List<Map<String, Object>> trials) {
    Map<String, Object> blank = new LinkedHashMap<>();
    trials.stream()
        .sorted(Comparator.comparingInt(trial -> -trial.size()))
        .forEach(trial -> trial.keySet().forEach(key -> blank.put(key, Optional.empty())));
    return trials.stream()
        .map(
            trial -> {
              Map<String, Object> row = new LinkedHashMap<>(blank);
              row.putAll(trial);
              return row;
            })
        .toList();
  }

  private static OptionalDouble score(Trial trial, String metric) {
    return trial.scores().metrics().getOrDefault(metric, OptionalDouble.empty());
  }

  private static Map<String, Object> fields(Trial trial, String metric) {
    return Summaries.of(trial)
        .field(metric, score(trial, metric))
        .field("converged", trial.converged())
        .fields();
  }
}
