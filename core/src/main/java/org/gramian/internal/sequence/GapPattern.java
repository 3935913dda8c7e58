package org.gramian.internal.sequence;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.internal.count.Binomial;
import org.gramian.internal.run.Interrupts;

/**
 * A choice of the places of a window that are compared, with the weight of a match in them.
 *
 * @param kept the bits of those places
 */
record GapPattern(long kept, double weight) {
  /** A table with a place for every key is used up to this many bits, and a hash map beyond. */
  private static final int MOST_DIRECT_BITS = 14;

  static double count(WindowWeights kernel) {
    double[] weights = kernel.byGaps();
    return IntStream.range(0, weights.length)
        .filter(gaps -> weights[gaps] != 0)
        .mapToDouble(gaps -> Binomial.choose(kernel.length(), gaps))
        .sum();
  }

  static List<GapPattern> all(WindowWeights kernel, Packing packing) {
    List<GapPattern> patterns = new ArrayList<>();
    double[] weights = kernel.byGaps();
    for (int gaps = 0; gaps < weights.length; gaps++) {
      if (weights[gaps] != 0) {
        choose(packing, new GapPattern(0, weights[gaps]), 0, kernel.length() - gaps, patterns);
      }
    }
    return patterns;
  }

  /** Returns every choice of this many places. */
  static List<GapPattern> keeping(int places, Packing packing) {
    List<GapPattern> patterns = new ArrayList<>();
    choose(packing, new GapPattern(0, 1), 0, places, patterns);
    return patterns;
  }

  private static void choose(
      Packing packing, GapPattern begun, int from, int left, List<GapPattern> patterns) {
    if (left == 0) {
      patterns.add(begun);
      return;
    }
    for (int place = from; place + left <= packing.length(); place++) {
      choose(
          packing,
          new GapPattern(begun.kept | packing.place(place), begun.weight),
          place + 1,
          left - 1,
          patterns);
    }
  }

  boolean isDirect() {
    return Long.bitCount(kept) <= MOST_DIRECT_BITS;
  }

  /** Returns the number of different keys. */
  double keys() {
    return Math.scalb(1.0, Long.bitCount(kept));
  }

  /** Writes each window's key: its kept bits, moved together. */
  void keys(long[] windows, int[] keys) {
    Arrays.fill(keys, 0, windows.length, 0);
    int used = 0;
    for (long left = kept; left != 0; ) {
      long run = left & ~(left + Long.lowestOneBit(left));
      addRun(windows, run, Long.numberOfTrailingZeros(run) - used, keys);
      used += Long.bitCount(run);
      left ^= run;
    }
  }

  /** A pass for each run of places is a loop that the JIT compiler vectorises. */
  private static void addRun(long[] windows, long run, int shift, int[] keys) {
    for (int k = 0; k < windows.length; k++) {
      keys[k] |= (int) ((windows[k] & run) >>> shift);
    }
  }

  /** Returns the weight times the number of pairs of windows that match. */
  double between(long[] first, long[] second) {
    Interrupts.check();
    LongIntHashMap counts = new LongIntHashMap();
    for (long window : first) {
      counts.addTo(window & kept, 1);
    }
    long pairs = 0;
    for (long window : second) {
      pairs += counts.get(window & kept);
    }
    return weight * (double) pairs;
  }
}
