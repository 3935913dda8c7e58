package org.gramian.internal.gram;

import java.util.List;
import java.util.Optional;

/**
 * Fills tiles of one Gram matrix in one precision. It may be used from many threads.
 *
 * @param <T> the examples
 * @param <R> an example in the form that the tiles are computed from
 * @param <A> a row of a tile
 */
public interface Tiler<T, R, A> {
  /** Encodes one of the examples that the matrix was prepared over. */
  R row(int example);

  /** Encodes any example, so that it can be compared with the prepared ones. */
  R encode(T example);

  /** Returns a row's kernel value with itself, rounded as a tile would round it. */
  double self(R row);

  /**
   * Says whether a row is small enough for float, as the prepared examples may be and it need not.
   */
  default boolean fitsFloat(R row) {
    return Traits.inFloatRange(1 + Math.abs(self(row)));
  }

  /** Packs prepared examples, no more than the matrix's panel width. */
  Panel<R, A> pack(List<R> columns);

  /** Returns the way to fold prepared examples, if the kernel has explicit features. */
  default Optional<WeightTables<R>> weightTables() {
    return Optional.empty();
  }
}
