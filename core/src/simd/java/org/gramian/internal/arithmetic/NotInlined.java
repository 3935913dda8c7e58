package org.gramian.internal.arithmetic;

/**
 * The base of every class with a SIMD loop. It is never thrown.
 *
 * <p>Where Java 17 inlines such a loop deep in a caller, the Vector API's own calls pass the limit
 * on depth. The loop then allocates each vector, for as long as the JVM runs. A library cannot set
 * the compiler's options, but HotSpot does not inline the methods of a Throwable that deep.
 */
abstract class NotInlined extends Throwable {
  private static final long serialVersionUID = 1L;

  NotInlined() {
    super(null, null, false, false);
  }
}
