package org.gramian.pipeline;

import org.gramian.data.internal.table.Label;
import org.gramian.internal.text.Numbers;
import org.gramian.model.Classification;
import org.jspecify.annotations.Nullable;

/**
 * A model's answer for one row. A classifier's has a label and scores, and a regression's a value;
 * asking for the other kind throws {@link IllegalStateException}.
 */
public final class Prediction {
  private final @Nullable Classification<Label> classification;
  private final double value;

  Prediction(Classification<Label> classification) {
    this.classification = classification;
    this.value = 0;
  }

  Prediction(double value) {
    this.classification = null;
    this.value = value;
  }

  /** Returns the predicted number, in the target's own units. */
  public double value() {
    if (classification != null) {
      throw new IllegalStateException("a classifier predicts a label, not a value");
    }
    return value;
  }

  /** Returns the class with the highest score; of several, the earliest. */
  public String label() {
    return classification().label().toString();
  }

  /** Returns the score of the positive one of two classes. */
  public double score() {
    return classification().score();
  }

  /** Returns a class's score, as {@link Classification#score(Object)} defines it. */
  public double score(String label) {
    return classification().score(Label.of(label));
  }

  /**
   * Returns a class's probability.
   *
   * @throws IllegalStateException unless the model is {@linkplain Model#calibrated calibrated}
   */
  public double probability(String label) {
    return classification().probability(Label.of(label));
  }

  Classification<Label> classification() {
    if (classification == null) {
      throw new IllegalStateException("a regression predicts a value, and has no classes");
    }
    return classification;
  }

  @Override
  public String toString() {
    return classification == null ? Numbers.exact(value) : label();
  }
}
