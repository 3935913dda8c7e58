package org.gramian.data.internal.predict;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.gramian.data.internal.schema.Label;
import org.gramian.evaluate.ClassificationScores;
import org.gramian.evaluate.RegressionScores;

/** The scores that a model can be judged by. */
public enum Metric {
  ACCURACY,
  BALANCED_ACCURACY,
  AUC,
  LOG_LOSS,
  PRECISION,
  RECALL,
  F1,
  AVERAGE_PRECISION,
  MSE,
  RMSE,
  MAE,
  R2,
  COVERAGE,
  MEAN_WIDTH,
  MEAN_SET_SIZE;

  public static List<Metric> of(boolean classifies, boolean calibrated) {
    return (classifies ? EnumSet.range(ACCURACY, AVERAGE_PRECISION) : EnumSet.range(MSE, R2))
        .stream().filter(metric -> calibrated || metric != LOG_LOSS).toList();
  }

  /** Returns those of a model with a coverage. No search judges by them. */
  public static List<Metric> ofCoverage(boolean classifies) {
    return List.of(COVERAGE, classifies ? MEAN_SET_SIZE : MEAN_WIDTH);
  }

  /** Returns the name that users know it by. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Says whether less of it is better. */
  public boolean isError() {
    return this == LOG_LOSS || this == MSE || this == RMSE || this == MAE;
  }

  /** Returns a score, turned so that more is better. */
  public double merit(double score) {
    return isError() ? -score : score;
  }

  /** Says whether it judges only the order of the scores. */
  public boolean ranks() {
    return this == AUC || this == AVERAGE_PRECISION;
  }

  OptionalDouble of(ClassificationScores<Label> scores, Optional<Label> positive) {
    List<Label> classes = positive.map(List::of).orElse(scores.classes());
    return switch (this) {
      case ACCURACY -> OptionalDouble.of(scores.accuracy());
      case BALANCED_ACCURACY -> OptionalDouble.of(scores.balancedAccuracy());
      case AUC -> scores.auc();
      case LOG_LOSS -> scores.logLoss();
      case PRECISION -> classes.stream().mapToDouble(scores::precision).average();
      case RECALL -> classes.stream().mapToDouble(scores::recall).average();
      case F1 -> classes.stream().mapToDouble(scores::f1).average();
      case AVERAGE_PRECISION ->
          classes.stream()
              .flatMapToDouble(label -> scores.averagePrecision(label).stream())
              .average();
      default -> OptionalDouble.empty();
    };
  }

  OptionalDouble of(Truth truth, List<Doubt> doubts) {
    return switch (this) {
      case COVERAGE ->
          IntStream.range(0, doubts.size())
              .map(row -> doubts.get(row).holds(truth, row) ? 1 : 0)
              .average();
      case MEAN_WIDTH ->
          doubts.stream().mapToDouble(doubt -> doubt.upper() - doubt.lower()).average();
      case MEAN_SET_SIZE -> doubts.stream().mapToInt(doubt -> doubt.plausible().size()).average();
      default -> OptionalDouble.empty();
    };
  }

  OptionalDouble of(RegressionScores scores) {
    return switch (this) {
      case MSE -> OptionalDouble.of(scores.mse());
      case RMSE -> OptionalDouble.of(scores.rmse());
      case MAE -> OptionalDouble.of(scores.mae());
      case R2 -> scores.r2();
      default -> OptionalDouble.empty();
    };
  }
}
