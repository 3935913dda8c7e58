package org.gramian.model;

/** A classifier's answer for one example. */
public interface Classification<L> {
  /** Returns the class with the highest score; of several, the earliest. */
  L label();

  /**
   * Returns the positive class's score.
   *
   * @throws IllegalStateException if there are more than two classes
   */
  double score();

  /**
   * Returns a class's score: f(x) or -f(x) for two classes, the number of its votes one against
   * one, and its own machine's f(x) one against the rest. A calibrated model's score is the class's
   * log-odds. A class that the model has never seen scores negative infinity.
   */
  double score(L label);

  /** Says whether there are probabilities. The label is then the likeliest class. */
  boolean calibrated();

  /**
   * Returns a class's probability.
   *
   * @throws IllegalStateException if the model is not calibrated
   */
  double probability(L label);
}
