package org.gramian.data.internal.language;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Graph;
import org.gramian.data.Arguments;
import org.gramian.data.KernelType;
import org.gramian.data.Parameter;
import org.gramian.data.internal.io.Remarks;
import org.gramian.kernel.GraphKernels;
import org.gramian.kernel.Kernel;

/** The kernels on graphs and molecules. */
final class GraphTypes {
  static final String EDGE_LABELS = "edge_labels";
  private static final String DEGREE_LABELS = "degree_labels";
  private static final Parameter[] REFINING = {
    Parameter.whole("h", 3, 0), Parameter.flag(EDGE_LABELS), Parameter.flag(DEGREE_LABELS)
  };

  /** The one leaf that can take a base kernel. */
  static final KernelType<Graph> WL =
      of("wl", false, given -> wl(GraphKernels.vertexHistogram(), given), REFINING);

  static final List<KernelType<?>> ALL =
      List.of(
          of("vertex_histogram", false, given -> GraphKernels.vertexHistogram()),
          of("edge_histogram", true, given -> GraphKernels.edgeHistogram()),
          of(
              "edge_ends",
              true,
              given -> GraphKernels.edgeEnds(given.flag(EDGE_LABELS)),
              Parameter.flag(EDGE_LABELS)),
          of(
              "shortest_path",
              true,
              given -> GraphKernels.shortestPath(given.flag("ordered")),
              Parameter.flag("ordered")),
          WL,
          of(
              "wl_assignment",
              false,
              given -> GraphKernels.wlAssignment(given.whole("h"), labels(given)),
              REFINING));

  private GraphTypes() {}

  static Kernel<Graph> wl(Kernel<Graph> base, Arguments given) {
    return GraphKernels.wl(base, given.whole("h"), labels(given));
  }

  private static GraphKernels.Labels[] labels(Arguments given) {
    return Arrays.stream(GraphKernels.Labels.values())
        .filter(
            label -> given.flag(label == GraphKernels.Labels.EDGES ? EDGE_LABELS : DEGREE_LABELS))
        .toArray(GraphKernels.Labels[]::new);
  }

  private static BuiltIn<Graph> of(
      String name,
      boolean needsEdges,
      Function<Arguments, Kernel<Graph>> making,
      Parameter... declared) {
    return BuiltIn.of(name, Graph.class, making, declared)
        .checkedBy(
            (given, known, subject) ->
                check(
                    name.equals("edge_histogram") || given.flag(DEGREE_LABELS) ? List.of() : known,
                    needsEdges,
                    subject));
  }

  private static BiConsumer<Graph, Remarks> check(
      List<Graph> labelled, boolean needsEdges, String subject) {
    Set<String> known =
        labelled.stream().flatMap(GraphTypes::nodeLabels).collect(Collectors.toSet());
    return (graph, remarks) -> {
      if (!known.isEmpty() && graph.nodes() > 0 && nodeLabels(graph).noneMatch(known::contains)) {
        remarks.count(
            "Warning: " + subject + " finds none of the model's node labels in ",
            "row",
            ". Check that they are labelled as in training.");
      }
      if ((needsEdges ? graph.edges() : graph.nodes()) == 0) {
        BuiltIn.countFeatureless(subject, needsEdges ? "no edges" : "an empty graph", remarks);
      }
    };
  }

  private static Stream<String> nodeLabels(Graph graph) {
    return IntStream.range(0, graph.nodes()).mapToObj(graph::label);
  }
}
