package org.gramian.internal.graph;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gramian.Graph;

/**
 * What a kernel sees of a molecule. Any other graph stays as it is.
 *
 * @param charges whether an atom's formal charge is part of its label
 * @param types whether its numbers of hydrogens and of neighbours are too
 * @param desalts whether counter-ions are left out
 */
public record MoleculeView(boolean charges, boolean types, boolean desalts)
    implements Function<Graph, Graph> {
  /** Returns the nodes that are seen. */
  public int[] kept(Graph graph) {
    List<Graph.Atom> atoms = graph.atoms();
    return IntStream.range(0, graph.nodes())
        .filter(node -> !desalts || atoms.isEmpty() || !atoms.get(node).counterIon())
        .toArray();
  }

  @Override
  public Graph apply(Graph graph) {
    boolean salt = false;
    boolean charged = false;
    for (Graph.Atom atom : graph.atoms()) {
      salt |= atom.counterIon();
      charged |= atom.charge() != 0;
    }
    Graph part = desalts && salt ? graph.subgraph(kept(graph)) : graph;
    return (charges && charged) || (types && !graph.atoms().isEmpty())
        ? part.relabelled(node -> label(part, node))
        : part;
  }

  /** After the element, it is SMARTS. */
  private String label(Graph molecule, int node) {
    Graph.Atom atom = molecule.atoms().get(node);
    return molecule.label(node)
        + (types ? "H" + atom.hydrogens() + "D" + molecule.degree(node) : "")
        + (charges ? sign(atom.charge()) : "");
  }

  private static String sign(int charge) {
    return (charge > 0 ? "+" : charge < 0 ? "-" : "")
        + (Math.abs(charge) > 1 ? Math.abs(charge) : "");
  }
}
