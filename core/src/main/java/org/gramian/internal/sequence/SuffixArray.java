package org.gramian.internal.sequence;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gramian.internal.run.Interrupts;

/**
 * Sorts the suffixes of a text in linear time, by induced sorting (Nong, Zhang and Chan's SA-IS).
 */
final class SuffixArray {
  private static final int VACANT = -1;

  /**
   * Each letter, times two, plus one if its suffix is smaller than the next: one cache miss for
   * both.
   */
  private final int[] text;

  private final int[] bucketEnds;
  private final int[] order;

  private SuffixArray(int[] text, int letters) {
    this.text = new int[text.length];
    this.bucketEnds = new int[letters];
    this.order = new int[text.length];
    int smaller = 1;
    this.text[text.length - 1] = smaller;
    for (int i = text.length - 2; i >= 0; i--) {
      smaller = text[i] == text[i + 1] ? smaller : text[i] < text[i + 1] ? 1 : 0;
      this.text[i] = 2 * text[i] + smaller;
    }
    for (int letter : text) {
      bucketEnds[letter]++;
    }
    for (int letter = 1; letter < letters; letter++) {
      bucketEnds[letter] += bucketEnds[letter - 1];
    }
  }

  /** Returns the suffixes' starts in order, for a text of letters that ends in its only 0. */
  static int[] of(int[] text, int letters) {
    return text.length == 1 ? new int[1] : new SuffixArray(text, letters).sort();
  }

  private int[] sort() {
    Interrupts.check();
    int[] valleys = IntStream.range(0, text.length).filter(this::isValley).toArray();
    induce(valleys);
    // The stretches from one valley to the next are now in order, and their ranks make a text of
    // at most half the length. Its suffixes are in the order of the valleys' own.
    int[] ranks = new int[text.length / 2 + 1];
    int rank = -1;
    int previous = VACANT;
    // Without a branch, the cache misses of this loop overlap.
    int count = 0;
    for (int k = 0; k < order.length; k++) {
      int start = order[k];
      order[count] = start;
      count += valleyBit(start);
    }
    for (int k = 0; k < count; k++) {
      rank += previous != VACANT && sameStretch(previous, order[k]) ? 0 : 1;
      ranks[order[k] / 2] = rank;
      previous = order[k];
    }
    int[] reduced = Arrays.stream(valleys).map(start -> ranks[start / 2]).toArray();
    int[] sorted = rank + 1 < reduced.length ? of(reduced, rank + 1) : inverse(reduced);
    Arrays.setAll(sorted, k -> valleys[sorted[k]]);
    induce(sorted);
    return order;
  }

  private static int[] inverse(int[] permutation) {
    int[] inverse = new int[permutation.length];
    for (int k = 0; k < permutation.length; k++) {
      inverse[permutation[k]] = k;
    }
    return inverse;
  }

  private boolean isValley(int start) {
    return valleyBit(start) == 1;
  }

  private int valleyBit(int start) {
    return text[start] & ~text[Math.max(0, start - 1)] & 1;
  }

  private boolean sameStretch(int first, int second) {
    for (int k = 0; text[first + k] == text[second + k]; k++) {
      if (k > 0 && isValley(first + k)) {
        return true;
      }
    }
    return false;
  }

  /** Places the valleys at the ends of their buckets, and from them all the other suffixes. */
  private void induce(int[] valleys) {
    Arrays.fill(order, VACANT);
    int[] next = bucketEnds.clone();
    for (int k = valleys.length - 1; k >= 0; k--) {
      order[--next[text[valleys[k]] >> 1]] = valleys[k];
    }
    Arrays.setAll(next, letter -> letter == 0 ? 0 : bucketEnds[letter - 1]);
    for (int k = 0; k < order.length; k++) {
      int before = order[k] - 1;
      if (before >= 0 && (text[before] & 1) == 0) {
        order[next[text[before] >> 1]++] = before;
      }
    }
    next = bucketEnds.clone();
    for (int k = order.length - 1; k >= 0; k--) {
      int before = order[k] - 1;
      if (before >= 0 && (text[before] & 1) != 0) {
        order[--next[text[before] >> 1]] = before;
      }
    }
  }
}
