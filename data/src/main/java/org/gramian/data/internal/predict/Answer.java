package org.gramian.data.internal.predict;

import java.util.List;
import org.gramian.Message;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.machine.Expansion;
import org.gramian.model.Classification;
import org.jspecify.annotations.Nullable;

/**
 * A model's answer for one row.
 *
 * @param scores is null in a regression
 * @param value is NaN if there is no answer
 */
public record Answer(
    Labels classes,
    @Nullable Classification<Label> scores,
    double value,
    Doubt doubt,
    List<Message> warnings) {
  private static final Labels NO_CLASSES = new Labels(List.of());
  public static final Answer EMPTY =
      new Answer(NO_CLASSES, null, Double.NaN, Doubt.NONE, List.of());

  /** Takes the machines' values, and returns the empty answer if they have overflowed. */
  public static Answer of(ModelParts.Output output, double[] values) {
    if (output instanceof ModelParts.Classes classes) {
      return Expansion.areFinite(values)
          ? new Answer(
              classes.labels(),
              classes.scheme().classify(classes.labels(), values),
              0,
              Doubt.NONE,
              List.of())
          : EMPTY;
    }
    double value = ((ModelParts.Quantity) output).scale().invert(values[0]);
    return Double.isFinite(value)
        ? new Answer(NO_CLASSES, null, value, Doubt.NONE, List.of())
        : EMPTY;
  }

  public boolean isEmpty() {
    return Double.isNaN(value);
  }

  /** Returns itself, or throws the error for a row that has no answer. */
  public Answer required(Row row) {
    if (isEmpty()) {
      throw row.place().bad(Expansion.TOO_LARGE);
    }
    return this;
  }

  public Answer with(Remarks remarks) {
    return remarks.isEmpty() || isEmpty()
        ? this
        : new Answer(classes, scores, value, doubt, remarks.messages());
  }

  Answer with(Doubt other) {
    return new Answer(classes, scores, value, other, warnings);
  }

  /** Returns the score of the class with this name, or a regression's value. */
  public double score(String label) {
    return scores == null ? value : scores.score(classes.named(label));
  }

  public Classification<Label> classification() {
    if (scores == null) {
      throw new IllegalStateException("a regression predicts a value, and has no classes");
    }
    return scores;
  }
}
