package org.gramian.pipeline;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.gramian.data.internal.predict.Scores;

/** The scores of a model's predictions on rows whose targets are known. */
public final class Evaluation {
  private final Scores scores;

  Evaluation(Scores scores) {
    this.scores = scores;
  }

  /** Returns the number of rows. */
  public int rows() {
    return scores.rows();
  }

  /**
   * Returns accuracy, balanced_accuracy, auc, for a calibrated model log_loss, and the positive
   * class's or else the classes' mean precision, recall, f1 and average_precision; or mse, rmse,
   * mae and r2, in the target's own units. A model with a coverage adds coverage, and mean_set_size
   * or mean_width. One that these rows do not define, such as the auc of a single class, is empty.
   */
  public Map<String, OptionalDouble> metrics() {
    return scores.metrics();
  }

  /**
   * Returns the scores of the best constant prediction for these rows: their commonest class, or
   * their mean.
   */
  public Evaluation baseline() {
    return new Evaluation(scores.baseline());
  }

  /** Returns the classes that are true or predicted for any row, sorted; for regression, none. */
  public List<String> classes() {
    return scores.classes();
  }

  /** Returns the counts of rows by true class, then by predicted class. */
  public int[][] confusion() {
    return scores.confusion();
  }
}
