package org.gramian.kernel;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.gramian.InputException;
import org.gramian.internal.require.Require;
import org.gramian.internal.sequence.WindowWeights;

/**
 * The dot product of the counts of DNA's l-mers, as they are estimated from its gapped k-mers.
 *
 * @param d pairs of windows that differ in more places are dropped
 */
record EstimatedWords(int l, int k, int d, boolean full, Alphabet alphabet) implements Windowed {
  /** Beyond this, the terms of the filter cancel to less than a double holds. */
  private static final int LONGEST = 20;

  private static final int BASES = 4;

  /** Kernels are values, and ask for their weights at every pair. */
  private static final Map<List<Object>, WindowWeights> KNOWN = new ConcurrentHashMap<>();

  EstimatedWords {
    Require.within("l", l, 1, LONGEST);
    Require.within("k", k, 1, l);
    Require.notNegative("d", d);
    d = Math.min(d, l);
    if (!alphabet.equals(Alphabet.DNA) && !alphabet.hasBothStrands()) {
      throw new InputException("gkm reads DNA. For other letters, use gapped.");
    }
  }

  @Override
  public WindowWeights weights() {
    return KNOWN.computeIfAbsent(
        List.of(l, k, d, full), unused -> WindowWeights.estimated(l, k, d, BASES, !full));
  }

  @Override
  public Derivation derive() {
    return weights().isValid(BASES)
        ? sound("gkm", "its weights have no negative eigenvalue")
        : unsound(
            "gkm", "dropping pairs with over " + d + " mismatches can make eigenvalues negative");
  }

  @Override
  public String toString() {
    return "gkm(l="
        + l
        + ", k="
        + k
        + ", d="
        + d
        + (full ? ", full=true" : "")
        + (alphabet.hasBothStrands() ? ")" : ", strands=1)");
  }
}
