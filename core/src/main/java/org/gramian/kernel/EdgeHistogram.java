package org.gramian.kernel;

import java.util.function.ObjDoubleConsumer;
import org.gramian.Graph;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;
import org.gramian.internal.graph.Edges;
import org.gramian.internal.text.ShapeNames;

/** Counts of the edges' labels. */
record EdgeHistogram() implements Counted<Graph> {
  @Override
  public void count(Graph graph, Lexicon lexicon, Tally tally) {
    Edges.forEach(graph, (from, to, label) -> tally.add(lexicon.number(label)));
  }

  @Override
  public void name(Graph graph, ObjDoubleConsumer<String> features) {
    Edges.forEach(graph, (from, to, label) -> features.accept("edge" + ShapeNames.edge(label), 1));
  }

  @Override
  public String toString() {
    return "edge_histogram()";
  }
}
