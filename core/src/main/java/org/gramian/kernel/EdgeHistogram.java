package org.gramian.kernel;

import java.util.function.BiConsumer;
import org.gramian.Graph;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;
import org.gramian.internal.graph.Edges;
import org.gramian.internal.text.ShapeNames;

/** Counts of the edges' labels. */
record EdgeHistogram() implements OfNodes {
  @Override
  public void count(Graph graph, Lexicon lexicon, Tally tally) {
    Edges.forEach(graph, (from, to, label) -> tally.add(lexicon.number(label)));
  }

  @Override
  public void locate(Graph graph, BiConsumer<String, int[]> occurrences) {
    Edges.forEach(
        graph,
        (from, to, label) ->
            occurrences.accept("edge" + ShapeNames.edge(label), new int[] {from, to}));
  }

  @Override
  public String toString() {
    return "edge_histogram()";
  }
}
