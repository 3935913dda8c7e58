package org.gramian.internal.solver;

import java.util.Arrays;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.block.KernelMatrix;

/** Picks the variables of each round: the free ones of the last, and the worst violators. */
final class WorkingSets {
  private static final int LARGEST = 1024;

  private final Variables variables;
  private final int capacity;
  private final boolean[] chosen;
  private int[] previous = {};

  WorkingSets(Variables variables, int capacity) {
    this.variables = variables;
    this.capacity = capacity;
    this.chosen = new boolean[variables.size()];
  }

  /** A larger set needs fewer rounds, but its own block and its steps cost more. */
  static int capacityFor(int size, KernelMatrix<?> matrix) {
    int wanted = Arithmetic.padded(Math.min((int) (5 * Math.sqrt(size)), matrix.mostBlockRows()));
    return Math.min(size, Math.max(128, Math.min(wanted, LARGEST)));
  }

  int[] next(int[] active, Extremes extremes) {
    if (active.length <= capacity) {
      previous = active;
      return active;
    }
    int[] set = new int[capacity];
    int size = 0;
    // Keeping these stops the rounds from undoing each other. The newest stand last.
    for (int k = previous.length - 1; k >= 0 && size < capacity / 2; k--) {
      if (variables.isFree(previous[k])) {
        set[size++] = previous[k];
        chosen[previous[k]] = true;
      }
    }
    reverse(set, size);
    int sides = variables.problem.sides();
    int count = (capacity - size) / (2 * sides);
    for (int side = 0; side < sides; side++) {
      TopScores risers = new TopScores(count, extremes.bottoms()[side]);
      TopScores fallers = new TopScores(count, -extremes.tops()[side]);
      for (int i : active) {
        if (!chosen[i] && variables.problem.side(i) == side) {
          risers.offer(i, variables.riseRate(i));
          fallers.offer(i, -variables.fallRate(i));
        }
      }
      size = append(fallers.members(), set, append(risers.members(), set, size));
    }
    previous = Arrays.copyOf(set, size);
    for (int i : previous) {
      chosen[i] = false;
    }
    return previous;
  }

  private int append(int[] candidates, int[] set, int size) {
    int end = size;
    for (int i : candidates) {
      if (!chosen[i]) {
        chosen[i] = true;
        set[end++] = i;
      }
    }
    return end;
  }

  private static void reverse(int[] values, int size) {
    for (int low = 0, high = size - 1; low < high; low++, high--) {
      int value = values[low];
      values[low] = values[high];
      values[high] = value;
    }
  }
}
