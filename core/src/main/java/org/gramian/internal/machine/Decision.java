package org.gramian.internal.machine;

import java.util.List;
import java.util.OptionalDouble;

/**
 * How a classifier's scores become its label, beyond taking the highest.
 *
 * @param margins whether votes get a fraction from the machines' values, which breaks their ties
 * @param weights factors on the classes' probabilities; none if they are equal
 * @param cut the score above which the positive one of two classes is predicted, if one was chosen
 */
public record Decision(boolean margins, List<Double> weights, OptionalDouble cut) {
  /** That of LIBSVM, and of models in format 1. */
  public static final Decision BY_VOTES = new Decision(false, List.of(), OptionalDouble.empty());

  /** The fraction stays below this, so that two of them cannot make up for a vote. */
  public static final double LARGEST_FRACTION = 1.0 / 3;

  public Decision cutAt(double score) {
    return new Decision(margins, weights, OptionalDouble.of(score));
  }
}
