package org.gramian.kernel;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.gramian.Graph;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;
import org.gramian.internal.graph.Edges;
import org.gramian.internal.graph.Smarts;
import org.gramian.internal.text.ShapeNames;

/** Counts of the unordered pairs of labels at the two ends of an edge. */
record EdgeEnds(boolean edgeLabels) implements Coloured {
  @Override
  public void countEach(Graph graph, List<int[]> colourings, Lexicon lexicon, Tally tally) {
    Edges.forEach(
        graph,
        (from, to, label) -> {
          int between = edgeLabels ? lexicon.number(label) : Lexicon.NONE;
          for (int[] colours : colourings) {
            tally.add(
                lexicon.number(
                    Math.min(colours[from], colours[to]),
                    between,
                    Math.max(colours[from], colours[to])));
          }
        });
  }

  @Override
  public void locate(Graph graph, BiConsumer<String, int[]> occurrences) {
    Edges.forEach(
        graph,
        (from, to, label) ->
            occurrences.accept(
                Coloured.pair(
                    graph.label(from),
                    edgeLabels ? ShapeNames.edge(label) : "",
                    graph.label(to),
                    false),
                new int[] {from, to}));
  }

  @Override
  public Optional<String> smarts(Graph molecule, int[] nodes, int round, boolean seesBonds) {
    return Optional.of(Smarts.around(molecule, nodes, round, round == 0 ? edgeLabels : seesBonds));
  }

  @Override
  public String toString() {
    return "edge_ends(edge_labels=" + edgeLabels + ")";
  }
}
