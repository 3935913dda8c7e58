package org.gramian.internal.sequence;

import java.util.Arrays;

/** Windows of {@code length} letters of {@code bits} bits each, packed into longs. */
record Packing(int length, int bits) {
  static boolean isPossible(int length, int bits) {
    return (long) length * bits < Long.SIZE;
  }

  /** Returns the bits of the letter in one place. */
  long place(int place) {
    return ((1L << bits) - 1) << (place * bits);
  }

  long allPlaces() {
    return (1L << (length * bits)) - 1;
  }

  /** Returns the windows that hold no barrier. An unknown letter is packed as code 0. */
  long[] windows(int[] codes) {
    return pack(codes, false);
  }

  /** Returns, for the same windows, the bits of the places that hold an unknown letter. */
  long[] unknownPlaces(int[] codes) {
    return pack(codes, true);
  }

  private long[] pack(int[] codes, boolean markUnknown) {
    long[] windows = new long[Math.max(0, codes.length - length + 1)];
    long all = allPlaces();
    long window = 0;
    int count = 0;
    int run = 0;
    for (int code : codes) {
      long letter = markUnknown ? (code == LetterCodes.UNKNOWN ? place(0) : 0) : Math.max(0, code);
      window = (window << bits | letter) & all;
      run = code == LetterCodes.BARRIER ? 0 : run + 1;
      if (run >= length) {
        windows[count++] = window;
      }
    }
    return count == windows.length ? windows : Arrays.copyOf(windows, count);
  }

  /** Returns the highest bit of each place. */
  long highBits() {
    return (allPlaces() / place(0)) << (bits - 1);
  }

  /** Returns the number of places that are not zero. Adding carries each into its highest bit. */
  static int nonZeroPlaces(long window, long highBits) {
    long lowBits = ~highBits & (Long.highestOneBit(highBits) - 1);
    return Long.bitCount((((window & lowBits) + lowBits) | window) & highBits);
  }

  /** Sums the weight of each other window's distance from this one. */
  double sumByDistance(long window, long[] others, double[] weights) {
    long highBits = highBits();
    double sum = 0;
    for (long other : others) {
      sum += weights[nonZeroPlaces(window ^ other, highBits)];
    }
    return sum;
  }
}
