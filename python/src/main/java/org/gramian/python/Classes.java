package org.gramian.python;

import java.util.Arrays;
import java.util.List;

/** Spells out the classes of many rows. */
public final class Classes {
  private Classes() {}

  /** Takes the position of each row's class among the names. */
  public static List<String> of(String[] names, int[] positions) {
    return Arrays.stream(positions).mapToObj(position -> names[position]).toList();
  }
}
