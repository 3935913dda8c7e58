package org.gramian.model;

/** A classifier's answer for one example. */
public interface Classification<L> {
  /**
   * Returns the class with the highest score; of several, the earliest. With probabilities and
   * class weights, it is the one with the greatest weight times probability.
   */
  L label();

  /**
   * Returns the positive class's score.
   *
   * @throws IllegalStateException if there are more than two classes
   */
  double score();

  /**
   * Returns a class's score: f(x) or -f(x) for two classes, its votes plus a fraction under a third
   * from the margins one against one, and its own machine's f(x) one against the rest. A calibrated
   * model's score is the class's log-odds. A class that the model has never seen scores negative
   * infinity.
   */
  double score(L label);

  /** Says whether there are probabilities. */
  boolean calibrated();

  /**
   * Returns a class's probability.
   *
   * @throws IllegalStateException if the model is not calibrated
   */
  double probability(L label);
}
