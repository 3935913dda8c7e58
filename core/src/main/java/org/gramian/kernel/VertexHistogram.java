package org.gramian.kernel;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.gramian.Graph;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;
import org.gramian.internal.graph.Smarts;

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
  public void locate(Graph graph, BiConsumer<String, int[]> occurrences) {
    for (int node = 0; node < graph.nodes(); node++) {
      occurrences.accept(Coloured.end(graph.label(node)), new int[] {node});
    }
  }

  @Override
  public Optional<String> smarts(Graph molecule, int[] nodes, int round, boolean seesBonds) {
    return Optional.of(Smarts.around(molecule, nodes, round, seesBonds));
  }

  @Override
  public String toString() {
    return "vertex_histogram()";
  }
}
