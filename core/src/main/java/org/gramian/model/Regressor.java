package org.gramian.model;

import java.util.List;
import org.gramian.Resources;

/** Predicts a number. A result has the same bits alone as in a batch. */
public interface Regressor<T> extends KernelMachine<T> {
  /** Predicts one example, on the calling thread. */
  double predict(T example);

  /** Predicts on all cores. */
  default double[] predictAll(List<? extends T> examples) {
    return predictAll(examples, Resources.defaults());
  }

  /** Predicts on the threads given. */
  double[] predictAll(List<? extends T> examples, Resources resources);
}
