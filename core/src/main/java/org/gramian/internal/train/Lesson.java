package org.gramian.internal.train;

import java.util.Optional;
import java.util.function.Supplier;
import org.gramian.internal.fold.Kinship;

/**
 * What the training rows teach.
 *
 * @param numbers each row's target, in a regression
 * @param kinship is asked for only if inner folds need it
 */
public record Lesson(
    double[] weights, double[] numbers, Optional<Classes<?>> classes, Supplier<Kinship> kinship) {
  public static Lesson of(Classes<?> classes) {
    return new Lesson(
        classes.weights(),
        new double[0],
        Optional.of(classes),
        () -> Kinship.none(classes.weights().length));
  }

  public static Lesson of(double[] numbers, double[] weights) {
    return new Lesson(weights, numbers, Optional.empty(), () -> Kinship.none(weights.length));
  }

  public static Lesson withoutTargets(double[] weights) {
    return of(new double[0], weights);
  }

  public Lesson with(Supplier<Kinship> ties) {
    return new Lesson(weights, numbers, classes, ties);
  }
}
