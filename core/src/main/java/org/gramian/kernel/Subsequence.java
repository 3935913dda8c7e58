package org.gramian.kernel;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ObjDoubleConsumer;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;
import org.gramian.internal.explain.Attribution;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.PairwiseGram;
import org.gramian.internal.require.Require;
import org.gramian.internal.sequence.Subsequences;
import org.gramian.internal.text.Numbers;

/** Each choice of n places adds λ to the power of its span to the word that it spells. */
record Subsequence(int n, double lambda, Alphabet alphabet)
    implements Counted<String>, Placed<String> {
  /** Beyond this many words, or this many in all the examples, pairs are compared directly. */
  private static final double MOST_WORDS = 20_000;

  private static final double MOST_ENTRIES = 30_000_000;

  /** Listing a word costs about as much as this many steps of comparing a pair. */
  private static final double WORD_COST = 30;

  Subsequence {
    Require.positive("n", n);
    Require.positive("lambda", lambda);
    alphabet.requireOneStrand("subsequence");
  }

  @Override
  public double apply(String x, String y) {
    return new Subsequences(n, lambda).between(alphabet.encode(x), alphabet.encode(y));
  }

  @Override
  public Gram<String> gram(List<String> sequences) {
    double words = StrictMath.pow(letters(sequences), n);
    double length = sequences.stream().mapToDouble(String::length).sum();
    boolean listed =
        words <= MOST_WORDS
            && words * sequences.size() <= MOST_ENTRIES
            && WORD_COST * words <= letters(sequences) * length * n;
    return listed ? Counted.super.gram(sequences) : new PairwiseGram<>(this, sequences);
  }

  private double letters(List<String> sequences) {
    BitSet letters = new BitSet();
    sequences.forEach(
        sequence -> sequence.codePoints().filter(alphabet::contains).forEach(letters::set));
    return letters.cardinality();
  }

  @Override
  public void count(String sequence, Lexicon lexicon, Tally tally) {
    new Subsequences(n, lambda)
        .words(alphabet.encode(sequence), Lexicon.NONE, lexicon::number)
        .forEach(tally::add);
  }

  @Override
  public ExplicitMap<String> explicit(List<String> sequences, IntFunction<String> names) {
    Kmers.requireListable(StrictMath.pow(letters(sequences), n), this);
    return Counted.super.explicit(sequences, names);
  }

  @Override
  public void name(String sequence, ObjDoubleConsumer<String> features) {
    new Subsequences(n, lambda)
        .words(alphabet.encode(sequence), "", (word, letter) -> word + Character.toString(letter))
        .forEach(features::accept);
  }

  @Override
  public Attribution<String> byPlace(List<String> support) {
    return LetterShares.byPrefix(
        this,
        support,
        StrictMath.pow(letters(support), n) <= MOST_WORDS
            ? Optional.of(featureMap(support))
            : Optional.empty());
  }

  @Override
  public String toString() {
    return "subsequence(n=" + n + ", lambda=" + Numbers.exact(lambda) + alphabet.arguments() + ")";
  }
}
