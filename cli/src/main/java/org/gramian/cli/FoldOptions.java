package org.gramian.cli;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gramian.internal.setting.Values;
import org.gramian.pipeline.Search;
import org.gramian.pipeline.Split;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of the commands that cross-validate. */
final class FoldOptions {
  @Option(names = "--folds", paramLabel = "N", description = "The number of folds (default: 5).")
  @Nullable Integer count;

  @Option(
      names = "--split",
      paramLabel = "HOW",
      description =
          "stratified; forward, which tests on later rows; scaffold, which keeps molecules with one scaffold together; or interleaved: row i, from 0, in fold i mod N (default: forward if the rows are in the order of a date, else stratified).")
  @Nullable String split;

  @Option(
      names = "--metric",
      paramLabel = "NAME",
      description =
          "accuracy, balanced_accuracy, auc, precision, recall, f1, average_precision or with --probability log_loss; mse, rmse, mae or r2 (default: the first, but in a search balanced_accuracy if one class has 80%% of the rows).")
  @Nullable String metric;

  boolean areGiven() {
    return count != null || split != null || metric != null;
  }

  Split split(long seed) {
    int folds = count == null ? 5 : count;
    return switch (split == null
        ? ""
        : Values.word(
            "--split", split, List.of("stratified", "forward", "scaffold", "interleaved"))) {
      case "stratified" -> Split.stratified(folds, seed);
      case "forward" -> Split.forward(folds);
      case "scaffold" -> Split.scaffold(folds, seed);
      case "interleaved" -> Split.interleaved(folds);
      default -> Split.usual(folds, seed);
    };
  }

  /** The flags that list candidates are the search's. */
  Search search(LearningOptions learning) {
    Search search = Search.over(split(learning.seed));
    for (Map.Entry<String, String> flag : learning.candidates().entrySet()) {
      search = search.set(flag.getKey(), flag.getValue());
    }
    return metric == null ? search : search.metric(metric.toLowerCase(Locale.ROOT));
  }
}
