package org.gramian.internal.sequence;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;

/**
 * How often each of 32 rows has each key of one gap pattern. A key's counts are 16-bit lanes of
 * eight longs, so that one look-up and eight additions compare a window with all the rows.
 */
final class LaneCounts {
  static final int ROWS = 32;

  /** A lane holds no more, so no more of a row's windows may be counted at a time. */
  static final int MOST = 0xffff;

  private static final int WORDS = ROWS / 4;

  private final LongIntHashMap slotOfKey = new LongIntHashMap(1024, 0.25);
  private final IntArrayList usedSlots = new IntArrayList();
  private final long[] totals = new long[WORDS];
  private long[] lanes = new long[WORDS];
  private boolean direct;
  private int largest;

  /**
   * The length of a table so full that one sweep clears it faster than a list of its slots; else
   * zero.
   */
  private int clearedWhole;

  /** Forgets all counts, and gets ready for about this many of a pattern's keys. */
  void reset(GapPattern pattern, int expected) {
    Arrays.fill(lanes, 0, clearedWhole, 0);
    for (int k = 0; k < usedSlots.size(); k++) {
      Arrays.fill(lanes, usedSlots.get(k) * WORDS, (usedSlots.get(k) + 1) * WORDS, 0);
    }
    usedSlots.elementsCount = 0;
    slotOfKey.clear();
    largest = 0;
    direct = pattern.isDirect();
    clearedWhole = direct && 8.0 * expected > pattern.keys() ? (int) (pattern.keys() * WORDS) : 0;
    if (direct && lanes.length < pattern.keys() * WORDS) {
      lanes = new long[(int) (pattern.keys() * WORDS)];
    }
  }

  void add(int row, long key) {
    int slot = direct ? (int) key : slotOfKey.getOrDefault(key, slotOfKey.size());
    if (!direct && slot == slotOfKey.size()) {
      slotOfKey.put(key, slot);
      if (lanes.length == slot * WORDS) {
        lanes = Arrays.copyOf(lanes, 2 * lanes.length);
      }
    }
    if (clearedWhole == 0) {
      usedSlots.add(slot);
    }
    int shift = 16 * (row % 4);
    long word = lanes[slot * WORDS + row / 4] + (1L << shift);
    lanes[slot * WORDS + row / 4] = word;
    largest = Math.max(largest, (int) (word >>> shift) & MOST);
  }

  /**
   * Adds to each row's sum the weight times its counts of the first {@code count} keys, which may
   * be overwritten.
   */
  void addMatches(long[] keys, int count, double weight, double[] sums) {
    int slots = direct ? count : keepKnown(keys, count);
    int stretch = MOST / Math.max(1, largest);
    for (int from = 0; from < slots; from += stretch) {
      total(keys, from, Math.min(slots, from + stretch));
      for (int word = 0; word < WORDS; word++) {
        long four = totals[word];
        sums[4 * word] += weight * (int) (four & MOST);
        sums[4 * word + 1] += weight * (int) (four >>> 16 & MOST);
        sums[4 * word + 2] += weight * (int) (four >>> 32 & MOST);
        sums[4 * word + 3] += weight * (int) (four >>> 48);
      }
    }
  }

  /** Replaces the keys by the slots of those that any row has, and returns their number. */
  private int keepKnown(long[] keys, int count) {
    int known = 0;
    for (int k = 0; k < count; k++) {
      int slot = slotOfKey.getOrDefault(keys[k], -1);
      if (slot >= 0) {
        keys[known++] = slot;
      }
    }
    return known;
  }

  /** The sums are local variables so that they stay in registers. */
  private void total(long[] slots, int from, int to) {
    long[] all = lanes;
    long a = 0;
    long b = 0;
    long c = 0;
    long d = 0;
    long e = 0;
    long f = 0;
    long g = 0;
    long h = 0;
    for (int k = from; k < to; k++) {
      int first = (int) slots[k] * WORDS;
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
  }
}
