package org.gramian.kernel;

/**
 * Kernels on sequences and text. A k-mer is a window of k letters; windows overlap, repeats count,
 * and a sequence that is shorter than the window has none. Case matters. Without an {@link
 * Alphabet}, every letter is an ordinary one.
 */
public final class SequenceKernels {
  private SequenceKernels() {}

  /** Returns {@link #spectrum(int, Alphabet)} over any letters. */
  public static Kernel<String> spectrum(int k) {
    return spectrum(k, Alphabet.ANY);
  }

  /**
   * Returns the dot product of the counts of k-mers. A pair takes time linear in its lengths.
   *
   * <p>Source: Leslie, Eskin and Noble, 2002.
   */
  public static Kernel<String> spectrum(int k, Alphabet alphabet) {
    return new KmerSpectrum(k, alphabet);
  }

  /** Returns {@link #substrings(double, Alphabet)} over any letters. */
  public static Kernel<String> substrings(double lambda) {
    return substrings(lambda, Alphabet.ANY);
  }

  /**
   * Returns the sum over all strings s of λ<sup>|s|</sup> times the counts of s in both sequences.
   * A pair takes time linear in its lengths.
   *
   * <p>Source: Vishwanathan and Smola, 2002.
   */
  public static Kernel<String> substrings(double lambda, Alphabet alphabet) {
    return new Substrings(lambda, alphabet);
  }

  /**
   * Returns the kernel in which each k-mer counts for every word over the alphabet that differs
   * from it in at most m places. The alphabet cannot be {@link Alphabet#ANY}.
   *
   * <p>Cost: a pass over both sequences for each choice of up to 2m places to leave out. Source:
   * Leslie, Eskin, Cohen, Weston and Noble, 2004.
   */
  public static Kernel<String> mismatch(int k, int m, Alphabet alphabet) {
    return new Mismatch(k, m, alphabet);
  }

  /** Returns {@link #gapped(int, int, Alphabet)} over any letters. */
  public static Kernel<String> gapped(int l, int k) {
    return gapped(l, k, Alphabet.ANY);
  }

  /**
   * Returns the gapped k-mer kernel: the sum over all pairs of l-mers of the binomial C(l - d, k),
   * where d is the number of places in which they differ.
   *
   * <p>Cost: a pass over both sequences for each of the C(l, k) patterns. Source: Ghandi, Lee,
   * Mohammad-Noori and Beer, 2014.
   */
  public static Kernel<String> gapped(int l, int k, Alphabet alphabet) {
    return gapped(l, k, Integer.MAX_VALUE, alphabet);
  }

  /**
   * Returns the gapped k-mer kernel without the pairs that differ in more than {@code mismatches}
   * places. With fewer than l - k, that is not always a valid kernel.
   */
  public static Kernel<String> gapped(int l, int k, int mismatches, Alphabet alphabet) {
    return new Gapped(l, k, mismatches, alphabet);
  }

  /**
   * Returns the kernel of gkm-SVM: the dot product of the counts of l-mers, as they are estimated
   * from the gapped k-mers, without the pairs that differ in more than d places. LS-GKM's default
   * is {@code gkm(11, 7, 3, false, Alphabet.BOTH_STRANDS).normalized()}.
   *
   * <p>Cost: about the pairs of windows that are within d of each other. Source: Ghandi, Lee,
   * Mohammad-Noori and Beer, 2014; Lee, 2016.
   *
   * @param full whether the estimate takes the full filter, in place of the truncated one
   * @param alphabet DNA, on one strand or on both
   */
  public static Kernel<String> gkm(int l, int k, int d, boolean full, Alphabet alphabet) {
    return new EstimatedWords(l, k, d, full, alphabet);
  }

  /** Returns {@link #subsequence(int, double, Alphabet)} over any letters. */
  public static Kernel<String> subsequence(int n, double lambda) {
    return subsequence(n, lambda, Alphabet.ANY);
  }

  /**
   * Returns the kernel in which each choice of n places adds λ<sup>span</sup> to the word that it
   * spells. A letter outside the alphabet can only be in a gap. A pair takes n |x| |y| steps.
   *
   * <p>Source: Lodhi, Saunders, Shawe-Taylor, Cristianini and Watkins, 2002.
   */
  public static Kernel<String> subsequence(int n, double lambda, Alphabet alphabet) {
    return new Subsequence(n, lambda, alphabet);
  }

  /** Returns {@link #weightedDegree(int, Alphabet)} over any letters. */
  public static Kernel<String> weightedDegree(int d) {
    return weightedDegree(d, Alphabet.ANY);
  }

  /**
   * Returns the sum over k from 1 to d of 2 (d - k + 1) / (d (d + 1)) times the number of places at
   * which both sequences start the same k-mer. Places count from the start of each.
   *
   * <p>Cost: linear in the shorter length. Source: Rätsch and Sonnenburg, 2004.
   */
  public static Kernel<String> weightedDegree(int d, Alphabet alphabet) {
    return new WeightedDegree(d, alphabet);
  }

  /**
   * Returns the product of the two lengths.
   *
   * <p>Cost: 1, once the letters are counted.
   */
  public static Kernel<String> length() {
    return new Length();
  }

  /**
   * Returns the dot product of the counts of runs of 1 to n words. A word is a run of Unicode
   * letters and digits, in lower case.
   *
   * <p>Cost: n times the words of both texts. Source: Joachims, 1998.
   */
  public static Kernel<String> words(int n) {
    return new Words(n);
  }

  /**
   * Returns {@link #words} for text that may lack spaces between its words. Chinese and Japanese
   * count by their runs of one and two characters, and Thai and its like by runs of two and three.
   *
   * <p>Cost: n times the letters of both texts.
   */
  public static Kernel<String> unspacedWords(int n) {
    return new UnspacedWords(n);
  }
}
