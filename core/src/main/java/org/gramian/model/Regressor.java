package org.gramian.model;

import java.util.List;
import org.gramian.Resources;

/** Predicts a number. A result has the same bits alone as in a batch. */
public interface Regressor<T> extends KernelMachine<T> {
  double predict(T example);

  /** Predicts on all cores. */
  default double[] predictAll(List<? extends T> examples) {
    return predictAll(examples, Resources.defaults());
  }

  double[] predictAll(List<? extends T> examples, Resources resources);
}
