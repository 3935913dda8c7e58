package org.gramian.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.gramian.internal.setting.Values;
import org.gramian.model.FitReport;
import org.gramian.pipeline.CrossValidation;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Evaluation;
import org.gramian.pipeline.Split;
import org.gramian.pipeline.Trainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

  @Mixin FoldOptions folds = new FoldOptions();
  @Mixin LearningOptions learning = new LearningOptions();
  @Mixin DataOptions data = new DataOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    Trainer trainer = learning.trainer(display);
    Split division = folds.split(learning.seed);
    DataSource source = folds.grouped(learning.weighted(data.source(path, terminal)));
    Dataset dataset = Dataset.read(learning.kernel.suited(source));
    List<String> metrics = trainer.metrics(dataset);
    String chosen =
        folds.metric == null ? metrics.get(0) : Values.word("--metric", folds.metric, metrics);
    CrossValidation result = trainer.crossValidate(dataset, division);
    display.close();
    FitReport worst =
        Collections.max(
            result.reports(),
            Comparator.comparing((FitReport report) -> !report.converged())
                .thenComparingDouble(FitReport::gap));
    Summary summary =
        Summaries.of(result.overall()).add("converged", worst.converged()).add("gap", worst.gap());
    addSpread(result, chosen, summary);
    addFolds(result, metrics, summary);
    Summaries.showConfusion(result.overall(), summary);
    print(summary, terminal.out());
    if (worst.converged()) {
      return Exit.DONE;
    }
    display.alert(Summaries.whyNotConverged(worst));
    return Exit.NOT_CONVERGED;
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
    for (int fold = 0; fold < result.folds().size(); fold++) {
      Evaluation scores = result.folds().get(fold);
      FitReport report = result.reports().get(fold);
      fields.add(
          Summaries.of(scores)
              .field("converged", report.converged())
              .field("gap", report.gap())
              .fields());
      cells.add(
          Stream.concat(Stream.of(fold + 1, scores.rows()), scores.metrics().values().stream())
              .map(Summary::shown)
              .toList());
    }
    summary.field("folds", fields).table(cells, column -> true);
  }
}
