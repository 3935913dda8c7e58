package org.gramian.internal.sequence;

import java.util.Arrays;

/**
 * How often each row of a group has each key of one gap pattern. A key's counts are the lanes of
 * eight longs, so that one look-up and eight additions compare a window with all the rows: 32 in
 * wide lanes of 16 bits, or 64 in narrow ones of 8.
 */
final class LaneCounts {
  static final int WIDE_ROWS = 32;

  private static final int WORDS = 8;

  private final long[] totals = new long[WORDS];
  private long[] lanes = {};

  /** The largest count of each key, by which a sum is known to fit its lanes. */
  private char[] peaks = {};

  private int slots;
  private boolean narrow;

  /** Forgets all counts. */
  void reset(int slots, boolean narrow) {
    if (peaks.length < slots) {
      lanes = new long[Math.multiplyExact(slots, WORDS)];
      peaks = new char[slots];
    } else {
      Arrays.fill(lanes, 0, this.slots * WORDS, 0);
      Arrays.fill(peaks, 0, this.slots, (char) 0);
    }
    this.slots = slots;
    this.narrow = narrow;
  }

  private int most() {
    return narrow ? 0xff : 0xffff;
  }

  /** Counts a row's keys until a lane is full, and returns where it stopped. */
  int add(int row, int[] keys, int from, int to) {
    int word = row % WORDS;
    int shift = row / WORDS * (narrow ? Byte.SIZE : Short.SIZE);
    int most = most();
    for (int k = from; k < to; k++) {
      int slot = keys[k];
      if (slot < 0) {
        continue;
      }
      long counts = lanes[slot * WORDS + word];
      int count = (int) (counts >>> shift) & most;
      if (count == most) {
        return k;
      }
      lanes[slot * WORDS + word] = counts + (1L << shift);
      peaks[slot] = (char) Math.max(peaks[slot], count + 1);
    }
    return to;
  }

  /**
   * Adds to the rows' sums, which begin at {@code place}, the weight times their counts of some
   * keys.
   */
  void addMatches(int[] keys, int from, int to, double weight, double[] sums, int place) {
    int bits = narrow ? Byte.SIZE : Short.SIZE;
    int most = most();
    for (int next = from; next < to; ) {
      next = total(keys, next, to);
      for (int shift = 0, first = place; shift < Long.SIZE; shift += bits, first += WORDS) {
        for (int word = 0; word < WORDS; word++) {
          sums[first + word] += weight * ((int) (totals[word] >>> shift) & most);
        }
      }
    }
  }

  /**
   * Sums for as long as no lane can overflow. The sums are local variables so that they stay in
   * registers.
   */
  private int total(int[] keys, int from, int to) {
    long[] all = lanes;
    char[] largest = peaks;
    long a = 0;
    long b = 0;
    long c = 0;
    long d = 0;
    long e = 0;
    long f = 0;
    long g = 0;
    long h = 0;
    int room = most();
    int k = from;
    for (; k < to; k++) {
      room -= largest[keys[k]];
      if (room < 0) {
        break;
      }
      int first = keys[k] * WORDS;
      h += all[first + 7];
      a += all[first];
      b += all[first + 1];
      c += all[first + 2];
      d += all[first + 3];
      e += all[first + 4];
      f += all[first + 5];
      g += all[first + 6];
    }
    totals[0] = a;
    totals[1] = b;
    totals[2] = c;
    totals[3] = d;
    totals[4] = e;
    totals[5] = f;
    totals[6] = g;
    totals[7] = h;
    return k;
  }
}
