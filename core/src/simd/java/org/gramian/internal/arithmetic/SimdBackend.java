package org.gramian.internal.arithmetic;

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
    return new Backend("simd", new SimdFloats(), new SimdDoubles());
  }
}
