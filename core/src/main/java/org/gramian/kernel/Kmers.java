package org.gramian.kernel;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import org.gramian.InputException;

/** The windows of a sequence as named features. */
final class Kmers {
  private static final double MOST_PER_WINDOW = 1_000_000;

  private Kmers() {}

  /** Hands over each window that holds only the alphabet's letters. */
  static void forEach(String sequence, int length, Alphabet alphabet, Consumer<int[]> window) {
    int[] letters = alphabet.encode(sequence);
    int run = 0;
    for (int end = 1; end <= letters.length; end++) {
      run = letters[end - 1] == Alphabet.BARRIER ? 0 : run + 1;
      if (run >= length) {
        window.accept(Arrays.copyOfRange(letters, end - length, end));
      }
    }
  }

  /**
   * Adds a word, in which a barrier is a gap. On both strands it shares a feature with its reverse
   * complement, and one that is its own counts twice in the kernel.
   */
  static void add(int[] word, Alphabet alphabet, ObjDoubleConsumer<String> features) {
    int[] other = alphabet.hasBothStrands() ? Alphabet.reverseComplement(word) : word;
    int order = Arrays.compare(word, other);
    features.accept(
        spelled(order <= 0 ? word : other),
        alphabet.hasBothStrands() && order == 0 ? Math.sqrt(2) : 1);
  }

  /** Writes a gap as a dot, and so a dot or a backslash with a backslash before it. */
  static String spelled(int[] word) {
    StringBuilder text = new StringBuilder();
    for (int letter : word) {
      text.append(letter == '.' || letter == '\\' ? "\\" : "")
          .appendCodePoint(letter == Alphabet.BARRIER ? '.' : letter);
    }
    return text.toString();
  }

  static void requireListable(double perWindow, Kernel<String> kernel) {
    if (perWindow > MOST_PER_WINDOW) {
      throw new InputException(
          kernel
              + " has too many features to list: over a million for each window. Use shorter windows.");
    }
  }
}
