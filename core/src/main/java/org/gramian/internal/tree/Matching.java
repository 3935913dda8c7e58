package org.gramian.internal.tree;

import org.gramian.internal.run.Interrupts;

/**
 * One tree being matched with a forest, from the leaves up. Only pairs in one group are visited.
 */
public final class Matching {
  private static final double[] NONE = {};

  private final Grouped row;
  private final Forest forest;

  /** Each subtree's Δ with the forest's subtrees of its group, for as long as a parent needs it. */
  private final double[][] deltas;

  private Matching(Grouped row, Forest forest) {
    this.row = row;
    this.forest = forest;
    this.deltas = new double[row.tree().size()][];
  }

  /** Adds the kernel's value of the row with each of the forest's trees to that tree's sum. */
  static void addValues(Fragments fragments, Grouped row, Forest forest, double[] sums) {
    new Matching(row, forest).run(fragments, sums);
  }

  private void run(Fragments fragments, double[] sums) {
    int[] lastParent = new int[deltas.length];
    for (int subtree = 0; subtree < deltas.length; subtree++) {
      for (int child : children(subtree)) {
        lastParent[child] = subtree;
      }
    }
    for (int subtree = 0; subtree < deltas.length; subtree++) {
      Interrupts.check();
      int size = forest.size(row.groups()[subtree]);
      deltas[subtree] = size == 0 ? NONE : new double[size];
      if (size > 0) {
        int first = forest.start(row.groups()[subtree]);
        fragments.match(this, subtree, first, deltas[subtree]);
        forest.addOccurrences(first, deltas[subtree], row.tree().counts()[subtree], sums);
      }
      for (int child : children(subtree)) {
        if (lastParent[child] == subtree) {
          deltas[child] = NONE;
        }
      }
    }
  }

  int[] children(int subtree) {
    return row.tree().children()[subtree];
  }

  /** Returns the link from one of the forest's subtrees to its first child. The others follow. */
  int firstLink(int forestSubtree) {
    return forest.linkStarts[forestSubtree];
  }

  /** Returns Δ of one of the row's subtrees and the forest's child at the end of a link. */
  double delta(int subtree, int link) {
    return forest.childGroups[link] == row.groups()[subtree]
        ? deltas[subtree][forest.childPlaces[link]]
        : 0;
  }
}
