package org.gramian.kernel;

import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.tree.Fragments;
import org.gramian.internal.tree.PartialTrees;

/**
 * Moschitti's kernel: counts of fragments in which a node may have any subsequence of its children.
 */
record PartialTree(double lambda, double mu) implements Fragmented {
  PartialTree {
    Require.positive("lambda", lambda);
    Require.positive("mu", mu);
  }

  @Override
  public Fragments fragments() {
    return new PartialTrees(lambda, mu);
  }

  @Override
  public String toString() {
    return "partial_tree(lambda=" + Numbers.exact(lambda) + ", mu=" + Numbers.exact(mu) + ")";
  }
}
