package org.gramian.pipeline;

import java.util.List;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.model.Classification;

/**
 * A model's answer for one row. A classifier's has a label and scores, and a regression's a value;
 * asking for the other kind throws {@link IllegalStateException}. A record that is empty or was
 * skipped gets an {@linkplain #isEmpty empty} one.
 */
public final class Prediction {
  private final Answer answer;

  Prediction(Answer answer) {
    this.answer = answer;
  }

  /** Says whether there is no answer. The label is then empty, and every number is NaN. */
  public boolean isEmpty() {
    return answer.isEmpty();
  }

  /**
   * Returns what makes it less sure: a missing value, a new category, a number far out of range.
   */
  public List<String> warnings() {
    return answer.warnings().stream().map(Message::toString).toList();
  }

  /** Returns the predicted number, in the target's own units. */
  public double value() {
    if (answer.scores() != null) {
      throw new IllegalStateException("a classifier predicts a label, not a value");
    }
    return answer.value();
  }

  /** Returns the class, as {@link Classification#label} chooses it unless there is a threshold. */
  public String label() {
    return isEmpty() ? "" : answer.classification().label().toString();
  }

  /** Returns the score of the positive one of two classes. */
  public double score() {
    return isEmpty() ? Double.NaN : answer.classification().score();
  }

  /**
   * Returns a class's score, as {@link Classification#score(Object)} defines it.
   *
   * @throws InputException if the model has no such class
   */
  public double score(String label) {
    return isEmpty() ? Double.NaN : answer.classification().score(known(label));
  }

  /**
   * Returns a class's probability.
   *
   * @throws InputException if the model has no such class
   * @throws IllegalStateException unless the model is {@linkplain Model#calibrated calibrated}
   */
  public double probability(String label) {
    return isEmpty() ? Double.NaN : answer.classification().probability(known(label));
  }

  private Label known(String name) {
    Labels classes = answer.classes();
    Label label = classes.named(name);
    if (classes.exactly(label.toString()) < 0) {
      throw new InputException(
          "there is no class "
              + Text.quoted(name)
              + ". The classes are "
              + Text.listed(classes)
              + ".");
    }
    return label;
  }

  @Override
  public String toString() {
    return answer.scores() == null && !isEmpty() ? Numbers.exact(answer.value()) : label();
  }
}
