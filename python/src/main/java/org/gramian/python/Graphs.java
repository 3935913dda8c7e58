package org.gramian.python;

import java.util.Arrays;
import org.gramian.Graph;

/** Builds graphs from flat arrays. */
public final class Graphs {
  private Graphs() {}

  /**
   * Makes one graph.
   *
   * @param numbers those of one node after another
   * @param ends two nodes for each edge
   */
  public static Graph of(String[] nodeLabels, double[] numbers, int[] ends, String[] edgeLabels) {
    Graph.Builder builder = Graph.builder().nodes(nodeLabels);
    for (int edge = 0; edge < edgeLabels.length; edge++) {
      builder.edge(ends[2 * edge], ends[2 * edge + 1], edgeLabels[edge]);
    }
    int count = numbers.length / Math.max(1, nodeLabels.length);
    return builder
        .build()
        .withAttributes(node -> Arrays.copyOfRange(numbers, node * count, (node + 1) * count));
  }
}
