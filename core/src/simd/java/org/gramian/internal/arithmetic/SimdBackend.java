package org.gramian.internal.arithmetic;

import jdk.incubator.vector.VectorSpecies;

/**
 * The one entry to the classes that need the Vector API. {@link Backend} loads it by name.
 *
 * <p>Those classes never pass a vector to a helper method. Whether a helper is inlined depends on
 * the order of compilation, and where it is not, each vector is allocated and the loop runs ten
 * times slower.
 */
final class SimdBackend {
  private SimdBackend() {}

  static Backend create() {
    // The API caches a species when it is first looked up, and a loop that is compiled before then
    // stays slow.
    VectorSpecies.ofPreferred(int.class);
    VectorSpecies.ofPreferred(long.class);
    return new Backend("simd", new SimdFloats(), new SimdDoubles());
  }
}
