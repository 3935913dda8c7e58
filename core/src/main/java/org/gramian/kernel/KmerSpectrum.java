package org.gramian.kernel;

import java.util.List;
import java.util.function.ObjDoubleConsumer;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;
import org.gramian.internal.explain.Attribution;
import org.gramian.internal.require.Require;
import org.gramian.internal.sequence.EqualWindows;
import org.gramian.internal.sequence.WindowWeights;

/** Counts of the windows of k letters. */
record KmerSpectrum(int k, Alphabet alphabet) implements Counted<String>, Placed<String> {
  KmerSpectrum {
    Require.positive("k", k);
  }

  /** One pair needs no features. */
  @Override
  public double apply(String x, String y) {
    return EqualWindows.count(alphabet.strands(x).row(), alphabet.encode(y), k);
  }

  @Override
  public void count(String sequence, Lexicon lexicon, Tally tally) {
    int[] letters = alphabet.encode(sequence);
    int[] own = lexicon.windows(letters, k);
    int[] other =
        alphabet.hasBothStrands() ? lexicon.windows(Alphabet.reverseComplement(letters), k) : null;
    for (int start = 0; start < own.length; start++) {
      if (own[start] == Lexicon.NONE) {
        continue;
      }
      int partner = other == null ? Integer.MAX_VALUE : other[own.length - 1 - start];
      tally.add(Math.min(own[start], partner));
      if (partner == own[start]) {
        // A palindrome matches on both strands. A second feature keeps the count whole.
        tally.add(lexicon.number(Alphabet.BARRIER, partner));
      }
    }
  }

  @Override
  public void name(String sequence, ObjDoubleConsumer<String> features) {
    Kmers.forEach(sequence, k, alphabet, window -> Kmers.add(window, alphabet, features));
  }

  @Override
  public Attribution<String> byPlace(List<String> support) {
    return LetterShares.byWindow(this, WindowWeights.gapped(k, k, 0), alphabet, support);
  }

  @Override
  public String toString() {
    return "spectrum(k=" + k + alphabet.arguments() + ")";
  }
}
