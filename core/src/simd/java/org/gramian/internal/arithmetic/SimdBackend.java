package org.gramian.internal.arithmetic;

import org.jspecify.annotations.Nullable;

/**
 * The one entry to the classes that need the Vector API. {@link Backend} loads it by name.
 *
 * <p>Those classes never pass a vector to a helper method. Whether a helper is inlined depends on
 * the order of compilation, and where it is not, each vector is allocated and the loop runs ten
 * times slower.
 */
final class SimdBackend {
  private SimdBackend() {}

  /** Returns null where vectors are too narrow to pay, or too wide for the rows' padding. */
  static @Nullable Backend create() {
    int lanes = SimdFloats.SPECIES.length();
    if (lanes < 4 || 4 * lanes > Arithmetic.PADDING) {
      return null;
    }
    return new Backend("simd", new SimdFloats(), new SimdDoubles());
  }
}
