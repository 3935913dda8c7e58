package org.gramian.internal.learner;

import java.util.List;
import java.util.Optional;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.train.Engine;
import org.gramian.internal.train.ExactEngine;
import org.gramian.internal.train.KernelChoice;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.RidgeEngine;
import org.gramian.internal.train.Tasks;
import org.gramian.internal.train.Workspace;

/**
 * One kind of machine: its options, and the problems that it makes of targets. Kernel weights,
 * approximation, warm starts, probabilities, folds, searches and saving come with that. It is
 * registered in {@link Learners}, or as a service.
 */
public interface LearnerType {
  /** What the rows must say. */
  enum Target {
    CLASSES,
    NUMBERS,
    NONE
  }

  /** Returns the name that users and model files know it by. */
  String name();

  Target target();

  /** Returns its own options, beside those that all learners of its target share. */
  List<Option<?>> parameters();

  /** Returns its defaults where they are not the options' own. */
  default Options defaults() {
    return Options.NONE;
  }

  /** Says whether its machines are the solutions of linear systems. */
  default boolean hasSquaredLoss() {
    return false;
  }

  Tasks tasks(Lesson lesson, Options options);

  /** Says why one of the shared options cannot work with it, as a clause after its name. */
  default Optional<String> objection(Option<?> shared) {
    return Optional.empty();
  }

  /** Refuses, before any work, what can have no solution. */
  default void check(List<?> examples, Lesson lesson, Options options) {}

  /** Returns the engine that solves its tasks exactly. */
  default <T> Engine engine(Workspace<T> space) {
    return space.typical().loss().squared() ? new RidgeEngine(space) : new ExactEngine(space);
  }

  /** Returns the model in a smaller form whose support vectors are no rows, if it has one. */
  default <T> Optional<Expansion<T>> condensed(Expansion<T> model, KernelChoice<T> kernel) {
    return Optional.empty();
  }

  /** Says whether it predicts classes. Without a target those are -1 for an outlier, and 1. */
  default boolean classifies() {
    return target() != Target.NUMBERS;
  }
}
