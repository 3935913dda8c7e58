package org.gramian.internal.sequence;

/**
 * A sequence's packed windows.
 *
 * @param unknown for each window the places of letters that match nothing; empty if there are none
 */
record Windows(long[] letters, long[] unknown) {
  private static final long[] NONE = {};

  static Windows of(int[] codes, Packing packing) {
    boolean anyUnknown = false;
    for (int code : codes) {
      anyUnknown |= code == LetterCodes.UNKNOWN;
    }
    return new Windows(packing.windows(codes), anyUnknown ? packing.unknownPlaces(codes) : NONE);
  }

  int size() {
    return letters.length;
  }

  boolean canMatch(int window, GapPattern pattern) {
    return unknown.length == 0 || (unknown[window] & pattern.kept()) == 0;
  }
}
