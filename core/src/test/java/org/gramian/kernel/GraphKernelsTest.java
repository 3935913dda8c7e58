package org.gramian.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.gramian.kernel.GraphKernels.edgeEnds;
import static org.gramian.kernel.GraphKernels.edgeHistogram;
import static org.gramian.kernel.GraphKernels.shortestPath;
import static org.gramian.kernel.GraphKernels.vertexHistogram;
import static org.gramian.kernel.GraphKernels.wl;
import static org.gramian.kernel.GraphKernels.wlAssignment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Graph;
import org.gramian.Structures;
import org.gramian.internal.graph.Edges;
import org.gramian.kernel.GraphKernels.Labels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GraphKernelsTest {
  private static List<Graph> graphs(int seed) {
    Random random = new Random(seed);
    return Stream.generate(() -> Structures.graph(random, 7)).limit(15).toList();
  }

  private static Stream<Integer> nodes(Graph graph) {
    return IntStream.range(0, graph.nodes()).boxed();
  }

  /** Spells each colour out in full, so that nothing is numbered or hashed. */
  private static Graph refined(Graph graph, boolean edgeLabels) {
    return graph.relabelled(
        node ->
            graph.label(node).length()
                + ":"
                + graph.label(node)
                + IntStream.range(0, graph.degree(node))
                    .mapToObj(
                        k ->
                            (edgeLabels ? graph.edgeLabel(node, k) : "")
                                + graph.label(graph.neighbour(node, k)))
                    .sorted()
                    .toList());
  }

  private static ToDoubleBiFunction<Graph, Graph> overRounds(
      ToDoubleBiFunction<Graph, Graph> base, int h, List<Labels> labels) {
    return (x, y) -> {
      List<Graph> pair =
          Stream.of(x, y)
              .map(
                  graph ->
                      labels.contains(Labels.DEGREES)
                          ? graph.relabelled(node -> "" + graph.degree(node))
                          : graph)
              .toList();
      double sum = 0;
      for (int round = 0; round <= h; round++) {
        sum += base.applyAsDouble(pair.get(0), pair.get(1));
        pair = pair.stream().map(graph -> refined(graph, labels.contains(Labels.EDGES))).toList();
      }
      return sum;
    };
  }

  private static ToDoubleBiFunction<Graph, Graph> counting(
      Function<Graph, Stream<Object>> features) {
    return (x, y) ->
        Definition.dot(Definition.counts(features.apply(x)), Definition.counts(features.apply(y)));
  }

  private static Stream<Object> labels(Graph graph) {
    return nodes(graph).map(graph::label);
  }

  private static Stream<Object> edges(Graph graph, boolean ends, boolean edgeLabels) {
    List<Object> features = new ArrayList<>();
    Edges.forEach(
        graph,
        (from, to, label) ->
            features.add(
                List.of(
                    ends ? new TreeSet<>(List.of(graph.label(from), graph.label(to))) : "",
                    edgeLabels ? label : "")));
    return features.stream();
  }

  private static Stream<Object> paths(Graph graph, boolean ordered) {
    int n = graph.nodes();
    int[][] distances = new int[n][n];
    Arrays.stream(distances).forEach(row -> Arrays.fill(row, n));
    Edges.forEach(graph, (from, to, label) -> distances[from][to] = distances[to][from] = 1);
    for (int via = 0; via < n; via++) {
      for (int[] row : distances) {
        for (int to = 0; to < n; to++) {
          row[to] = Math.min(row[to], row[via] + distances[via][to]);
        }
      }
    }
    return nodes(graph)
        .flatMap(
            u ->
                nodes(graph)
                    .filter(v -> distances[u][v] < n && (ordered ? !u.equals(v) : u < v))
                    .map(
                        v -> {
                          List<String> ends = List.of(graph.label(u), graph.label(v));
                          return List.of(ordered ? ends : new TreeSet<>(ends), distances[u][v]);
                        }));
  }

  private static Map<Kernel<Graph>, ToDoubleBiFunction<Graph, Graph>> bases() {
    return Map.of(
        vertexHistogram(), counting(GraphKernelsTest::labels),
        edgeHistogram(), counting(graph -> edges(graph, false, true)),
        edgeEnds(false), counting(graph -> edges(graph, true, false)),
        edgeEnds(true), counting(graph -> edges(graph, true, true)),
        shortestPath(false), counting(graph -> paths(graph, false)),
        shortestPath(true), counting(graph -> paths(graph, true)));
  }

  static Stream<List<Labels>> colourings() {
    return Stream.of(List.of(), List.of(Labels.EDGES), List.of(Labels.DEGREES, Labels.EDGES));
  }

  @Test
  void workedValues() {
    Graph path = Structures.drawn("AAB", "01 12");
    Graph triangle = Structures.drawn("AAB", "01 12 20 02");
    assertThat(
            Stream.of(
                    vertexHistogram(),
                    wl(1),
                    wl(edgeEnds(false), 1),
                    shortestPath(true),
                    shortestPath(false),
                    wlAssignment(1))
                .map(
                    kernel ->
                        List.of(
                            (int) kernel.apply(path, path),
                            (int) kernel.apply(path, triangle),
                            (int) kernel.apply(triangle, triangle))))
        .containsExactly(
            List.of(5, 5, 5),
            List.of(8, 7, 10),
            List.of(4, 3, 10),
            List.of(8, 8, 12),
            List.of(3, 3, 5),
            List.of(6, 4, 6));
    assertThat(wl(1).normalized().apply(Graph.builder().build(), path)).isZero();
  }

  @Test
  void theBaseKernelsCountTheirFeatures() {
    bases()
        .forEach(
            (kernel, definition) -> Definition.verifyWithFeatures(kernel, definition, graphs(1)));
  }

  @ParameterizedTest
  @MethodSource("colourings")
  void theFastAndTheGenericPathBothSumOverTheRounds(List<Labels> labels) {
    Labels[] options = labels.toArray(Labels[]::new);
    bases()
        .forEach(
            (base, definition) -> {
              Definition.verifyWithFeatures(
                  wl(base, 2, options), overRounds(definition, 2, labels), graphs(2));
              Kernel<Graph> hidden = (x, y) -> base.apply(y, x);
              assertThat(GramMatrix.against(wl(hidden, 3, options), graphs(3)).values(graphs(4)))
                  .isDeepEqualTo(
                      GramMatrix.against(wl(base, 3, options), graphs(3)).values(graphs(4)));
            });
  }

  @ParameterizedTest
  @MethodSource("colourings")
  void theAssignmentSumsTheLesserCounts(List<Labels> labels) {
    ToDoubleBiFunction<Graph, Graph> shared =
        (x, y) ->
            Definition.counts(labels(x)).entrySet().stream()
                .mapToDouble(
                    count ->
                        Math.min(
                            count.getValue(),
                            Definition.counts(labels(y)).getOrDefault(count.getKey(), 0.0)))
                .sum();
    Definition.verifyWithFeatures(
        wlAssignment(3, labels.toArray(Labels[]::new)), overRounds(shared, 3, labels), graphs(5));
  }

  @Test
  void anyKernelCanBeTheBase() {
    Kernel<Graph> combined = vertexHistogram().normalized().plus(edgeEnds(true).times(0.5));
    Definition.verifyWithFeatures(wl(combined, 2), overRounds(combined, 2, List.of()), graphs(6));
    Kernel<Graph> nested =
        wl(shortestPath(false), 1).gaussian(0.1).times(vertexHistogram().tanimoto());
    Definition.verify(wl(nested, 1), overRounds(nested, 1, List.of()), graphs(7));
  }

  @Test
  void renumberingTheNodesChangesNothing() {
    Random random = new Random(8);
    List<Graph> graphs = graphs(8);
    List<Graph> renumbered =
        graphs.stream().map(graph -> Structures.renumbered(random, graph)).toList();
    for (Kernel<Graph> base : bases().keySet()) {
      Kernel<Graph> kernel = wl(base, 3, Labels.EDGES).plus(wlAssignment(2));
      assertThat(GramMatrix.against(kernel, renumbered).values(graphs))
          .isDeepEqualTo(GramMatrix.against(kernel, graphs).values(graphs));
    }
  }

  @Test
  void labelsWithEqualHashCodesStayApart() {
    assertThat(
            wl(2).apply(Graph.builder().nodes("Aa").build(), Graph.builder().nodes("BB").build()))
        .isZero();
  }

  @Test
  void featuresAreNamedByTheTreesThatTheyUnfoldTo() {
    Graph acetaldehyde = Structures.drawn("CCO", "01- 12=");
    assertThat(wl(1, Labels.EDGES).featureMap(List.of()).features(acetaldehyde))
        .containsExactly(
            entry("h0:C", 2.0),
            entry("h0:O", 1.0),
            entry("h1:C(-C)", 1.0),
            entry("h1:C(-C,=O)", 1.0),
            entry("h1:O(=C)", 1.0));
    assertThat(wl(30).featureMap(List.of()).features(acetaldehyde).keySet())
        .hasSize(92)
        .allMatch(name -> name.length() < 220);
  }

  @Test
  void theBuilderRefusesWhatIsNoSimpleGraph() {
    assertThatThrownBy(() -> Structures.drawn("AB", "00"))
        .hasMessageContaining("no edge from node 0 to node 0");
    assertThatThrownBy(() -> Structures.drawn("AB", "02")).hasMessageContaining("2 nodes");
    assertThatThrownBy(() -> Structures.drawn("AB", "01- 10=")).hasMessageContaining("given twice");
  }
}
