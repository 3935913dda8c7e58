package org.gramian.kernel;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.gramian.Graph;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;
import org.gramian.internal.graph.Paths;
import org.gramian.internal.graph.Smarts;

/** Counts of two nodes' labels with the distance between them, over the pairs that a path joins. */
record ShortestPath(boolean ordered) implements Coloured {
  /** One search from each node serves all the colourings. */
  @Override
  public void countEach(Graph graph, List<int[]> colourings, Lexicon lexicon, Tally tally) {
    Paths.forEach(
        graph,
        (from, to, distance) -> {
          for (int[] colours : colourings) {
            int low = Math.min(colours[from], colours[to]);
            int high = Math.max(colours[from], colours[to]);
            tally.add(lexicon.number(low, distance, high));
            if (ordered) {
              tally.add(lexicon.number(high, distance, low));
            }
          }
        });
  }

  @Override
  public void locate(Graph graph, BiConsumer<String, int[]> occurrences) {
    Paths.forEach(
        graph,
        (from, to, distance) -> {
          int[] ends = {from, to};
          occurrences.accept(
              Coloured.pair(graph.label(from), "" + distance, graph.label(to), ordered), ends);
          if (ordered) {
            occurrences.accept(
                Coloured.pair(graph.label(to), "" + distance, graph.label(from), true), ends);
          }
        });
  }

  @Override
  public Optional<String> smarts(Graph molecule, int[] nodes, int round, boolean seesBonds) {
    return Optional.of(Smarts.apart(molecule, nodes, round, seesBonds));
  }

  @Override
  public String toString() {
    return "shortest_path(ordered=" + ordered + ")";
  }
}
