package org.gramian.pipeline;

import java.util.ArrayList;
import java.util.Arrays;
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

/** The scores of a model's predictions on rows whose targets are known. */
public final class Evaluation {
  static final String LOG_LOSS = "log_loss";

  private final int rows;
  private final Map<String, OptionalDouble> metrics = new LinkedHashMap<>();
  private final List<String> classes;
  private final Supplier<int[][]> confusion;

  private Evaluation(ClassificationScores<Label> scores) {
    rows = scores.rows();
    name(
        true,
        OptionalDouble.of(scores.accuracy()),
        OptionalDouble.of(scores.balancedAccuracy()),
        scores.auc());
    scores.logLoss().ifPresent(loss -> metrics.put(LOG_LOSS, scores.logLoss()));
    classes = scores.classes().stream().map(Label::toString).toList();
    confusion = scores::confusion;
  }

  private Evaluation(RegressionScores scores) {
    rows = scores.rows();
    name(
        false,
        OptionalDouble.of(scores.mse()),
        OptionalDouble.of(scores.rmse()),
        OptionalDouble.of(scores.mae()),
        scores.r2());
    classes = List.of();
    confusion = () -> new int[0][];
  }

  static List<String> metricNames(boolean classifies, boolean calibrated) {
    return classifies
        ? List.of("accuracy", "balanced_accuracy", "auc", LOG_LOSS).subList(0, calibrated ? 4 : 3)
        : List.of("mse", "rmse", "mae", "r2");
  }

  /** Says whether less of a metric is better. */
  static boolean isError(String metric) {
    return Set.of("mse", "rmse", "mae", LOG_LOSS).contains(metric);
  }

  private void name(boolean classifies, OptionalDouble... values) {
    for (int k = 0; k < values.length; k++) {
      metrics.put(metricNames(classifies, false).get(k), values[k]);
    }
  }

  /** Returns the number of rows. */
  public int rows() {
    return rows;
  }

  /**
   * Returns accuracy, balanced_accuracy, auc and for a calibrated model log_loss; or mse, rmse, mae
   * and r2, in the target's own units. One that these rows do not define, such as the auc of a
   * single class, is empty.
   */
  public Map<String, OptionalDouble> metrics() {
    return Collections.unmodifiableMap(metrics);
  }

  /** Returns the classes that are true or predicted for any row, sorted; for regression, none. */
  public List<String> classes() {
    return classes;
  }

  /** Returns the counts of rows by true class, then by predicted class. */
  public int[][] confusion() {
    return confusion.get();
  }

  /** Collects targets and predictions, without holding on to their rows. */
  static final class Tally {
    private final Target target;
    private final boolean classifies;
    private final List<Label> labels = new ArrayList<>();
    private final List<Double> numbers = new ArrayList<>();
    private final List<Prediction> predictions = new ArrayList<>();

    Tally(Target target, boolean classifies) {
      this.target = target;
      this.classifies = classifies;
    }

    void check(Row row) {
      target.check(row, !classifies);
    }

    void add(List<Row> rows, List<Prediction> predicted) {
      if (classifies) {
        labels.addAll(target.labels(rows));
      } else {
        Arrays.stream(target.numbers(rows)).forEach(numbers::add);
      }
      predictions.addAll(predicted);
    }

    boolean isEmpty() {
      return predictions.isEmpty();
    }

    Evaluation evaluation() {
      if (classifies) {
        return new Evaluation(
            ClassificationScores.of(
                labels, predictions.stream().map(Prediction::classification).toList()));
      }
      return new Evaluation(
          RegressionScores.of(
              numbers.stream().mapToDouble(Double::doubleValue).toArray(),
              predictions.stream().mapToDouble(Prediction::value).toArray()));
    }
  }
}
