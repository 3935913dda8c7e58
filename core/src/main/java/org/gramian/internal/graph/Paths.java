package org.gramian.internal.graph;

import java.util.Arrays;
import org.gramian.Graph;
import org.gramian.internal.run.Interrupts;

/** Shortest paths, by a breadth-first search from each node. */
public final class Paths {
  private Paths() {}

  /** Hears of two nodes and the number of edges between them. */
  @FunctionalInterface
  public interface Visitor {
    void visit(int from, int to, int distance);
  }

  /** Visits each pair of different nodes that a path joins, once. */
  public static void forEach(Graph graph, Visitor visitor) {
    int[] queue = new int[graph.nodes()];
    int[] distances = new int[graph.nodes()];
    int[] reachedFrom = new int[graph.nodes()];
    Arrays.fill(reachedFrom, -1);
    for (int source = 0; source < queue.length; source++) {
      Interrupts.check();
      queue[0] = source;
      distances[source] = 0;
      reachedFrom[source] = source;
      for (int head = 0, tail = 1; head < tail; head++) {
        int node = queue[head];
        if (node > source) {
          visitor.visit(source, node, distances[node]);
        }
        for (int k = 0; k < graph.degree(node); k++) {
          int next = graph.neighbour(node, k);
          if (reachedFrom[next] != source) {
            reachedFrom[next] = source;
            distances[next] = distances[node] + 1;
            queue[tail++] = next;
          }
        }
      }
    }
  }
}
