package org.gramian.internal.sequence;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.Arrays;
import java.util.List;

/** Numbers the letters that some sequences use from 0, so that they pack into few bits. */
final class LetterCodes {
  static final int BARRIER = -1;

  /** The code of a letter that none of the sequences had. */
  static final int UNKNOWN = -2;

  private final int[] ascii = new int[128];
  private final IntIntHashMap others = new IntIntHashMap();
  private int count;

  LetterCodes(List<int[]> sequences) {
    Arrays.fill(ascii, UNKNOWN);
    for (int[] sequence : sequences) {
      for (int letter : sequence) {
        if (code(letter) != UNKNOWN) {
          continue;
        }
        if (letter < ascii.length) {
          ascii[letter] = count++;
        } else {
          others.put(letter, count++);
        }
      }
    }
  }

  private int code(int letter) {
    return letter < 0
        ? BARRIER
        : letter < ascii.length ? ascii[letter] : others.getOrDefault(letter, UNKNOWN);
  }

  int count() {
    return count;
  }

  /** Returns the bits that a code takes. */
  int bits() {
    return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, count - 1));
  }

  int[] of(int[] sequence) {
    int[] codes = new int[sequence.length];
    for (int k = 0; k < codes.length; k++) {
      codes[k] = code(sequence[k]);
    }
    return codes;
  }
}
