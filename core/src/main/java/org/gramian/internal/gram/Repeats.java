package org.gramian.internal.gram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Finds the examples that are equal. */
public final class Repeats {
  private Repeats() {}

  /** Returns, for each position below a size, the first that has an equal key. */
  public static int[] firstEqual(int size, IntFunction<Object> keys) {
    Map<Object, Integer> first = new HashMap<>(2 * size);
    int[] positions = new int[size];
    for (int k = 0; k < size; k++) {
      Integer earlier = first.putIfAbsent(keys.apply(k), k);
      positions[k] = earlier == null ? k : earlier;
    }
    return positions;
  }

  /** Returns the same for examples that are equal in both of two respects. */
  public static int[] inBoth(int[] first, int[] second) {
    return firstEqual(first.length, k -> List.of(first[k], second[k]));
  }
}
