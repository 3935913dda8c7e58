package org.gramian.internal.tree;

import org.gramian.internal.count.Lexicon;

/**
 * A kernel that sums some Δ(a, b) over all pairs of one node from each tree, and prints as its
 * call.
 */
public interface Fragments {
  /** Numbers each subtree's group. Δ is zero between different groups. */
  int[] groups(Subtrees tree, Lexicon lexicon);

  /**
   * Writes Δ of one of the row's subtrees with each of the forest's in its group.
   *
   * @param first where that group starts in the forest
   */
  void match(Matching row, int subtree, int first, double[] deltas);

  /** Returns the time of one Δ, in vectorised multiply-adds. */
  double cost();
}
