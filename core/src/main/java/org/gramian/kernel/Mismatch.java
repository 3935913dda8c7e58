package org.gramian.kernel;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ObjDoubleConsumer;
import org.gramian.InputException;
import org.gramian.internal.require.Require;
import org.gramian.internal.sequence.WindowWeights;

/** Each window of k letters counts for every word that differs from it in at most m places. */
record Mismatch(int k, int m, Alphabet alphabet) implements Windowed {
  Mismatch {
    Require.positive("k", k);
    Require.within("m", m, 0, k);
    if (alphabet.equals(Alphabet.ANY)) {
      throw new InputException(
          "the mismatch kernel depends on the size of its alphabet. Name one.");
    }
  }

  @Override
  public WindowWeights weights() {
    return WindowWeights.mismatch(k, m, alphabet.letters().length);
  }

  @Override
  public Derivation derive() {
    return ofFeatures();
  }

  @Override
  public ExplicitMap<String> explicit(List<String> examples, IntFunction<String> names) {
    Kmers.requireListable(weights().byDistance()[0], this);
    int[] letters = alphabet.letters();
    return ExplicitMap.named(
        examples,
        (sequence, features) ->
            Kmers.forEach(sequence, k, alphabet, window -> vary(window, 0, m, letters, features)));
  }

  /**
   * Adds a word, and all that differ from it in up to {@code left} places from {@code first} on.
   */
  private void vary(
      int[] word, int first, int left, int[] letters, ObjDoubleConsumer<String> features) {
    Kmers.add(word, alphabet, features);
    for (int place = first; left > 0 && place < k; place++) {
      int own = word[place];
      for (int letter : letters) {
        if (letter != own) {
          word[place] = letter;
          vary(word, place + 1, left - 1, letters, features);
        }
      }
      word[place] = own;
    }
  }

  @Override
  public String toString() {
    return "mismatch(k=" + k + ", m=" + m + alphabet.arguments() + ")";
  }
}
