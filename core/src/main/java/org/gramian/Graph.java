package org.gramian;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * An immutable undirected graph, with a label on each node and edge. Nodes are numbered from 0, and
 * a label that was not given is the empty string. Nodes may also have real numbers, and those of a
 * molecule have {@link Atom}s.
 *
 * <pre>{@code
 * Graph ethanol = Graph.builder().nodes("C", "C", "O").edge(0, 1).edge(1, 2).build();
 * }</pre>
 */
public final class Graph {
  private static final double[] NONE = {};

  private final String[] labels;

  /** Where each node's neighbours begin. They are in rising order, and each edge stands twice. */
  private final int[] starts;

  private final int[] neighbours;
  private final String @Nullable [] edgeLabels;

  /** Empty unless it is a molecule. */
  private final List<Atom> atoms;

  /** Those of one node after another. */
  private final double[] attributes;

  private final @Nullable Graph asWritten;

  /**
   * What a molecule says of a node besides its element.
   *
   * @param charge the formal one
   * @param counterIon whether it lies beside the compound itself, in a salt's counter-ion or a
   *     solvent
   */
  public record Atom(int charge, int hydrogens, boolean counterIon) {}

  private Graph(String[] labels, int[] starts, int[] neighbours, String @Nullable [] edgeLabels) {
    this.labels = labels;
    this.starts = starts;
    this.neighbours = neighbours;
    this.edgeLabels = edgeLabels;
    this.atoms = List.of();
    this.attributes = NONE;
    this.asWritten = null;
  }

  private Graph(
      Graph edges,
      String[] labels,
      List<Atom> atoms,
      double[] attributes,
      @Nullable Graph asWritten) {
    this.labels = labels;
    this.starts = edges.starts;
    this.neighbours = edges.neighbours;
    this.edgeLabels = edges.edgeLabels;
    this.atoms = atoms;
    this.attributes = attributes;
    this.asWritten = asWritten;
  }

  /** Starts a graph without nodes. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns the number of nodes. */
  public int nodes() {
    return labels.length;
  }

  /** Returns the number of edges. */
  public int edges() {
    return neighbours.length / 2;
  }

  /** Returns a node's label. */
  public String label(int node) {
    return labels[node];
  }

  /** Returns the number of a node's neighbours. */
  public int degree(int node) {
    return starts[node + 1] - starts[node];
  }

  /** Returns a node's neighbour number {@code k}, from 0. Neighbours are in rising order. */
  public int neighbour(int node, int k) {
    return neighbours[starts[node] + Objects.checkIndex(k, degree(node))];
  }

  /** Returns the label of the edge to a node's neighbour number {@code k}. */
  public String edgeLabel(int node, int k) {
    int position = starts[node] + Objects.checkIndex(k, degree(node));
    return edgeLabels == null ? "" : edgeLabels[position];
  }

  /** Returns the same nodes and edges with other labels on the nodes. */
  public Graph relabelled(IntFunction<String> labelOfNode) {
    String[] changed = new String[labels.length];
    Arrays.setAll(changed, node -> Objects.requireNonNull(labelOfNode.apply(node)));
    return new Graph(this, changed, atoms, attributes, null);
  }

  /** Returns how many real numbers each node has. */
  public int attributes() {
    return attributes.length / Math.max(1, nodes());
  }

  /** Returns a node's attribute number {@code k}, from 0. One that is missing is NaN. */
  public double attribute(int node, int k) {
    return attributes[node * attributes() + Objects.checkIndex(k, attributes())];
  }

  /**
   * Returns the same with these real numbers on the nodes: equally many for each, with NaN for a
   * missing one.
   */
  public Graph withAttributes(IntFunction<double[]> ofNode) {
    int count = nodes() == 0 ? 0 : ofNode.apply(0).length;
    double[] all = new double[Math.multiplyExact(count, nodes())];
    for (int node = 0; node < nodes(); node++) {
      double[] own = ofNode.apply(node);
      if (own.length != count || Arrays.stream(own).anyMatch(Double::isInfinite)) {
        throw new InputException(
            "node "
                + node
                + " has the attributes "
                + Text.abridged(Arrays.toString(own))
                + ". Give each node "
                + count
                + ", none of them infinite.");
      }
      System.arraycopy(own, 0, all, node * count, count);
    }
    return new Graph(this, labels, atoms, all, asWritten);
  }

  /** Returns one for each node of a molecule, and none for any other graph. */
  public List<Atom> atoms() {
    return atoms;
  }

  /** Returns the same as a molecule, with an atom for each node. */
  public Graph withAtoms(List<Atom> ofNodes) {
    if (ofNodes.size() != nodes()) {
      throw new InputException(
          "there are " + ofNodes.size() + " atoms for " + nodes() + " nodes. Give one for each.");
    }
    return new Graph(this, labels, List.copyOf(ofNodes), attributes, asWritten);
  }

  /** Returns a molecule with its bonds as they were written, before its spelling was normalised. */
  public Graph asWritten() {
    return asWritten == null ? this : asWritten;
  }

  /** Returns the same with this as its {@link #asWritten}, which is no part of its equality. */
  public Graph writtenAs(Graph spelling) {
    return new Graph(this, labels, atoms, attributes, spelling);
  }

  /** Returns these nodes, in this order, with the edges between them. */
  public Graph subgraph(int... nodes) {
    int[] places = new int[nodes()];
    Arrays.fill(places, -1);
    Builder builder = builder();
    for (int place = 0; place < nodes.length; place++) {
      int node = nodes[place];
      builder.nodes(labels[node]);
      for (int k = 0; k < degree(node); k++) {
        if (places[neighbour(node, k)] >= 0) {
          builder.edge(places[neighbour(node, k)], place, edgeLabel(node, k));
        }
      }
      places[node] = place;
    }
    int count = attributes();
    Graph part =
        builder
            .build()
            .withAttributes(
                place ->
                    Arrays.copyOfRange(
                        attributes, nodes[place] * count, (nodes[place] + 1) * count));
    return atoms.isEmpty()
        ? part
        : part.withAtoms(Arrays.stream(nodes).mapToObj(atoms::get).toList());
  }

  /** Graphs are equal when they are the same node for node, which is more than being isomorphic. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Graph graph
        && Arrays.equals(labels, graph.labels)
        && Arrays.equals(starts, graph.starts)
        && Arrays.equals(neighbours, graph.neighbours)
        && Arrays.equals(edgeLabels, graph.edgeLabels)
        && atoms.equals(graph.atoms)
        && Arrays.equals(attributes, graph.attributes);
  }

  @Override
  public int hashCode() {
    return 31 * (31 * Arrays.hashCode(attributes) + Arrays.hashCode(labels))
        + Arrays.hashCode(neighbours);
  }

  /** Returns the labels and then the edges, as in {@code [C, C, O] 0-1 1-2}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(Arrays.toString(labels));
    for (int node = 0; node < nodes(); node++) {
      for (int k = 0; k < degree(node); k++) {
        if (node < neighbour(node, k)) {
          text.append(' ').append(node).append('-').append(neighbour(node, k));
          text.append(edgeLabel(node, k).isEmpty() ? "" : "[" + edgeLabel(node, k) + "]");
        }
      }
    }
    return text.toString();
  }

  /** Collects nodes and edges. An edge that is given twice, in either direction, is one edge. */
  public static final class Builder {
    private final List<String> labels = new ArrayList<>();
    private final IntArrayList ends = new IntArrayList();
    private final List<String> edgeLabels = new ArrayList<>();

    private Builder() {}

    /** Adds a node for each label. Nodes are numbered in the order in which they are added. */
    public Builder nodes(String... labels) {
      for (String label : labels) {
        this.labels.add(Objects.requireNonNull(label));
      }
      return this;
    }

    /** Adds nodes without labels. */
    public Builder nodes(int count) {
      labels.addAll(Collections.nCopies(count, ""));
      return this;
    }

    /** Joins two nodes by an edge without a label. */
    public Builder edge(int from, int to) {
      return edge(from, to, "");
    }

    /** Joins two different nodes that were added before. */
    public Builder edge(int from, int to, String label) {
      if (from == to || Math.min(from, to) < 0 || Math.max(from, to) >= labels.size()) {
        throw new InputException(
            "there can be no edge from node "
                + from
                + " to node "
                + to
                + ". Join two different ones of the "
                + labels.size()
                + " nodes added so far, counting from 0.");
      }
      ends.add(from, to);
      edgeLabels.add(Objects.requireNonNull(label));
      return this;
    }

    /**
     * Makes the graph.
     *
     * @throws InputException if an edge was given twice with different labels
     */
    public Graph build() {
      int[] starts = new int[labels.size() + 1];
      long[] links = linksByNode(starts);
      int[] neighbours = new int[links.length];
      String[] kept = new String[links.length];
      boolean labelled = false;
      int count = 0;
      for (int node = 0; node < labels.size(); node++) {
        int first = starts[node];
        Arrays.sort(links, first, starts[node + 1]);
        starts[node] = count;
        for (int link = first; link < starts[node + 1]; link++) {
          int neighbour = (int) (links[link] >> 32);
          String label = edgeLabels.get((int) links[link]);
          if (link == first || neighbour != neighbours[count - 1]) {
            neighbours[count] = neighbour;
            kept[count++] = label;
            labelled |= !label.isEmpty();
          } else if (!label.equals(kept[count - 1])) {
            throw new InputException(
                "an edge is given twice, with the labels "
                    + Text.quoted(kept[count - 1])
                    + " and "
                    + Text.quoted(label)
                    + ". Edges have no direction, so give it one label.");
          }
        }
      }
      starts[labels.size()] = count;
      return new Graph(
          labels.toArray(String[]::new),
          starts,
          Arrays.copyOf(neighbours, count),
          labelled ? Arrays.copyOf(kept, count) : null);
    }

    /** Returns each node's neighbours, each with its edge's number in the low half. */
    private long[] linksByNode(int[] starts) {
      for (int end = 0; end < ends.size(); end++) {
        starts[ends.get(end)]++;
      }
      for (int node = 1; node < starts.length; node++) {
        starts[node] += starts[node - 1];
      }
      long[] links = new long[ends.size()];
      for (int end = ends.size() - 1; end >= 0; end--) {
        links[--starts[ends.get(end)]] = (long) ends.get(end ^ 1) << 32 | end / 2;
      }
      return links;
    }
  }
}
