package org.gramian.internal.graph;

import org.gramian.Graph;

/** The edges of a graph, each once. */
public final class Edges {
  private Edges() {}

  /** Hears of one edge, from its lower node to its higher. */
  @FunctionalInterface
  public interface Visitor {
    void visit(int from, int to, String label);
  }

  public static void forEach(Graph graph, Visitor visitor) {
    for (int node = 0; node < graph.nodes(); node++) {
      for (int k = 0; k < graph.degree(node); k++) {
        if (node < graph.neighbour(node, k)) {
          visitor.visit(node, graph.neighbour(node, k), graph.edgeLabel(node, k));
        }
      }
    }
  }
}
