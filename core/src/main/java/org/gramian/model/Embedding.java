package org.gramian.model;

import java.util.List;
import org.gramian.Resources;

/** Maps examples to their coordinates along the principal axes of a kernel's feature space. */
public interface Embedding<T> {
  /** Returns the eigenvalues of the centred Gram matrix, largest first: one for each coordinate. */
  List<Double> eigenvalues();

  /** Returns one example's coordinates. */
  double[] embed(T example);

  /** Embeds on all cores. */
  default List<double[]> embedAll(List<? extends T> examples) {
    return embedAll(examples, Resources.defaults());
  }

  /** Embeds on the threads given. */
  List<double[]> embedAll(List<? extends T> examples, Resources resources);
}
