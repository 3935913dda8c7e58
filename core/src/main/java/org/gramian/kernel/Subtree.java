package org.gramian.kernel;

import java.util.Arrays;
import java.util.function.ObjDoubleConsumer;
import org.gramian.Tree;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.ShapeNames;
import org.gramian.internal.tree.Subtrees;

/** Counts of whole subtrees, each weighted by λ for every node of it that is not a leaf. */
record Subtree(double lambda) implements Counted<Tree> {
  Subtree {
    Require.positive("lambda", lambda);
  }

  @Override
  public void count(Tree tree, Lexicon lexicon, Tally tally) {
    Subtrees subtrees = Subtrees.of(tree, lexicon);
    int[] inner = subtrees.innerNodes();
    for (int subtree = 0; subtree < inner.length; subtree++) {
      if (inner[subtree] > 0) {
        tally.add(subtrees.numbers()[subtree], subtrees.counts()[subtree] * weight(inner[subtree]));
      }
    }
  }

  private double weight(int innerNodes) {
    return StrictMath.pow(lambda, innerNodes / 2.0);
  }

  @Override
  public void name(Tree tree, ObjDoubleConsumer<String> features) {
    Subtrees subtrees = Subtrees.of(tree, new Lexicon());
    int[] inner = subtrees.innerNodes();
    String[] names = new String[inner.length];
    for (int subtree = 0; subtree < inner.length; subtree++) {
      String label = ShapeNames.label(subtrees.roots().get(subtree));
      names[subtree] =
          inner[subtree] == 0
              ? label
              : ShapeNames.joined(
                  label,
                  Arrays.stream(subtrees.children()[subtree]).mapToObj(child -> names[child]));
      if (inner[subtree] > 0) {
        features.accept(names[subtree], subtrees.counts()[subtree] * weight(inner[subtree]));
      }
    }
  }

  @Override
  public String toString() {
    return "subtree(lambda=" + Numbers.exact(lambda) + ")";
  }
}
