package org.gramian.chem;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gramian.chem.Molecule.Link;
import org.gramian.chem.Molecule.Order;
import uk.ac.ebi.beam.Atom;
import uk.ac.ebi.beam.AtomBuilder;
import uk.ac.ebi.beam.Bond;
import uk.ac.ebi.beam.Edge;
import uk.ac.ebi.beam.Element;
import uk.ac.ebi.beam.Graph;
import uk.ac.ebi.beam.GraphBuilder;

/**
 * Beam's form of a molecule, in which it places double bonds and finds aromatic atoms by Daylight's
 * model.
 */
final class Beam {
  private static final Set<String> USUAL_IONS = Set.of("C", "N", "O", "P", "S");

  private Beam() {}

  static Molecule molecule(Graph graph) {
    List<Molecule.Atom> atoms = new ArrayList<>(graph.order());
    for (int k = 0; k < graph.order(); k++) {
      atoms.add(
          new Molecule.Atom(
              graph.atom(k).element().symbol(), graph.atom(k).charge(), graph.implHCount(k)));
    }
    List<Link> links = new ArrayList<>(graph.size());
    for (Edge edge : graph.edges()) {
      links.add(
          new Link(
              edge.either(),
              edge.other(edge.either()),
              Order.of(Math.max(1, edge.bond().order()))));
    }
    return new Molecule(atoms, links);
  }

  /** Marks the aromatic bonds. A molecule that has such marks gives no orders to judge by. */
  static Molecule aromatic(Molecule kekule) {
    if (kekule.has(Order.AROMATIC)) {
      return kekule;
    }
    // Beam throws on odd ions in a ring, so an atom that is never aromatic takes their place.
    Graph marked =
        graph(
                kekule,
                k ->
                    isOddIon(kekule.atoms().get(k))
                        ? AtomBuilder.aliphatic(Element.Iron).build()
                        : atom(kekule.atoms().get(k), false))
            .aromatic();
    return OpenChem.withAromaticRings(kekule, k -> marked.atom(k).aromatic());
  }

  /** Places the double bonds of aromatic rings, if they can be placed. */
  static Molecule kekule(Molecule molecule) {
    BitSet aromatic = new BitSet();
    molecule.links().stream()
        .filter(link -> link.order() == Order.AROMATIC)
        .forEach(
            link -> {
              aromatic.set(link.from());
              aromatic.set(link.to());
            });
    if (aromatic.isEmpty()) {
      return molecule;
    }
    try {
      // Beam places double bonds only in what it has parsed.
      int[] at = new int[molecule.atoms().size()];
      Graph placed =
          Graph.fromSmiles(
                  graph(molecule, k -> atom(molecule.atoms().get(k), aromatic.get(k))).toSmiles(at))
              .kekule();
      return molecule.withLinks(
          link ->
              link.order() == Order.AROMATIC
                  ? link.with(Order.of(placed.edge(at[link.from()], at[link.to()]).bond().order()))
                  : link);
    } catch (IOException | IllegalArgumentException noKekuleForm) {
      return molecule;
    }
  }

  private static boolean isOddIon(Molecule.Atom atom) {
    return Math.abs(atom.charge()) > (USUAL_IONS.contains(atom.element()) ? 1 : 0);
  }

  private static Atom atom(Molecule.Atom atom, boolean aromatic) {
    Element element = Objects.requireNonNullElse(Element.ofSymbol(atom.element()), Element.Unknown);
    return (aromatic ? AtomBuilder.aromatic(element) : AtomBuilder.aliphatic(element))
        .charge(atom.charge())
        .hydrogens(atom.hydrogens())
        .build();
  }

  private static Graph graph(Molecule molecule, IntFunction<Atom> atoms) {
    GraphBuilder graph = GraphBuilder.create(molecule.atoms().size());
    IntStream.range(0, molecule.atoms().size()).mapToObj(atoms).forEach(graph::add);
    for (Link link : molecule.links()) {
      switch (link.order()) {
        case LOOSE -> {}
        case SINGLE -> graph.add(link.from(), link.to(), Bond.SINGLE);
        case DOUBLE -> graph.add(link.from(), link.to(), Bond.DOUBLE);
        case TRIPLE -> graph.add(link.from(), link.to(), Bond.TRIPLE);
        case QUADRUPLE -> graph.add(link.from(), link.to(), Bond.QUADRUPLE);
        case AROMATIC -> graph.add(link.from(), link.to(), Bond.AROMATIC);
      }
    }
    return graph.build();
  }
}
