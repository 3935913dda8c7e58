package org.gramian.internal.graph;

import java.util.Arrays;
import java.util.function.Function;
import org.gramian.Graph;
import org.gramian.Vector;
import org.gramian.internal.run.Interrupts;

/**
 * Describes how a graph's attributes are distributed over its nodes, in each round of spreading.
 * The Manhattan distance of two descriptions is then a sum of Wasserstein distances.
 */
public record Quantiles(int rounds) implements Function<Graph, Vector> {
  private static final int COUNT = 16;

  @Override
  public Vector apply(Graph graph) {
    double[] quantiles = new double[graph.attributes() * (rounds + 1) * COUNT];
    int next = 0;
    for (int k = 0; k < graph.attributes(); k++) {
      Interrupts.check();
      double[] values = new double[graph.nodes()];
      for (int node = 0; node < values.length; node++) {
        values[node] = Double.isNaN(graph.attribute(node, k)) ? 0 : graph.attribute(node, k);
      }
      for (int round = 0; round <= rounds; round++) {
        double[] sorted = values;
        values = spread(graph, values);
        Arrays.sort(sorted);
        for (int q = 0; q < COUNT; q++) {
          quantiles[next++] = sorted[(int) ((2L * q + 1) * sorted.length / (2 * COUNT))] / COUNT;
        }
      }
    }
    return Vector.of(quantiles);
  }

  /** Moves each value halfway to the mean of its neighbours'. */
  private static double[] spread(Graph graph, double[] values) {
    double[] moved = values.clone();
    for (int node = 0; node < moved.length; node++) {
      int degree = graph.degree(node);
      for (int k = 0; k < degree; k++) {
        moved[node] += (values[graph.neighbour(node, k)] - values[node]) / (2 * degree);
      }
    }
    return moved;
  }
}
