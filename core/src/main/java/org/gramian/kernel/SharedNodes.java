package org.gramian.kernel;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Graph;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;
import org.gramian.internal.graph.Smarts;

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
  public void locate(Graph graph, BiConsumer<String, int[]> occurrences) {
    IntStream.range(0, graph.nodes())
        .boxed()
        .collect(Collectors.groupingBy(graph::label, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (label, members) -> {
              int[] nodes = members.stream().mapToInt(Integer::intValue).toArray();
              for (int count = 1; count <= nodes.length; count++) {
                occurrences.accept(Coloured.end(label) + ">=" + count, nodes);
              }
            });
  }

  @Override
  public String counted(String feature) {
    return feature.substring(0, feature.lastIndexOf(">="));
  }

  @Override
  public Optional<String> smarts(Graph molecule, int[] nodes, int round, boolean seesBonds) {
    return Optional.of(Smarts.around(molecule, new int[] {nodes[0]}, round, seesBonds));
  }

  @Override
  public String toString() {
    return "histogram intersection";
  }
}
