package org.gramian.internal.machine;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the support vectors that serve the same machines. Those on one side of a machine share a
 * group, so with a machine for each pair of classes no group mixes classes.
 */
final class SupportGroups {
  private static final int NONE = -1;

  private SupportGroups() {}

  /** Returns a number for each support vector, the same within a group. */
  static int[] of(List<Machine> machines, int size) {
    int[] parents = IntStream.range(0, 2 * machines.size()).toArray();
    int[] sides = new int[size];
    Arrays.fill(sides, NONE);
    for (int m = 0; m < machines.size(); m++) {
      Machine machine = machines.get(m);
      for (int k = 0; k < machine.support().length; k++) {
        int vector = machine.support()[k];
        int side = 2 * m + (machine.coefficients()[k] > 0 ? 0 : 1);
        if (sides[vector] == NONE) {
          sides[vector] = side;
        } else {
          int joined = root(parents, sides[vector]);
          parents[root(parents, side)] = joined;
        }
      }
    }
    return Arrays.stream(sides).map(side -> side == NONE ? NONE : root(parents, side)).toArray();
  }

  private static int root(int[] parents, int side) {
    int root = side;
    while (parents[root] != root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }
}
