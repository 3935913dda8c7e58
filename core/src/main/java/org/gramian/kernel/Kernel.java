package org.gramian.kernel;

import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;

/**
 * A similarity of two examples that is a dot product in some feature space. A lambda will do:
 *
 * <pre>{@code
 * Kernel<String> sameStart = (x, y) -> x.charAt(0) == y.charAt(0) ? 1 : 0;
 * }</pre>
 *
 * <p>A kernel must be symmetric, give the same finite value for the same pair every time, and be
 * safe to call from several threads. Those in {@link Kernels} are immutable values, and learners
 * compute them a block at a time rather than through {@link #apply}.
 *
 * @param <T> the examples that it compares
 */
@FunctionalInterface
public interface Kernel<T> extends ToDoubleBiFunction<T, T> {
  /** Returns the kernel's value for one pair. This is the kernel's definition. */
  double apply(T x, T y);

  @Override
  default double applyAsDouble(T x, T y) {
    return apply(x, y);
  }

  /** Returns this kernel applied to one field of larger examples, at the same speed. */
  default <S> Kernel<S> on(Function<? super S, ? extends T> field) {
    return new OnField<>(this, field);
  }
}
