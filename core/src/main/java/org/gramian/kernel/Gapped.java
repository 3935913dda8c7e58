package org.gramian.kernel;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ObjDoubleConsumer;
import org.gramian.InputException;
import org.gramian.internal.count.Binomial;
import org.gramian.internal.require.Require;
import org.gramian.internal.sequence.WindowWeights;

/**
 * Counts of each choice of k of a window's l places, with the letters there.
 *
 * @param mismatches pairs of windows that differ in more places are dropped; from l - k on, none
 *     are
 */
record Gapped(int l, int k, int mismatches, Alphabet alphabet) implements Windowed {
  Gapped {
    Require.positive("l", l);
    Require.within("k", k, 1, l);
    Require.notNegative("mismatches", mismatches);
    mismatches = Math.min(mismatches, l - k);
  }

  private boolean dropsPairs() {
    return mismatches < l - k;
  }

  @Override
  public WindowWeights weights() {
    return WindowWeights.gapped(l, k, mismatches);
  }

  @Override
  public Derivation derive() {
    return dropsPairs()
        ? unsound(
            "gapped",
            "dropping pairs with over " + mismatches + " mismatches can make eigenvalues negative")
        : ofFeatures();
  }

  @Override
  public ExplicitMap<String> explicit(List<String> examples, IntFunction<String> names) {
    if (dropsPairs()) {
      throw new InputException(
          "gapped has no feature map with fewer mismatches than l - k. Leave out mismatches.");
    }
    Kmers.requireListable(Binomial.choose(l, k), this);
    return ExplicitMap.named(
        examples,
        (sequence, features) ->
            Kmers.forEach(sequence, l, alphabet, window -> leaveOut(window, 0, l - k, features)));
  }

  /** Adds a word with {@code left} more gaps, in every way from the place {@code first} on. */
  private void leaveOut(int[] word, int first, int left, ObjDoubleConsumer<String> features) {
    if (left == 0) {
      Kmers.add(word, alphabet, features);
      return;
    }
    for (int place = first; place + left <= l; place++) {
      int own = word[place];
      word[place] = Alphabet.BARRIER;
      leaveOut(word, place + 1, left - 1, features);
      word[place] = own;
    }
  }

  @Override
  public String toString() {
    return "gapped(l="
        + l
        + ", k="
        + k
        + (dropsPairs() ? ", mismatches=" + mismatches : "")
        + alphabet.arguments()
        + ")";
  }
}
