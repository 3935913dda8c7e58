package org.gramian.internal.gram;

import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** A kernel that can fill whole tiles faster than pair by pair. */
public interface Preparable<T> extends ToDoubleBiFunction<T, T> {
  Gram<T> prepare(List<T> examples, Origin origin);

  /** Returns the squared distance of two examples in the kernel's feature space. */
  default double squaredDistance(T x, T y) {
    return applyAsDouble(x, x) - 2 * applyAsDouble(x, y) + applyAsDouble(y, y);
  }
}
