package org.gramian.internal.tree;

import org.gramian.Tree;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.run.Interrupts;

/** A tree's different subtrees, each with the number of its group. */
record Grouped(Subtrees tree, int[] groups) {
  static Grouped of(Tree tree, Fragments fragments, Lexicon lexicon) {
    Interrupts.check();
    Subtrees subtrees = Subtrees.of(tree, lexicon);
    return new Grouped(subtrees, fragments.groups(subtrees, lexicon));
  }

  /** Returns what orders subtrees by group, and alike in every forest. */
  long key(int subtree) {
    return (long) groups[subtree] << 32 | tree.numbers()[subtree];
  }
}
