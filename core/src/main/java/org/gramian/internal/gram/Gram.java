package org.gramian.internal.gram;

import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Arithmetic;

/**
 * A kernel prepared over a list of examples. It is immutable, and an entry's bits depend on its two
 * examples and the precision alone: never on the back end or on what else is in the tile.
 */
public interface Gram<T> {
  int size();

  /** Returns an example's kernel value with itself. */
  double diagonal(int example);

  Traits traits();

  <A> Tiler<T, ?, A> tiler(Arithmetic<A> arithmetic);

  /** Returns the tiler of a kernel with the same distances, in which less cancels if it can. */
  default <A> Tiler<T, ?, A> distanceTiler(Arithmetic<A> arithmetic) {
    return tiler(arithmetic);
  }

  /** Returns this matrix with its Gaussians over {@link #distanceTiler}s, which are slower. */
  default Gram<T> withLessCancellation() {
    return this;
  }

  /**
   * Says what moving the origin did. For coefficients β that sum to zero, Σ βᵢ k(xᵢ, x) is Σ βᵢ
   * shift(i) more under the kernel itself than under this matrix, whatever x is.
   */
  default double shift(int example) {
    return 0;
  }

  /**
   * Returns, for each example, an example with the same row: the first that it knows of, or itself.
   */
  default int[] firstEqual() {
    return IntStream.range(0, size()).toArray();
  }

  /** Returns features whose dot products are this matrix, if it has any that can be listed. */
  default Optional<SparseRows> features() {
    return Optional.empty();
  }

  /** Says whether its tiles are much faster in float than in double. */
  default boolean gainsFromFloat() {
    return false;
  }

  /** Returns the largest magnitude on the diagonal. */
  default double largestDiagonal() {
    double largest = 0;
    for (int example = 0; example < size(); example++) {
      largest = Math.max(largest, Math.abs(diagonal(example)));
    }
    return largest;
  }
}
