package org.gramian.kernel;

import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.tree.Fragments;
import org.gramian.internal.tree.SubsetTrees;

/**
 * Collins and Duffy's kernel: counts of fragments in which each node has all its children or none.
 */
record SubsetTree(double lambda, boolean leaves) implements Fragmented {
  SubsetTree {
    Require.positive("lambda", lambda);
  }

  @Override
  public Fragments fragments() {
    return new SubsetTrees(lambda, leaves);
  }

  @Override
  public String toString() {
    return "subset_tree(lambda=" + Numbers.exact(lambda) + ", leaves=" + leaves + ")";
  }
}
