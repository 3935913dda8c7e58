package org.gramian.kernel;

import java.util.List;
import java.util.function.ObjDoubleConsumer;
import org.gramian.Graph;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;

/** Counts of the nodes' labels. */
record VertexHistogram() implements Coloured {
  @Override
  public void countEach(Graph graph, List<int[]> colourings, Lexicon lexicon, Tally tally) {
    for (int[] colours : colourings) {
      for (int colour : colours) {
        tally.add(colour);
      }
    }
  }

  @Override
  public void name(Graph graph, ObjDoubleConsumer<String> features) {
    for (int node = 0; node < graph.nodes(); node++) {
      features.accept(Coloured.end(graph.label(node)), 1);
    }
  }

  @Override
  public String toString() {
    return "vertex_histogram()";
  }
}
