package org.gramian.kernel;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.gramian.Graph;
import org.gramian.internal.explain.Attribution;
import org.gramian.internal.explain.FeatureTable;
import org.gramian.internal.graph.Refinement;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Lazy;

/**
 * Deals the value of a graph kernel out over the nodes, and lists its weights.
 *
 * @param refinement is present under WL
 */
record NodeShares(String part, OfNodes base, Optional<Refinement> refinement, int h) {
  /** A fragment that more of the molecules have than this share tells none from another. */
  private static final double EVERYWHERE = 0.9;

  /** Naming a fragment takes far longer than weighing it, so only the strongest are listed. */
  private static final int MOST_LISTED = 5000;

  private interface Occurrences {
    void accept(String name, int round, int[] nodes);
  }

  /** The features of one fragment, each with the number of molecules that have it. */
  private record Fragment(Supplier<String> name, Map<String, Integer> features) {
    /** Where it has a weight for its first occurrence, its second and so on, this is their mean. */
    double weight(Map<String, Double> weights) {
      return features.entrySet().stream()
              .mapToDouble(one -> one.getValue() * weights.getOrDefault(one.getKey(), 0.0))
              .sum()
          / features.values().stream().mapToInt(Integer::intValue).sum();
    }
  }

  private void locate(Graph graph, Occurrences occurrences) {
    List<Graph> rounds = refinement.map(own -> own.named(graph, h)).orElse(List.of(graph));
    for (int r = 0; r < rounds.size(); r++) {
      int round = r;
      String tag = refinement.isPresent() ? "h" + round + ":" : "";
      base.locate(rounds.get(round), (name, nodes) -> occurrences.accept(tag + name, round, nodes));
    }
  }

  /** Each occurrence gives its nodes equal shares of its weight. */
  Attribution<Graph> over(List<Graph> support) {
    Attribution<Graph> byFeature =
        FeatureTable.attribution(
            part,
            support,
            graph -> {
              Map<String, Double> counts = new LinkedHashMap<>();
              locate(graph, (name, round, nodes) -> counts.merge(name, 1.0, Double::sum));
              return counts;
            },
            (graph, weights) -> {
              double[] shares = new double[graph.nodes()];
              locate(
                  graph,
                  (name, round, nodes) -> {
                    for (int node : nodes) {
                      shares[node] += weights.getOrDefault(name, 0.0) / nodes.length;
                    }
                  });
              return Attribution.byPlace(part, graph::label, shares);
            });
    if (support.stream().allMatch(graph -> graph.atoms().isEmpty())
        || refinement.filter(Refinement::degreeLabels).isPresent()) {
      return byFeature;
    }
    Lazy<List<Fragment>> fragments = new Lazy<>(() -> tellingFragments(support));
    return new Attribution<>(
        true,
        beta -> {
          Attribution.Sum<Graph> sum = byFeature.under().apply(beta);
          return new Attribution.Sum<>(
              sum.shares(), () -> weigh(fragments.get(), sum.weights().get()));
        });
  }

  private List<Fragment> tellingFragments(List<Graph> support) {
    Map<String, Fragment> fragments = new LinkedHashMap<>();
    for (Graph graph : support) {
      Interrupts.check();
      Set<String> seen = new HashSet<>();
      locate(
          graph,
          (name, round, nodes) -> {
            if (seen.add(name)) {
              fragments
                  .computeIfAbsent(
                      base.counted(name),
                      own ->
                          new Fragment(
                              () -> spelt(own, graph, round, nodes), new LinkedHashMap<>()))
                  .features
                  .merge(name, 1, Integer::sum);
            }
          });
    }
    return fragments.values().stream()
        .filter(
            fragment -> Collections.max(fragment.features.values()) <= EVERYWHERE * support.size())
        .toList();
  }

  private String spelt(String name, Graph graph, int round, int[] nodes) {
    return graph.atoms().isEmpty()
        ? name
        : base.smarts(graph, nodes, round, refinement.filter(Refinement::edgeLabels).isPresent())
            .orElse(name);
  }

  private List<Attribution.Share> weigh(
      List<Fragment> fragments, List<Attribution.Share> byFeature) {
    Map<String, Double> weights =
        byFeature.stream()
            .collect(Collectors.toMap(Attribution.Share::feature, Attribution.Share::value));
    Map<String, Attribution.Share> shares = new LinkedHashMap<>();
    fragments.stream()
        .map(fragment -> Map.entry(fragment, fragment.weight(weights)))
        .sorted(Comparator.comparingDouble(one -> -Math.abs(one.getValue())))
        .limit(MOST_LISTED)
        .map(
            one ->
                new Attribution.Share(
                    part,
                    Attribution.NOWHERE,
                    one.getKey().name.get(),
                    one.getValue(),
                    one.getKey().features.size() == 1))
        // The colours of later rounds stand for the same atoms once they span a molecule.
        .forEach(
            share ->
                shares.merge(
                    share.feature(),
                    share,
                    (first, next) ->
                        new Attribution.Share(
                            part,
                            Attribution.NOWHERE,
                            first.feature(),
                            first.value() + next.value(),
                            first.exact() && next.exact())));
    return List.copyOf(shares.values());
  }
}
