package org.gramian.kernel;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import org.gramian.Graph;
import org.gramian.internal.explain.Attribution;
import org.gramian.internal.explain.FeatureTable;
import org.gramian.internal.run.Lazy;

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
    Lazy<FeatureTable> table =
        new Lazy<>(
            () ->
                new FeatureTable(
                    support,
                    graph -> {
                      Map<String, Double> counts = new LinkedHashMap<>();
                      locate.accept(graph, (name, nodes) -> counts.merge(name, 1.0, Double::sum));
                      return counts;
                    }));
    return new Attribution<>(
        true,
        beta -> {
          Lazy<Map<String, Double>> weights = new Lazy<>(() -> table.get().weights(beta));
          return new Attribution.Sum<>(
              graph -> {
                double[] shares = new double[graph.nodes()];
                locate.accept(
                    graph,
                    (name, nodes) -> {
                      for (int node : nodes) {
                        shares[node] += weights.get().getOrDefault(name, 0.0) / nodes.length;
                      }
                    });
                return IntStream.range(0, shares.length)
                    .mapToObj(
                        node -> new Attribution.Share(part, node, graph.label(node), shares[node]))
                    .toList();
              },
              () -> FeatureTable.listed(part, weights.get()));
        });
  }
}
