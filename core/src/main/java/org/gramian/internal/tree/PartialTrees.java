package org.gramian.internal.tree;

import org.gramian.internal.count.Lexicon;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.text.Numbers;

/**
 * Δ = μ (λ² + S) between nodes with the same label. S sums over all pairs of equally long
 * subsequences of their children the product of the children's Δ, times λ for each child skipped.
 */
public record PartialTrees(double lambda, double mu) implements Fragments {
  /** Two nodes with more pairs of children take long enough to be worth stopping. */
  private static final int MOST_UNCHECKED_PAIRS = 10_000;

  @Override
  public int[] groups(Subtrees tree, Lexicon lexicon) {
    return tree.labels();
  }

  @Override
  public void match(Matching row, int subtree, int first, double[] deltas) {
    int[] children = row.children(subtree);
    double[] open = new double[8];
    for (int k = 0; k < deltas.length; k++) {
      int link = row.firstLink(first + k);
      int count = row.firstLink(first + k + 1) - link;
      if (count > open.length) {
        open = new double[2 * count];
      }
      deltas[k] = mu * (lambda * lambda + subsequences(row, children, link, count, open));
    }
  }

  /**
   * Returns S, in one pass over the pairs of children.
   *
   * @param open is room for the subsequences that end at or before each of the other's children,
   *     decayed by the children skipped since
   */
  private double subsequences(Matching row, int[] children, int link, int count, double[] open) {
    double sum = 0;
    for (int i = 0; i < children.length; i++) {
      if ((long) children.length * count > MOST_UNCHECKED_PAIRS) {
        Interrupts.check();
      }
      double before = 0;
      double withThisChild = 0;
      for (int j = 0; j < count; j++) {
        double endingHere = row.delta(children[i], link + j) * (1 + before);
        sum += endingHere;
        before = i == 0 ? 0 : open[j];
        withThisChild = lambda * withThisChild + endingHere;
        open[j] = lambda * before + withThisChild;
      }
    }
    return sum;
  }

  @Override
  public double cost() {
    return 500;
  }

  @Override
  public String toString() {
    return "partial_tree(lambda=" + Numbers.exact(lambda) + ", mu=" + Numbers.exact(mu) + ")";
  }
}
