package org.gramian.kernel;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ObjDoubleConsumer;
import org.gramian.Graph;
import org.gramian.internal.explain.Attribution;
import org.gramian.internal.explain.FeatureTable;

/** A graph kernel that counts features, each of which belongs to some nodes. */
interface OfNodes extends Counted<Graph>, Placed<Graph> {
  /** Hands over each occurrence of a feature under its readable name, with its nodes. */
  void locate(Graph graph, BiConsumer<String, int[]> occurrences);

  @Override
  default void name(Graph graph, ObjDoubleConsumer<String> features) {
    locate(graph, (name, nodes) -> features.accept(name, 1));
  }

  @Override
  default Attribution<Graph> byPlace(List<Graph> support) {
    return byNode(toString(), this::locate, support);
  }

  /** Each occurrence gives its nodes equal shares of its weight. */
  static Attribution<Graph> byNode(
      String part, BiConsumer<Graph, BiConsumer<String, int[]>> locate, List<Graph> support) {
    return FeatureTable.attribution(
        part,
        support,
        graph -> {
          Map<String, Double> counts = new LinkedHashMap<>();
          locate.accept(graph, (name, nodes) -> counts.merge(name, 1.0, Double::sum));
          return counts;
        },
        (graph, weights) -> {
          double[] shares = new double[graph.nodes()];
          locate.accept(
              graph,
              (name, nodes) -> {
                for (int node : nodes) {
                  shares[node] += weights.getOrDefault(name, 0.0) / nodes.length;
                }
              });
          return Attribution.byPlace(part, graph::label, shares);
        });
  }
}
