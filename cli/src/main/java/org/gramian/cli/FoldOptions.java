package org.gramian.cli;

import java.util.List;
import org.gramian.internal.setting.Values;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Split;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of the commands that cross-validate. */
final class FoldOptions {
  @Option(names = "--folds", paramLabel = "N", description = "The number of folds (default: 5).")
  int folds = 5;

  @Option(
      names = "--split",
      paramLabel = "HOW",
      description = "stratified (the default), or interleaved: row i, from 0, in fold i mod N.")
  String split = "stratified";

  @Option(
      names = "--group",
      paramLabel = "COLUMN",
      description = "Keep rows with the same value in the same fold.")
  @Nullable String group;

  @Option(
      names = "--metric",
      paramLabel = "NAME",
      description =
          "accuracy (the default), balanced_accuracy, auc or with --probability log_loss; mse (the default), rmse, mae or r2.")
  @Nullable String metric;

  Split split(long seed) {
    return Values.word("--split", split, List.of("stratified", "interleaved")).equals("stratified")
        ? Split.stratified(folds, seed)
        : Split.interleaved(folds);
  }

  DataSource grouped(DataSource source) {
    return group == null ? source : source.group(group);
  }
}
