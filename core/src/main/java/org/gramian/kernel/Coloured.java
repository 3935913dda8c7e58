package org.gramian.kernel;

import java.util.List;
import org.gramian.Graph;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;
import org.gramian.internal.graph.Refinement;
import org.gramian.internal.text.ShapeNames;

/** A graph kernel that counts features of the nodes' colours, and so has a fast path under WL. */
interface Coloured extends OfNodes {
  /** Counts the features under each colouring. No colour occurs in two of them. */
  void countEach(Graph graph, List<int[]> colourings, Lexicon lexicon, Tally tally);

  @Override
  default void count(Graph graph, Lexicon lexicon, Tally tally) {
    countEach(graph, new Refinement(false, false).rounds(graph, 0, lexicon), lexicon, tally);
  }

  /** Names a pair of labels with something between them. */
  static String pair(String first, String between, String second, boolean ordered) {
    boolean inOrder = ordered || first.compareTo(second) <= 0;
    return end(inOrder ? first : second)
        + "~"
        + between
        + (between.isEmpty() ? "" : "~")
        + end(inOrder ? second : first);
  }

  /** Returns a label, or the name of a colour, as it stands in a feature's name. */
  static String end(String label) {
    return label.isEmpty() || label.equals("_") || label.contains("~") || label.startsWith("\"")
        ? ShapeNames.label(label)
        : label;
  }
}
