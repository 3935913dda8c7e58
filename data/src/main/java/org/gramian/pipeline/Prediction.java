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
  private static final String NO_INTERVAL = "only a regression with a coverage gives an interval";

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

  /**
   * Returns the standard deviation of a new observation, noise included, in the target's own units.
   *
   * @throws IllegalStateException unless the model {@linkplain Model#hasSd has one}
   */
  public double sd() {
    return given(answer.doubt().sd(), "only a Gaussian process gives an sd");
  }

  /**
   * Returns the lower end of a regression's interval.
   *
   * @throws IllegalStateException unless the model has a {@linkplain Model#coverage coverage}
   */
  public double lower() {
    return given(answer.doubt().lower(), NO_INTERVAL);
  }

  /** Returns the upper end, likewise. */
  public double upper() {
    return given(answer.doubt().upper(), NO_INTERVAL);
  }

  /**
   * Returns the predicted class, and then the others that cannot be ruled out.
   *
   * @throws IllegalStateException unless the model has a {@linkplain Model#coverage coverage}
   */
  public List<String> plausible() {
    if (!isEmpty() && answer.doubt().plausible().isEmpty()) {
      throw new IllegalStateException("only a classifier with a coverage gives plausible classes");
    }
    return answer.doubt().plausible().stream().map(Label::toString).toList();
  }

  /**
   * Returns the share of the training rows that lie nearer to another training row than this row
   * does to any.
   *
   * @throws IllegalStateException unless the model has a {@linkplain Model#coverage coverage}
   */
  public double novelty() {
    return given(answer.doubt().novelty(), "only a model with a coverage gives a novelty");
  }

  private double given(double number, String otherwise) {
    if (Double.isNaN(number) && !isEmpty()) {
      throw new IllegalStateException(otherwise);
    }
    return number;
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
