package org.gramian.data.internal.language;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Graph;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.io.Remarks;
import org.gramian.kernel.GraphKernels;
import org.gramian.kernel.Kernel;

/** The kernels on graphs and molecules. */
enum GraphLeaf implements Leaf<Graph> {
  VERTEX_HISTOGRAM,
  EDGE_HISTOGRAM,
  EDGE_ENDS,
  SHORTEST_PATH,
  WL,
  WL_ASSIGNMENT;

  private static final String EDGE_LABELS = "edge_labels";
  private static final String DEGREE_LABELS = "degree_labels";

  @Override
  public List<String> parameters() {
    return switch (this) {
      case EDGE_ENDS -> List.of(EDGE_LABELS);
      case SHORTEST_PATH -> List.of("ordered");
      case WL, WL_ASSIGNMENT -> List.of("h", EDGE_LABELS, DEGREE_LABELS);
      default -> List.of();
    };
  }

  @Override
  public Field.Kind kind() {
    return Field.Kind.GRAPH;
  }

  @Override
  public Class<Graph> input() {
    return Graph.class;
  }

  @Override
  public boolean takesOperand() {
    return this == WL;
  }

  @Override
  public Kernel<Graph> create(Arguments given, List<Graph> training) {
    return create(given, training, false);
  }

  /** Under a wl that uses edge labels, so by default does its base. */
  private Kernel<Graph> create(Arguments given, List<Graph> training, boolean usualEdgeLabels) {
    boolean edgeLabels = given.flag(EDGE_LABELS, this == EDGE_ENDS && usualEdgeLabels);
    GraphKernels.Labels[] labels =
        Arrays.stream(GraphKernels.Labels.values())
            .filter(
                label ->
                    label == GraphKernels.Labels.EDGES
                        ? edgeLabels
                        : given.flag(DEGREE_LABELS, false))
            .toArray(GraphKernels.Labels[]::new);
    return switch (this) {
      case VERTEX_HISTOGRAM -> GraphKernels.vertexHistogram();
      case EDGE_HISTOGRAM -> GraphKernels.edgeHistogram();
      case EDGE_ENDS -> GraphKernels.edgeEnds(edgeLabels);
      case SHORTEST_PATH -> GraphKernels.shortestPath(given.flag("ordered", false));
      case WL -> GraphKernels.wl(base(given, training, edgeLabels), given.whole("h", 3), labels);
      case WL_ASSIGNMENT -> GraphKernels.wlAssignment(given.whole("h", 3), labels);
    };
  }

  private static Kernel<Graph> base(Arguments wl, List<Graph> training, boolean edgeLabels) {
    KernelText source = wl.source();
    Composer<Graph> composer =
        new Composer<>(
            source,
            training,
            part -> {
              if (!(part instanceof Expression.Call call)) {
                throw source.error(
                    part.calls().findFirst().orElseThrow().position(),
                    "the base of wl has no columns of its own. Put the brackets after wl(...).");
              }
              GraphLeaf leaf =
                  Vocabulary.find(values(), call.name())
                      .orElseThrow(
                          () ->
                              source.unknown(
                                  call.position(),
                                  "the base of wl must be a graph kernel, and there is none named",
                                  call.name(),
                                  Vocabulary.names(values()).toList()));
              Arguments given = Arguments.ofLeaf(source, call, leaf);
              return source.pointingAt(
                  call.position(), () -> leaf.create(given, training, edgeLabels));
            });
    return wl.operand().map(composer::build).orElseGet(GraphKernels::vertexHistogram);
  }

  @Override
  public Optional<BiConsumer<Graph, Remarks>> inputCheck(
      Arguments given, List<Graph> training, String subject) {
    boolean needsEdges = this == EDGE_HISTOGRAM || this == EDGE_ENDS || this == SHORTEST_PATH;
    Set<String> known = new HashSet<>();
    if (this != EDGE_HISTOGRAM && !given.flag(DEGREE_LABELS, false)) {
      training.forEach(graph -> labels(graph).forEach(known::add));
    }
    return Optional.of(
        (graph, remarks) -> {
          if (!known.isEmpty() && graph.nodes() > 0 && labels(graph).noneMatch(known::contains)) {
            remarks.count(
                "Warning: " + subject + " finds none of the model's node labels in ",
                "row",
                ". Check that they are labelled as in training.");
          }
          if ((needsEdges ? graph.edges() : graph.nodes()) == 0) {
            Leaf.countFeatureless(subject, needsEdges ? "no edges" : "an empty graph", remarks);
          }
        });
  }

  private static Stream<String> labels(Graph graph) {
    return IntStream.range(0, graph.nodes()).mapToObj(graph::label);
  }
}
