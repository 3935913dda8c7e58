package org.gramian.internal.gram;

import java.util.stream.IntStream;

/** A sample that needs no seed, for estimates that must be the same in every run. */
public final class EvenSample {
  private EvenSample() {}

  /** Returns up to {@code most} evenly spaced positions below {@code size}. */
  public static IntStream positions(int size, int most) {
    int count = Math.min(size, most);
    return IntStream.range(0, count).map(k -> (int) ((long) k * size / count));
  }
}
