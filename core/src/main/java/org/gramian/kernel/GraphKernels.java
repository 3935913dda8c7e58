package org.gramian.kernel;

import java.util.List;
import org.gramian.Graph;
import org.gramian.internal.graph.MoleculeView;
import org.gramian.internal.graph.Refinement;

/**
 * Kernels on graphs. They ignore how the nodes are numbered, and edge labels unless they say so.
 */
public final class GraphKernels {
  private GraphKernels() {}

  /** What the colours of a Weisfeiler-Lehman kernel are made of, beyond the nodes' own labels. */
  public enum Labels {
    /** Each neighbour counts together with the label of the edge to it. */
    EDGES,
    /** A node starts with its number of neighbours in place of its label. */
    DEGREES
  }

  /**
   * Returns the dot product of the counts of node labels.
   *
   * <p>Cost: linear in the nodes. Source: Kriege, Johansson and Morris, A survey on graph kernels,
   * 2020.
   */
  public static Kernel<Graph> vertexHistogram() {
    return new VertexHistogram();
  }

  /**
   * Returns the dot product of the counts of edge labels.
   *
   * <p>Cost: linear in the edges. Source: Kriege, Johansson and Morris, A survey on graph kernels,
   * 2020.
   */
  public static Kernel<Graph> edgeHistogram() {
    return new EdgeHistogram();
  }

  /**
   * Returns the dot product of the counts of the unordered pairs of labels at an edge's ends.
   *
   * <p>Cost: linear in the edges. Source: Shervashidze, Schweitzer, van Leeuwen, Mehlhorn and
   * Borgwardt, 2011.
   *
   * @param edgeLabels whether the edge's own label is part of the feature
   */
  public static Kernel<Graph> edgeEnds(boolean edgeLabels) {
    return new EdgeEnds(edgeLabels);
  }

  /**
   * Returns the dot product of the counts of (label, label, distance), over the pairs of different
   * nodes that a path joins. A graph takes a breadth-first search from each node.
   *
   * <p>Source: Borgwardt and Kriegel, 2005.
   *
   * @param ordered whether each pair counts in both orders, or once with its labels in no order
   */
  public static Kernel<Graph> shortestPath(boolean ordered) {
    return new ShortestPath(ordered);
  }

  /** Returns the Weisfeiler-Lehman subtree kernel, whose base is {@link #vertexHistogram}. */
  public static Kernel<Graph> wl(int h, Labels... labels) {
    return wl(vertexHistogram(), h, labels);
  }

  /**
   * Returns the sum over the rounds from 0 to h of any base kernel, on the graphs as that round of
   * colour refinement labels them. From round 1 on, those labels mean nothing but whether they are
   * equal. A round takes time about linear in the edges.
   *
   * <p>Source: Shervashidze, Schweitzer, van Leeuwen, Mehlhorn and Borgwardt, 2011.
   */
  public static Kernel<Graph> wl(Kernel<Graph> base, int h, Labels... labels) {
    List<Labels> chosen = List.of(labels);
    return new WeisfeilerLehman(
        BuiltIn.of(base),
        h,
        new Refinement(chosen.contains(Labels.EDGES), chosen.contains(Labels.DEGREES)));
  }

  /**
   * Returns the Weisfeiler-Lehman optimal assignment kernel: the sum over the rounds from 0 to h
   * and their colours of the lesser of the two counts.
   *
   * <p>Cost: h rounds, each about linear in the edges. Source: Kriege, Giscard and Wilson, 2016.
   */
  public static Kernel<Graph> wlAssignment(int h, Labels... labels) {
    return wl(new SharedNodes(), h, labels);
  }

  /**
   * Returns a kernel on the nodes' real attributes, which should be of like scales. In each of h
   * rounds, every value moves halfway to the mean of its neighbours'. The kernel is exp(-γ D),
   * where D sums over attributes and rounds the mean distance between the two graphs' 16 quantiles.
   * A missing value counts as 0.
   *
   * <p>Cost: h rounds, each a pass over the edges and a sort of the nodes. Source: Togninalli,
   * Ghisu, Llinares-López, Rieck and Borgwardt, 2019; Carpintero Perez, Da Veiga, Garnier and
   * Staber, 2024.
   */
  public static Kernel<Graph> wlAttributes(int h, double gamma) {
    return new SpreadAttributes(h, gamma);
  }

  /** Returns the same with 1 over the mean D of these examples as its γ. */
  public static Kernel<Graph> wlAttributesFor(int h, List<Graph> examples) {
    return SpreadAttributes.of(h, examples);
  }

  /** What a kernel may know of molecules, beyond their elements and bonds. */
  public enum Chemistry {
    /** An atom's formal charge is part of its label, as in {@code N+}. */
    CHARGES,
    /** So are its numbers of hydrogens and of neighbours, as in {@code CH2D2}. */
    ATOM_TYPES,
    /** Counter-ions and solvents are left out. */
    DESALT
  }

  /**
   * Returns one of these kernels with a chemist's view of molecules.
   *
   * <p>Cost: the kernel's own.
   */
  public static Kernel<Graph> ofMolecules(Kernel<Graph> kernel, Chemistry... known) {
    List<Chemistry> chosen = List.of(known);
    return chosen.isEmpty()
        ? kernel
        : new OfMolecules(
            BuiltIn.of(kernel),
            new MoleculeView(
                chosen.contains(Chemistry.CHARGES),
                chosen.contains(Chemistry.ATOM_TYPES),
                chosen.contains(Chemistry.DESALT)));
  }
}
