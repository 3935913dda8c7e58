package org.gramian.internal.solver;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.block.KernelMatrix;

/** Picks the variables of each round: the free ones of the last, and violators. */
final class WorkingSets {
  private static final int LARGEST = 1024;

  /** Of the candidates for a basis, one in so many is among the worst, so that it converges. */
  private static final int WORST_ONE_IN = 8;

  /** The same of a drawn set's new variables. */
  private static final int DRAWN_WORST_ONE_IN = 50;

  /**
   * So much of a drawn set is kept for the variables nearest to their level, which can balance the
   * others.
   */
  private static final double NEAR_SHARE = 0.2;

  private final Variables variables;
  private final int capacity;
  private final boolean[] chosen;
  private int[] previous = {};

  /** Adds variables to the first {@code size} of a set, and returns its new size. */
  @FunctionalInterface
  private interface Filler {
    int fill(int[] set, int size);
  }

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

  /** Takes the worst violators. */
  int[] next(int[] active, Extremes extremes) {
    return next(active, (set, size) -> addWorst(active, extremes, capacity - size, set, size));
  }

  /**
   * Draws most of the violators by lot, for a problem whose rounds are dear. The worst of many rows
   * are much alike, so that moving a few mends them all and the rest stay as they are.
   */
  int[] drawn(int[] active, double[] levels, SplittableRandom random) {
    // A variable's partner may be elsewhere, so the best are taken, violating here or not.
    Extremes any = Extremes.of(levels.length, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
    return next(
        active,
        (set, free) -> {
          int size =
              addWorst(
                  active,
                  any,
                  Math.max(2 * levels.length, (capacity - free) / DRAWN_WORST_ONE_IN),
                  set,
                  free);
          for (int side = 0; side < levels.length; side++) {
            int own = side;
            double level = levels[side];
            int room = (capacity - size) / (levels.length - side);
            int each = (int) (room * (1 - NEAR_SHARE) / 2);
            int end = size + room;
            List<IntToDoubleFunction> violations =
                List.of(i -> variables.riseRate(i) - level, i -> level - variables.fallRate(i));
            for (IntToDoubleFunction violation : violations) {
              size =
                  addBest(
                      active,
                      own,
                      each,
                      0,
                      i -> lot(violation.applyAsDouble(i), random),
                      set,
                      size);
            }
            for (int way = 0; way < 2; way++) {
              IntToDoubleFunction violation = violations.get(way);
              size =
                  addBest(
                      active,
                      own,
                      (end - size) / (2 - way),
                      Double.NEGATIVE_INFINITY,
                      i -> -Math.abs(violation.applyAsDouble(i)),
                      set,
                      size);
            }
          }
          return size;
        });
  }

  private int addBest(
      int[] active,
      int side,
      int most,
      double above,
      IntToDoubleFunction score,
      int[] set,
      int size) {
    TopScores best = new TopScores(most, above);
    for (int i : active) {
      if (!chosen[i] && variables.problem.side(i) == side) {
        best.offer(i, score.applyAsDouble(i));
      }
    }
    return append(best.members(), set, size);
  }

  /**
   * Returns up to so many candidates for a basis: the worst violators, and a draw of the others
   * that favours the worse ones.
   */
  int[] beside(
      int[] basis,
      int[] active,
      Extremes extremes,
      int most,
      double threshold,
      SplittableRandom random) {
    double[] levels =
        IntStream.range(0, variables.problem.sides()).mapToDouble(extremes::middle).toArray();
    for (int i : basis) {
      chosen[i] = true;
      levels[variables.problem.side(i)] = variables.riseRate(i);
    }
    int[] set = new int[most];
    int size = addWorst(active, extremes, most / WORST_ONE_IN, set, 0);
    TopScores others = new TopScores(most - size, 0);
    for (int i : active) {
      double level = levels[variables.problem.side(i)];
      double violation = Math.max(variables.riseRate(i) - level, level - variables.fallRate(i));
      if (violation > threshold && !chosen[i]) {
        others.offer(i, violation * random.nextDouble());
      }
    }
    int[] candidates = Arrays.copyOf(set, append(others.members(), set, size));
    IntStream.concat(Arrays.stream(basis), Arrays.stream(candidates))
        .forEach(i -> chosen[i] = false);
    return candidates;
  }

  /** Gives all violators the same chance, and the others none. */
  private static double lot(double violation, SplittableRandom random) {
    return violation > 0 ? random.nextDouble() : 0;
  }

  private int[] next(int[] active, Filler filler) {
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
    previous = Arrays.copyOf(set, filler.fill(set, size));
    for (int i : previous) {
      chosen[i] = false;
    }
    return previous;
  }

  private int addWorst(int[] active, Extremes extremes, int most, int[] set, int size) {
    int sides = variables.problem.sides();
    int end = size;
    for (int side = 0; side < sides; side++) {
      TopScores risers = new TopScores(most / (2 * sides), extremes.bottoms()[side]);
      TopScores fallers = new TopScores(most / (2 * sides), -extremes.tops()[side]);
      for (int i : active) {
        if (!chosen[i] && variables.problem.side(i) == side) {
          risers.offer(i, variables.riseRate(i));
          fallers.offer(i, -variables.fallRate(i));
        }
      }
      end = append(fallers.members(), set, append(risers.members(), set, end));
    }
    return end;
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
