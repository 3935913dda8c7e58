package org.gramian.internal.sequence;

import com.carrotsearch.hppc.IntArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * Sums a function of the length of the common prefix over all pairs of one suffix from each of two
 * sequences. It takes time and memory linear in their lengths, and lists no substring.
 */
public final class CommonPrefixes {
  // The joined text's codes. 0 is its end, and the letters follow these.
  private static final int BARRIER = 1;

  private CommonPrefixes() {}

  /** Returns the sum, for a weight that is zero at length zero. */
  public static double sum(int[] x, int[] y, IntToDoubleFunction weight) {
    LetterCodes codes = new LetterCodes(List.of(x, y));
    int[] text = new int[x.length + y.length + 2];
    System.arraycopy(codes.of(x), 0, text, 0, x.length);
    text[x.length] = LetterCodes.BARRIER;
    System.arraycopy(codes.of(y), 0, text, x.length + 1, y.length);
    for (int k = 0; k < text.length - 1; k++) {
      text[k] += BARRIER - LetterCodes.BARRIER;
    }
    int[] order = SuffixArray.of(text, codes.count() + 2);
    int[] byStart = sharedWithNext(text, order);
    // In a loop of their own these cache misses overlap.
    int[] inOrder = text;
    for (int k = 0; k < order.length; k++) {
      inOrder[k] = byStart[order[k]];
    }
    return sumOverGroups(order, inOrder, x.length, weight);
  }

  /** Returns for each suffix how much it shares with the next in order, up to any barrier. */
  private static int[] sharedWithNext(int[] text, int[] order) {
    int[] shared = new int[text.length];
    for (int k = 0; k < order.length; k++) {
      shared[order[k]] = order[(k + 1) % order.length];
    }
    // A suffix shares at least one letter less than the suffix that starts a letter earlier.
    int length = 0;
    for (int start = 0; start < text.length; start++) {
      int other = shared[start];
      while (text[start + length] == text[other + length] && text[start + length] > BARRIER) {
        length++;
      }
      shared[start] = length;
      length = Math.max(0, length - 1);
    }
    return shared;
  }

  /**
   * Merges neighbouring suffixes into groups, deepest first, as a walk of the suffix tree would.
   */
  private static double sumOverGroups(
      int[] order, int[] shared, int firstLength, IntToDoubleFunction weight) {
    // For each open group: how many suffixes it has from x and from y, and its depth.
    IntArrayList open = new IntArrayList();
    double sum = 0;
    for (int k = 0; k < order.length; k++) {
      int fromX = order[k] < firstLength ? 1 : 0;
      int fromY = 1 - fromX;
      while (!open.isEmpty() && open.get(open.size() - 1) >= shared[k]) {
        int depth = open.removeLast();
        int openY = open.removeLast();
        int openX = open.removeLast();
        long pairs = (long) openX * fromY + (long) openY * fromX;
        sum += pairs == 0 ? 0 : (double) pairs * weight.applyAsDouble(depth);
        fromX += openX;
        fromY += openY;
      }
      if (shared[k] > 0) {
        open.add(fromX, fromY);
        open.add(shared[k]);
      }
    }
    return sum;
  }
}
