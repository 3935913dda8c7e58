package org.gramian.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.internal.setting.Values;
import org.gramian.model.FitReport;
import org.gramian.pipeline.CrossValidation;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Evaluation;
import org.gramian.pipeline.Search;
import org.gramian.pipeline.Split;
import org.gramian.pipeline.Trainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Cross-validate: score each row by a model fitted without it.",
    footer = {
      "%nExamples:",
      "  gramian cv pumps.csv --folds 10 --metric auc",
      "  gramian cv compounds.csv --target logS --group scaffold"
    })
final class CvCommand extends Subcommand {
  @Parameters(paramLabel = "DATA", arity = "0..1", description = "The data; - is stdin.")
  @Nullable String path;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write the held-out predictions as CSV.")
  @Nullable String output;

  @Option(names = "--raw", description = CsvOptions.RAW)
  boolean raw;

  @Option(
      names = "--tune",
      description = "Run the search of tune inside each fold, as braces do too.")
  boolean tunes;

  @Option(
      names = "--leave-one-out",
      description =
          "In place of folds, leave out each row in closed form. For ridge and ridge-classifier.")
  boolean leavesOneOut;

  @Mixin FoldOptions folds = new FoldOptions();
  @Mixin LearningOptions learning = new LearningOptions();
  @Mixin DataOptions data = new DataOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    Trainer trainer = learning.searcher(display);
    Search search = folds.search(learning);
    if (leavesOneOut
        && (tunes || output != null || folds.areGiven() || !learning.candidates().isEmpty())) {
      throw new InputException(
          "--leave-one-out scores one setting. Leave out --folds, --split, --metric, --tune, -o and braces.");
    }
    Optional<CsvOptions> csv = Optional.ofNullable(output).map(file -> CsvOptions.to(file, raw));
    csv.ifPresent(options -> options.check(data.paths(path), json));
    Split division = folds.split(learning.seed);
    DataSource source = learning.withRoles(data.source(path, terminal));
    Dataset dataset = Dataset.read(learning.kernel.suited(source));
    if (leavesOneOut) {
      return leaveOneOut(trainer.leaveOneOut(dataset), terminal, display);
    }
    List<String> metrics = trainer.metrics(dataset);
    if ("log_loss".equals(folds.metric)
        && metrics.contains("auc")
        && !metrics.contains("log_loss")) {
      throw new InputException("log_loss judges probabilities. Add --probability.");
    }
    String chosen =
        folds.metric == null ? metrics.get(0) : Values.word("--metric", folds.metric, metrics);
    CrossValidation result =
        tunes || !learning.candidates().isEmpty()
            ? trainer.crossValidate(dataset, division, search)
            : trainer.crossValidate(dataset, division);
    if (csv.isPresent()) {
      PredictionCsv columns =
          new PredictionCsv(
              result.classes(),
              metrics.contains("log_loss"),
              result.hasSd(),
              result.overall().metrics().containsKey("coverage"));
      csv.get().write(terminal, display, sheet -> columns.write(result, sheet));
    }
    display.close();
    FitReport worst =
        Collections.max(
            result.reports(),
            Comparator.comparing((FitReport report) -> !report.converged())
                .thenComparingDouble(FitReport::gap));
    Summary summary =
        Summaries.withBaseline(result.overall())
            .add("split", result.split())
            .add("converged", worst.converged())
            .add("gap", worst.gap());
    addSpread(result, chosen, summary);
    addFolds(result, metrics, summary);
    Summaries.showConfusion(result.overall(), summary);
    print(summary, "-".equals(output) ? terminal.err() : terminal.out());
    if (worst.converged()) {
      return Exit.DONE;
    }
    display.alert(Summaries.whyNotConverged(worst));
    return Exit.NOT_CONVERGED;
  }

  private int leaveOneOut(Evaluation scores, Terminal terminal, Display display)
      throws IOException {
    display.close();
    Summary summary = Summaries.withBaseline(scores).add("split", "leave-one-out");
    Summaries.showConfusion(scores, summary);
    print(summary, terminal.out());
    return Exit.DONE;
  }

  private static void addSpread(CrossValidation result, String metric, Summary summary) {
    double[] values =
        result.folds().stream()
            .flatMapToDouble(
                fold -> fold.metrics().getOrDefault(metric, OptionalDouble.empty()).stream())
            .toArray();
    OptionalDouble mean = Arrays.stream(values).average();
    double squares =
        Arrays.stream(values).map(value -> Math.pow(value - mean.orElseThrow(), 2)).sum();
    OptionalDouble deviation =
        values.length > 1
            ? OptionalDouble.of(Math.sqrt(squares / (values.length - 1)))
            : OptionalDouble.empty();
    summary.field("metric", metric).field("fold_mean", mean).field("fold_sd", deviation);
    summary.line(
        "over the folds",
        metric + " has mean " + Summary.shown(mean) + " and sd " + Summary.shown(deviation));
  }

  private static void addFolds(CrossValidation result, List<String> metrics, Summary summary) {
    List<Map<String, Object>> fields = new ArrayList<>();
    List<List<String>> cells = new ArrayList<>();
    cells.add(Stream.concat(Stream.of("fold", "rows"), metrics.stream()).toList());
    List<Map<String, Object>> chosen = new ArrayList<>();
    List<Evaluation> all = result.folds();
    for (int fold = 0; fold < all.size(); fold++) {
      Evaluation scores = all.get(fold);
      FitReport report = result.reports().get(fold);
      Summary own =
          Summaries.of(scores).field("converged", report.converged()).field("gap", report.gap());
      int number = fold + 1;
      result
          .chosen(fold)
          .map(best -> Summaries.of(best).fields())
          .ifPresent(
              best -> {
                own.field("best", best);
                Summary line = new Summary().field("fold", number);
                best.forEach(line::field);
                chosen.add(line.fields());
              });
      fields.add(own.fields());
      cells.add(
          Stream.concat(Stream.of(fold + 1, scores.rows()), scores.metrics().values().stream())
              .map(Summary::shown)
              .toList());
    }
    summary.field("folds", fields).table(cells, column -> true);
    if (!chosen.isEmpty()) {
      summary.paragraph("The search of each fold chose:").tableOf(chosen, Set.of());
    }
  }
}
