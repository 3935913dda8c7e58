package org.gramian.data.internal.language;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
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
  static final String ATTRIBUTES = "wl_attributes";
  private static final String DEGREE_LABELS = "degree_labels";

  private static final Parameter[] REFINING = {
    Parameter.whole("h", 3, 0), Parameter.flag(EDGE_LABELS), Parameter.flag(DEGREE_LABELS)
  };

  /** The one leaf that can take a base kernel. */
  static final KernelType<Graph> WL =
      of(
          "wl",
          false,
          given -> GraphKernels.wl(GraphKernels.vertexHistogram(), given.whole("h"), labels(given)),
          REFINING);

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
              REFINING),
          BuiltIn.of(
                  ATTRIBUTES,
                  Graph.class,
                  given -> GraphKernels.wlAttributes(given.whole("h"), given.number("gamma")),
                  Parameter.whole("h", 2, 0),
                  Rule.GAMMA.searched())
              .settledBy(
                  (given, training) ->
                      Rule.withWidth(
                          given, () -> GraphKernels.wlAttributesFor(given.whole("h"), training))));

  private GraphTypes() {}

  static Kernel<Graph> wl(Kernel<Graph> base, Arguments given) {
    return viewed(GraphKernels.wl(base, given.whole("h"), labels(given)), given);
  }

  private static Kernel<Graph> viewed(Kernel<Graph> kernel, Arguments given) {
    return GraphKernels.ofMolecules(
        kernel,
        Arrays.stream(GraphKernels.Chemistry.values())
            .filter(one -> given.flag(flag(one)))
            .toArray(GraphKernels.Chemistry[]::new));
  }

  private static String flag(GraphKernels.Chemistry one) {
    return one.name().toLowerCase(Locale.ROOT);
  }

  /**
   * Says whether a leaf on graphs, or its base, may read what this asks about. A plug-in may read
   * anything.
   */
  static boolean reads(Node leaf, Predicate<Node> asked) {
    return leaf.all()
        .anyMatch(
            node ->
                asked.test(node)
                    || node.type().filter(type -> !(type instanceof BuiltIn)).isPresent());
  }

  static boolean desalts(Node node) {
    return node.arguments().flag(flag(GraphKernels.Chemistry.DESALT));
  }

  static boolean takesEdgeLabels(Node node) {
    return node.name().equals("edge_histogram") || node.arguments().flag(EDGE_LABELS);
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
    return BuiltIn.of(
            name,
            Graph.class,
            given -> viewed(making.apply(given), given),
            Stream.concat(
                    Arrays.stream(declared),
                    Arrays.stream(GraphKernels.Chemistry.values())
                        .map(one -> Parameter.flag(flag(one))))
                .toArray(Parameter[]::new))
        .checkedBy(
            (given, known, subject) ->
                check(
                    name.equals("edge_histogram") || given.flag(DEGREE_LABELS) ? List.of() : known,
                    needsEdges,
                    subject));
  }

  static void countSalt(Graph graph, Remarks remarks) {
    if (graph.atoms().stream().anyMatch(Graph.Atom::counterIon)) {
      remarks.count("Counter-ions and solvents are left out of ", "molecule", " (desalt=true).");
    }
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
