package org.gramian.kernel;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import org.gramian.Graph;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;

/**
 * The sum over the labels of the lesser of the two counts. That is a dot product, with a feature
 * for having at least t nodes of a label.
 */
record SharedNodes() implements Coloured {
  @Override
  public void countEach(Graph graph, List<int[]> colourings, Lexicon lexicon, Tally tally) {
    for (int[] colours : colourings) {
      int[] sorted = colours.clone();
      Arrays.sort(sorted);
      int earlier = 0;
      for (int k = 0; k < sorted.length; k++) {
        earlier = k > 0 && sorted[k] == sorted[k - 1] ? earlier + 1 : 0;
        tally.add(earlier == 0 ? sorted[k] : lexicon.number(sorted[k], ~earlier));
      }
    }
  }

  @Override
  public void name(Graph graph, ObjDoubleConsumer<String> features) {
    Map<String, Integer> counts = new HashMap<>();
    for (int node = 0; node < graph.nodes(); node++) {
      features.accept(
          Coloured.end(graph.label(node)) + ">=" + counts.merge(graph.label(node), 1, Integer::sum),
          1);
    }
  }

  @Override
  public String toString() {
    return "histogram intersection";
  }
}
