package org.gramian.internal.sequence;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;
import org.gramian.internal.run.Interrupts;

/**
 * Counts the pairs of equal windows, one from each of two sequences, in linear time. Karp and
 * Rabin's rolling hash proposes the matches and their letters confirm them. Where hashes collide,
 * or confirming would take more than linear time, {@link CommonPrefixes} counts instead.
 */
public final class EqualWindows {
  private static final long BASE = 0x9E3779B97F4A7C15L;
  private static final int BARRIER = LetterCodes.BARRIER;
  private static final int NONE = -1;

  /** The table of a bucket of this many windows stays in a core's own cache. */
  private static final int BUCKET_SIZE = 1 << 14;

  private static final long COMPARISONS_PER_LETTER = 64;

  private final int[] text;
  private final int width;
  private final int windows;

  /** The weight in the hash of the letter that has just left the window. */
  private final long leaving;

  private EqualWindows(int[] x, int[] y, int width) {
    this.text = Arrays.copyOf(x, x.length + 1 + y.length);
    text[x.length] = BARRIER;
    System.arraycopy(y, 0, text, x.length + 1, y.length);
    this.width = width;
    this.windows = text.length - width + 1;
    long power = 1;
    for (int k = 0; k < width; k++) {
      power *= BASE;
    }
    this.leaving = power;
  }

  /** Returns the count. A window with a negative letter equals none. */
  public static double count(int[] x, int[] y, int width) {
    if (width > Math.min(x.length, y.length)) {
      return 0;
    }
    EqualWindows joined = new EqualWindows(x, y, width);
    int[] earlier = joined.earlierWithSameHash();
    return joined.confirms(earlier)
        ? joined.pairs(earlier, x.length)
        : CommonPrefixes.sum(x, y, length -> length >= width ? 1 : 0);
  }

  /**
   * Returns for each window the last one before it with its hash. The windows are first dealt into
   * buckets, because one table of them all would miss the cache at every step.
   */
  private int[] earlierWithSameHash() {
    int buckets = 1 + windows / BUCKET_SIZE;
    int[] ends = new int[buckets + 1];
    long hash = firstHash();
    for (int start = 0; start < windows; hash = roll(hash, ++start)) {
      ends[bucket(hash, buckets) + 1]++;
    }
    for (int bucket = 1; bucket < buckets; bucket++) {
      ends[bucket] += ends[bucket - 1];
    }
    long[] hashes = new long[windows];
    int[] starts = new int[windows];
    hash = firstHash();
    for (int start = 0; start < windows; hash = roll(hash, ++start)) {
      int place = ends[bucket(hash, buckets)]++;
      hashes[place] = hash;
      starts[place] = start;
    }
    int[] earlier = new int[windows];
    LongIntHashMap latest = new LongIntHashMap(2 * Math.min(windows, BUCKET_SIZE));
    for (int bucket = 0, place = 0; bucket < buckets; bucket++) {
      Interrupts.check();
      latest.clear();
      for (; place < ends[bucket]; place++) {
        // The map answers 0 for a new key.
        earlier[starts[place]] = latest.put(hashes[place], starts[place] + 1) - 1;
      }
    }
    return earlier;
  }

  private long firstHash() {
    long hash = 0;
    for (int k = 0; k < width; k++) {
      hash = hash * BASE + text[k];
    }
    return hash;
  }

  private long roll(long before, int start) {
    return start == windows
        ? before
        : before * BASE + (text[start + width - 1] - leaving * text[start - 1]);
  }

  private static int bucket(long hash, int buckets) {
    long mixed = (hash * BASE) >>> Integer.SIZE;
    return (int) ((mixed * buckets) >>> Integer.SIZE);
  }

  private boolean confirms(int[] earlier) {
    long allowance = COMPARISONS_PER_LETTER * text.length;
    for (int start = 1; start < windows; start++) {
      int other = earlier[start];
      // If the two windows before these are equal, equal hashes leave the last letters no choice.
      if (other == NONE || (other > 0 && earlier[start - 1] == other - 1)) {
        continue;
      }
      allowance -= width;
      if (allowance < 0 || !Arrays.equals(text, start, start + width, text, other, other + width)) {
        return false;
      }
    }
    return true;
  }

  /** Follows the links to earlier equal windows, and overwrites each with their number in x. */
  private long pairs(int[] earlier, int firstLength) {
    int[] inFirst = earlier;
    long pairs = 0;
    int sinceBarrier = 0;
    for (int end = 0; end < text.length; end++) {
      sinceBarrier = text[end] < 0 ? 0 : sinceBarrier + 1;
      if (sinceBarrier >= width) {
        int start = end - width + 1;
        int before = earlier[start] == NONE ? 0 : inFirst[earlier[start]];
        inFirst[start] = start < firstLength ? before + 1 : before;
        pairs += start < firstLength ? 0 : before;
      }
    }
    return pairs;
  }
}
