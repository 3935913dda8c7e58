package org.gramian.internal.solver;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Fisher and Yates's shuffle, for arrays. */
public final class Shuffle {
  private Shuffle() {}

  public static void inPlace(int[] values, int count, SplittableRandom random) {
    for (int last = count - 1; last > 0; last--) {
      int other = random.nextInt(last + 1);
      int value = values[last];
      values[last] = values[other];
      values[other] = value;
    }
  }

  /** Returns up to {@code most} of so many positions, in a fixed random order. */
  public static int[] drawn(int size, int most) {
    int[] order = IntStream.range(0, size).toArray();
    inPlace(order, size, new SplittableRandom(0));
    return Arrays.copyOf(order, Math.min(size, most));
  }
}
