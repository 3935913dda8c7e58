package org.gramian.model;

import java.util.List;
import java.util.Optional;
import org.gramian.Resources;

/**
 * Assigns examples to classes. A result has the same bits alone as in a batch.
 *
 * @param <L> the class labels
 */
public interface Classifier<T, L> extends KernelMachine<T> {
  /** Returns the classes, sorted. */
  List<L> classes();

  /** Returns the class that a score above zero stands for, if there are just two. */
  Optional<L> positiveClass();

  /** Says whether its answers have probabilities. */
  boolean calibrated();

  /** Predicts one example, on the calling thread. */
  Classification<L> predict(T example);

  /** Predicts on all cores. */
  default List<Classification<L>> predictAll(List<? extends T> examples) {
    return predictAll(examples, Resources.defaults());
  }

  /** Predicts on the threads given. */
  List<Classification<L>> predictAll(List<? extends T> examples, Resources resources);
}
