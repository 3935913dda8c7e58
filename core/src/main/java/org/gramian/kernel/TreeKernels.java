package org.gramian.kernel;

import org.gramian.Tree;
import org.gramian.internal.require.Require;
import org.gramian.internal.tree.PartialTrees;
import org.gramian.internal.tree.SubsetTrees;

/**
 * Kernels on trees. Each is the sum of some Δ(a, b) over all pairs of one node from each tree. Only
 * pairs that can match are visited, and a subtree that is repeated is visited once.
 */
public final class TreeKernels {
  private TreeKernels() {}

  /**
   * Returns the kernel with Δ = λ<sup>n</sup> if the whole subtrees are identical and have n ≥ 1
   * nodes that are not leaves.
   *
   * <p>Cost: linear in the nodes of both trees. Source: Vishwanathan and Smola, 2002.
   */
  public static Kernel<Tree> subtree(double lambda) {
    return new Subtree(lambda);
  }

  /**
   * Returns the kernel with Δ = λ Π (1 + Δ of the children in each place), for nodes that are not
   * leaves and agree in their own labels and their children's.
   *
   * <p>Cost: the pairs of nodes that agree, at worst all pairs. Source: Collins and Duffy, 2001.
   *
   * @param leaves whether each pair of equal leaves adds λ as well
   */
  public static Kernel<Tree> subsetTree(double lambda, boolean leaves) {
    return new Fragmented(new SubsetTrees(Require.positive("lambda", lambda), leaves));
  }

  /**
   * Returns the kernel with Δ = μ (λ² + S) for nodes with equal labels. S sums, over all pairs of
   * equally long subsequences of their children, the product of the children's Δ times λ for each
   * child that is skipped.
   *
   * <p>Cost: for each pair of nodes with equal labels, the product of their numbers of children.
   * Source: Moschitti, 2006.
   */
  public static Kernel<Tree> partialTree(double lambda, double mu) {
    return new Fragmented(
        new PartialTrees(Require.positive("lambda", lambda), Require.positive("mu", mu)));
  }
}
