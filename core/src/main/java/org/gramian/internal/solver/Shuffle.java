package org.gramian.internal.solver;

import java.util.SplittableRandom;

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
}
