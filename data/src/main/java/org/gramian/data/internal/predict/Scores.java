package org.gramian.data.internal.predict;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.table.Row;
import org.gramian.evaluate.ClassificationScores;
import org.gramian.evaluate.RegressionScores;

/**
 * The scores of answers for rows whose targets are known.
 *
 * @param classes those that are true or predicted for any row
 */
public record Scores(
    int rows,
    Map<String, OptionalDouble> metrics,
    List<String> classes,
    Supplier<int[][]> confusion) {
  public static final String LOG_LOSS = "log_loss";

  public static List<String> names(boolean classifies, boolean calibrated) {
    return classifies
        ? List.of("accuracy", "balanced_accuracy", "auc", LOG_LOSS).subList(0, calibrated ? 4 : 3)
        : List.of("mse", "rmse", "mae", "r2");
  }

  /** Says whether less of a metric is better. */
  public static boolean isError(String metric) {
    return Set.of("mse", "rmse", "mae", LOG_LOSS).contains(metric);
  }

  public static Scores of(Target target, boolean classifies, List<Row> rows, List<Answer> answers) {
    return classifies ? of(target.labels(rows), answers) : of(target.numbers(rows), answers);
  }

  static Scores of(List<Label> truth, List<Answer> answers) {
    ClassificationScores<Label> scores =
        ClassificationScores.of(truth, answers.stream().map(Answer::classification).toList());
    return new Scores(
        scores.rows(),
        named(
            names(true, scores.logLoss().isPresent()),
            OptionalDouble.of(scores.accuracy()),
            OptionalDouble.of(scores.balancedAccuracy()),
            scores.auc(),
            scores.logLoss()),
        scores.classes().stream().map(Label::toString).toList(),
        scores::confusion);
  }

  static Scores of(double[] truth, List<Answer> answers) {
    RegressionScores scores =
        RegressionScores.of(truth, answers.stream().mapToDouble(Answer::value).toArray());
    return new Scores(
        scores.rows(),
        named(
            names(false, false),
            OptionalDouble.of(scores.mse()),
            OptionalDouble.of(scores.rmse()),
            OptionalDouble.of(scores.mae()),
            scores.r2()),
        List.of(),
        () -> new int[0][]);
  }

  private static Map<String, OptionalDouble> named(List<String> names, OptionalDouble... values) {
    Map<String, OptionalDouble> metrics = new LinkedHashMap<>();
    names.forEach(name -> metrics.put(name, values[metrics.size()]));
    return Collections.unmodifiableMap(metrics);
  }

  public OptionalDouble get(String metric) {
    return metrics.getOrDefault(metric, OptionalDouble.empty());
  }
}
