package org.gramian.data.internal.cluster;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.schema.Label;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Text;

/** Reads what each training row is to teach, and how much. */
final class Outcomes<R> {
  private final Job<R> job;
  private final boolean classifies;

  /** Rows of a class share one string. */
  private final Map<String, String> labels = new HashMap<>();

  /**
   * One row's.
   *
   * @param label empty in a regression
   */
  record Outcome(String label, double target, double weight) {}

  Outcomes(Job<R> job) {
    this.classifies = job.learner().classifies();
    this.job = job;
  }

  /** Returns nothing for a row of weight zero. */
  Optional<Outcome> of(R row) {
    double weight =
        job.weight().isEmpty() ? 1 : Require.notNegative("its weight", number(row, job.weight()));
    if (weight == 0) {
      return Optional.empty();
    }
    if (!classifies) {
      return Optional.of(
          new Outcome("", Require.finite("its label", number(row, job.label())), weight));
    }
    Object value = present(row, job.label());
    String text = value.toString();
    if (text.isBlank() || (!(value instanceof String) && Cells.isMissing(text))) {
      throw missing(job.label());
    }
    // A column of strings declares its classes to be text.
    String label =
        labels.computeIfAbsent(
            text, name -> value instanceof String ? name : Label.of(name).shortest().toString());
    return Optional.of(new Outcome(label, 0, weight));
  }

  private double number(R row, String column) {
    return ((Number) present(row, column)).doubleValue();
  }

  private Object present(R row, String column) {
    Object value = job.frame().cell(row, column);
    if (value == null) {
      throw missing(column);
    }
    return value;
  }

  private static InputException missing(String column) {
    return new InputException(
        "its " + Text.quoted(column) + " is missing. Fill it in, or remove the row.");
  }
}
