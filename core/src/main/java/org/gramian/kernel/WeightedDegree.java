package org.gramian.kernel;

import java.util.List;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;
import org.gramian.internal.explain.Attribution;
import org.gramian.internal.gram.FieldGram;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.PairwiseGram;
import org.gramian.internal.require.Require;

/** Counts the places at which both sequences start the same k-mer, for each k up to d. */
record WeightedDegree(int d, Alphabet alphabet) implements Counted<String>, Placed<String> {
  /** With more features than this in all the examples, pairs are compared directly. */
  private static final double MOST_ENTRIES = 10_000_000;

  WeightedDegree {
    Require.positive("d", d);
    alphabet.requireOneStrand("weighted_degree");
  }

  private double weight(int k) {
    return 2.0 * (d - k + 1) / (d * (d + 1.0));
  }

  @Override
  public double apply(String x, String y) {
    return between(alphabet.encode(x), alphabet.encode(y));
  }

  /**
   * A run of r matching letters ends one k-mer of each length up to r, and their weights add up.
   */
  private double between(int[] x, int[] y) {
    double sum = 0;
    int run = 0;
    for (int place = 0; place < Math.min(x.length, y.length); place++) {
      run = x[place] == y[place] && x[place] != Alphabet.BARRIER ? Math.min(d, run + 1) : 0;
      sum += run * (2.0 * d + 1 - run);
    }
    return sum / (d * (d + 1.0));
  }

  @Override
  public Gram<String> gram(List<String> sequences) {
    if (sequences.stream().mapToDouble(x -> (double) x.length() * Math.min(d, x.length())).sum()
        <= MOST_ENTRIES) {
      return Counted.super.gram(sequences);
    }
    return new FieldGram<>(
        new PairwiseGram<>(this::between, sequences.stream().map(alphabet::encode).toList()),
        alphabet::encode);
  }

  @Override
  public void count(String sequence, Lexicon lexicon, Tally tally) {
    int[] letters = alphabet.encode(sequence);
    for (int start = 0; start < letters.length; start++) {
      int feature = ~start;
      for (int k = 1;
          k <= Math.min(d, letters.length - start) && letters[start + k - 1] != Alphabet.BARRIER;
          k++) {
        feature = lexicon.number(feature, letters[start + k - 1]);
        tally.add(feature, Math.sqrt(weight(k)));
      }
    }
  }

  @Override
  public void name(String sequence, ObjDoubleConsumer<String> features) {
    int[] letters = alphabet.encode(sequence);
    for (int start = 0; start < letters.length; start++) {
      for (int k = 1;
          k <= Math.min(d, letters.length - start) && letters[start + k - 1] != Alphabet.BARRIER;
          k++) {
        features.accept(new String(letters, start, k) + "@" + (start + 1), Math.sqrt(weight(k)));
      }
    }
  }

  @Override
  public Attribution<String> byPlace(List<String> support) {
    return LetterShares.byPrefix(this, support, Optional.of(featureMap(support)));
  }

  @Override
  public String toString() {
    return "weighted_degree(d=" + d + alphabet.arguments() + ")";
  }
}
