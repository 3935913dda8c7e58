package org.gramian.internal.sequence;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The packed windows of some sequences, end to end.
 *
 * @param starts where each sequence's begin, and where the last one's end
 */
record WindowSet(Windows all, int[] starts) {
  static WindowSet of(List<Windows> sequences) {
    int[] starts = new int[sequences.size() + 1];
    for (int s = 0; s < sequences.size(); s++) {
      starts[s + 1] = Math.addExact(starts[s], sequences.get(s).size());
    }
    long[] letters = new long[starts[sequences.size()]];
    long[] unknown =
        new long[sequences.stream().anyMatch(own -> own.unknown().length > 0) ? letters.length : 0];
    for (int s = 0; s < sequences.size(); s++) {
      Windows own = sequences.get(s);
      System.arraycopy(own.letters(), 0, letters, starts[s], own.size());
      if (own.unknown().length > 0) {
        System.arraycopy(own.unknown(), 0, unknown, starts[s], own.size());
      }
    }
    return new WindowSet(new Windows(letters, unknown), starts);
  }

  int size() {
    return starts.length - 1;
  }

  int longest() {
    return IntStream.range(0, size()).map(s -> starts[s + 1] - starts[s]).max().orElse(0);
  }
}
