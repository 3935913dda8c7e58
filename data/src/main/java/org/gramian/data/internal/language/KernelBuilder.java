package org.gramian.data.internal.language;

import java.util.List;
import java.util.function.Function;
import org.gramian.Graph;
import org.gramian.data.Arguments;
import org.gramian.data.KernelType;
import org.gramian.kernel.Kernel;

/**
 * Settles what a tree leaves to the data, and makes a kernel of it that prints in the language.
 *
 * @param training settles the open parameters; without rows they are 1
 * @param leaves builds those that read columns
 */
record KernelBuilder<T>(KernelText source, List<T> training, Function<Node, Built<T>> leaves) {
  record Built<T>(Node settled, Kernel<T> kernel) {}

  Built<T> build(Node node) {
    if (node.type().isPresent()) {
      return leaves.apply(node);
    }
    List<Built<T>> parts = node.operands().stream().map(this::build).toList();
    List<Kernel<T>> kernels = parts.stream().map(Built::kernel).toList();
    Rule rule = Rule.of(node.name());
    return source.pointingAt(
        node.site().position(),
        () -> {
          Arguments settled = rule.settle(kernels, node.arguments(), training);
          return new Built<>(
              node.with(settled).with(parts.stream().map(Built::settled).toList()),
              rule.apply(kernels, settled));
        });
  }

  /** Builds a leaf over its own inputs. */
  static <F> Built<F> leaf(KernelText source, Node node, KernelType<F> type, List<F> inputs) {
    return source.pointingAt(
        node.site().position(),
        () -> {
          Arguments settled = type.settle(node.arguments(), inputs);
          if (node.operands().isEmpty()) {
            return new Built<>(node.with(settled), type.create(settled));
          }
          List<Graph> graphs = inputs.stream().map(Graph.class::cast).toList();
          Built<Graph> base =
              new KernelBuilder<>(source, graphs, part -> base(source, part, settled, graphs))
                  .build(node.operands().get(0));
          return new Built<>(
              node.with(List.of(base.settled)), as(GraphTypes.wl(base.kernel, settled)));
        });
  }

  /** Under a wl that uses edge labels, so by default does edge_ends. */
  private static Built<Graph> base(KernelText source, Node part, Arguments wl, List<Graph> graphs) {
    KernelType<?> type = part.type().orElseThrow();
    if (type.input() != Graph.class) {
      throw source.error(
          part.site().position(),
          "the base of wl must be a graph kernel, such as vertex_histogram(), and "
              + type.name()
              + " is none.");
    }
    boolean inherits =
        type.name().equals("edge_ends") && !part.arguments().has(GraphTypes.EDGE_LABELS);
    Built<Graph> built =
        leaf(
            source,
            inherits
                ? part.with(
                    part.arguments().with(GraphTypes.EDGE_LABELS, wl.flag(GraphTypes.EDGE_LABELS)))
                : part,
            KernelBuilder.<KernelType<Graph>>as(type),
            graphs);
    return type instanceof BuiltIn
        ? built
        : new Built<>(
            built.settled,
            built.kernel.on(
                new FieldAccess<Graph, Graph>(
                    -1, graph -> graph, index -> "", text -> built.settled.call(true), false)));
  }

  @SuppressWarnings({
    "unchecked",
    "TypeParameterUnusedInFormals"
  }) // Only wl has a base, and both compare graphs.
  private static <V> V as(Object ofGraphs) {
    return (V) ofGraphs;
  }
}
