package org.gramian.internal.tree;

import java.util.Arrays;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.text.Numbers;

/** Δ = λ Π (1 + Δ of the children in each place), between nodes with the same production. */
public record SubsetTrees(double lambda, boolean leaves) implements Fragments {
  @Override
  public int[] groups(Subtrees tree, Lexicon lexicon) {
    return tree.productions(lexicon);
  }

  @Override
  public void match(Matching row, int subtree, int first, double[] deltas) {
    int[] children = row.children(subtree);
    Arrays.fill(deltas, children.length > 0 || leaves ? lambda : 0);
    for (int place = 0; place < children.length; place++) {
      int child = children[place];
      // Leaves may count in the sum, but never in their parents' product.
      if (row.children(child).length > 0) {
        for (int k = 0; k < deltas.length; k++) {
          deltas[k] *= 1 + row.delta(child, row.firstLink(first + k) + place);
        }
      }
    }
  }

  @Override
  public double cost() {
    return 200;
  }

  @Override
  public String toString() {
    return "subset_tree(lambda=" + Numbers.exact(lambda) + ", leaves=" + leaves + ")";
  }
}
