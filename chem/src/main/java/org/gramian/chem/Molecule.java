package org.gramian.chem;

import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.gramian.Graph;
import uk.ac.ebi.beam.Element;

/** Atoms, hydrogens among them, and the bonds between them. */
record Molecule(List<Element> atoms, List<Link> links) {
  static final String AROMATIC = ":";

  /** A bond between two atoms, by their positions. */
  record Link(int from, int to, String label) {}

  /** Returns the same with every bond aromatic that lies on a ring of aromatic atoms. */
  Molecule withAromaticRings(IntPredicate isAromatic) {
    Set<Link> inRings =
        Rings.linksOn(
            atoms.size(),
            links.stream()
                .filter(link -> isAromatic.test(link.from) && isAromatic.test(link.to))
                .toList());
    return new Molecule(
        atoms,
        links.stream()
            .map(link -> inRings.contains(link) ? new Link(link.from, link.to, AROMATIC) : link)
            .toList());
  }

  Graph toGraph() {
    Graph.Builder graph = Graph.builder();
    int[] nodes = new int[atoms.size()];
    int count = 0;
    for (int k = 0; k < nodes.length; k++) {
      nodes[k] = atoms.get(k) == Element.Hydrogen ? -1 : count++;
      if (nodes[k] >= 0) {
        graph.nodes(atoms.get(k).symbol());
      }
    }
    for (Link link : links) {
      if (nodes[link.from] >= 0 && nodes[link.to] >= 0) {
        graph.edge(nodes[link.from], nodes[link.to], link.label);
      }
    }
    return graph.build();
  }
}
