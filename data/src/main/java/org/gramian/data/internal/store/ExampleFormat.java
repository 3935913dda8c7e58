package org.gramian.data.internal.store;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.Tree;
import org.gramian.Vector;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;

/** How a model file holds a support vector: each of its fields by the field's kind. */
final class ExampleFormat {
  private ExampleFormat() {}

  static void write(Example example, ValueOutput out) throws IOException {
    for (Object value : example.fields()) {
      writeField(value, out);
    }
  }

  static void writeField(Object value, ValueOutput out) throws IOException {
    if (value instanceof Vector vector) {
      write(vector, out);
    } else if (value instanceof Tree tree) {
      write(tree, out);
    } else if (value instanceof Graph graph) {
      write(graph, out);
      writeDetails(graph, out);
    } else {
      out.putString((String) value);
    }
  }

  static Example read(List<Field.Kind> kinds, ValueInput in, int version) throws IOException {
    List<Object> values = new ArrayList<>();
    for (Field.Kind kind : kinds) {
      values.add(read(kind, in, version));
    }
    return new Example(List.copyOf(values));
  }

  static Object read(Field.Kind kind, ValueInput in, int version) throws IOException {
    return switch (kind) {
      case STRING -> in.getString();
      case TREE -> tree(in);
      case GRAPH -> version == 1 ? graph(in) : withDetails(graph(in), in);
      case ANY, NOT_NEGATIVE, MATRIX -> vector(in);
    };
  }

  private static void write(Vector vector, ValueOutput out) throws IOException {
    out.putInt(vector.entries());
    for (int entry = 0; entry < vector.entries(); entry++) {
      out.putInt(vector.index(entry));
    }
    for (int entry = 0; entry < vector.entries(); entry++) {
      out.putDouble(vector.value(entry));
    }
  }

  private static Vector vector(ValueInput in) throws IOException {
    int[] indices = in.getRisingInts();
    return Vector.sparse(indices, in.getDoubles(indices.length));
  }

  /** Children come before their parent, so that a reader needs only a stack. */
  private static void write(Tree tree, ValueOutput out) throws IOException {
    Deque<Tree> ordered = new ArrayDeque<>();
    Deque<Tree> waiting = new ArrayDeque<>(List.of(tree));
    while (!waiting.isEmpty()) {
      ordered.push(waiting.pop());
      ordered.getFirst().children().forEach(waiting::push);
    }
    out.putList(
        ordered,
        node -> {
          out.putString(node.label());
          out.putInt(node.children().size());
        });
  }

  private static Tree tree(ValueInput in) throws IOException {
    List<Tree> stack = new ArrayList<>();
    for (int left = in.getCount(); left > 0; left--) {
      String label = in.getString();
      int count = in.getCount();
      ValueInput.expect(count <= stack.size(), "a tree lacks a node");
      List<Tree> children = stack.subList(stack.size() - count, stack.size());
      Tree node = Tree.of(label, children);
      children.clear();
      stack.add(node);
    }
    ValueInput.expect(stack.size() == 1, "a tree has no single root");
    return stack.get(0);
  }

  private static void write(Graph graph, ValueOutput out) throws IOException {
    out.putList(IntStream.range(0, graph.nodes()).mapToObj(graph::label).toList(), out::putString);
    out.putInt(graph.edges());
    for (int node = 0; node < graph.nodes(); node++) {
      for (int k = 0; k < graph.degree(node); k++) {
        if (node < graph.neighbour(node, k)) {
          out.putInt(node);
          out.putInt(graph.neighbour(node, k));
          out.putString(graph.edgeLabel(node, k));
        }
      }
    }
  }

  private static void writeDetails(Graph graph, ValueOutput out) throws IOException {
    out.putList(
        graph.atoms(),
        atom -> {
          out.putInt(atom.charge());
          out.putInt(atom.hydrogens());
          out.putBoolean(atom.counterIon());
        });
    out.putInt(graph.attributes());
    for (int node = 0; node < graph.nodes(); node++) {
      for (int k = 0; k < graph.attributes(); k++) {
        out.putDouble(graph.attribute(node, k));
      }
    }
  }

  private static Graph withDetails(Graph graph, ValueInput in) throws IOException {
    List<Graph.Atom> atoms =
        in.getList(() -> new Graph.Atom(in.getInt(), in.getCount(), in.getBoolean()));
    ValueInput.expect(atoms.isEmpty() || atoms.size() == graph.nodes(), "a molecule lacks an atom");
    int count = in.getCount();
    List<double[]> attributes = new ArrayList<>();
    while (attributes.size() < graph.nodes()) {
      attributes.add(in.getDoubles(count));
    }
    return (atoms.isEmpty() ? graph : graph.withAtoms(atoms)).withAttributes(attributes::get);
  }

  private static Graph graph(ValueInput in) throws IOException {
    Graph.Builder builder = Graph.builder().nodes(in.getList(in::getString).toArray(String[]::new));
    try {
      for (int left = in.getCount(); left > 0; left--) {
        builder.edge(in.getCount(), in.getCount(), in.getString());
      }
      return builder.build();
    } catch (InputException e) {
      throw new ValueInput.Damage("a graph has an impossible edge");
    }
  }
}
