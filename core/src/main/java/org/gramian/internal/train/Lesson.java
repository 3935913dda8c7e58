package org.gramian.internal.train;

import java.util.Optional;

/**
 * What the training rows teach.
 *
 * @param numbers each row's target, in a regression
 */
public record Lesson(double[] weights, double[] numbers, Optional<Classes<?>> classes) {
  public static Lesson of(Classes<?> classes) {
    return new Lesson(classes.weights(), new double[0], Optional.of(classes));
  }

  public static Lesson of(double[] numbers, double[] weights) {
    return new Lesson(weights, numbers, Optional.empty());
  }

  public static Lesson withoutTargets(double[] weights) {
    return of(new double[0], weights);
  }
}
