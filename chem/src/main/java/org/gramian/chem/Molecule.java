package org.gramian.chem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.gramian.Graph;

/** Atoms and the bonds between them, in the order in which they were written. */
record Molecule(List<Atom> atoms, List<Link> links) {
  static final String HYDROGEN = "H";

  /** Its element is {@code *} if it has none. */
  record Atom(String element, int charge, int hydrogens) {}

  /** A bond between two atoms, by their positions. */
  record Link(int from, int to, Order order) {
    Link with(Order other) {
      return new Link(from, to, other);
    }
  }

  enum Order {
    /** A coordination, an ionic bond or a query, which takes up no valence. */
    LOOSE("~"),
    SINGLE("-"),
    DOUBLE("="),
    TRIPLE("#"),
    QUADRUPLE("$"),
    AROMATIC(":");

    final String label;

    Order(String label) {
      this.label = label;
    }

    static Order of(int pairs) {
      return List.of(LOOSE, SINGLE, DOUBLE, TRIPLE, QUADRUPLE).get(Math.min(pairs, 4));
    }

    static Order of(String label) {
      return Arrays.stream(values())
          .filter(order -> order.label.equals(label))
          .findFirst()
          .orElse(SINGLE);
    }

    int pairs() {
      return switch (this) {
        case LOOSE -> 0;
        case SINGLE, AROMATIC -> 1;
        case DOUBLE -> 2;
        case TRIPLE -> 3;
        case QUADRUPLE -> 4;
      };
    }
  }

  static Molecule of(Graph graph) {
    List<Atom> atoms = new ArrayList<>();
    List<Link> links = new ArrayList<>();
    for (int node = 0; node < graph.nodes(); node++) {
      Graph.Atom own =
          graph.atoms().isEmpty() ? new Graph.Atom(0, 0, false) : graph.atoms().get(node);
      atoms.add(new Atom(graph.label(node), own.charge(), own.hydrogens()));
      for (int k = 0; k < graph.degree(node) && graph.neighbour(node, k) < node; k++) {
        links.add(new Link(graph.neighbour(node, k), node, Order.of(graph.edgeLabel(node, k))));
      }
    }
    return new Molecule(atoms, links);
  }

  boolean has(Order order) {
    return links.stream().anyMatch(link -> link.order == order);
  }

  Molecule withLinks(UnaryOperator<Link> change) {
    return new Molecule(atoms, links.stream().map(change).toList());
  }

  /** Returns some of the atoms, with the bonds between them. */
  Molecule only(IntPredicate kept) {
    int[] places = new int[atoms.size()];
    List<Atom> some = new ArrayList<>();
    for (int atom = 0; atom < places.length; atom++) {
      places[atom] = kept.test(atom) ? some.size() : -1;
      if (places[atom] >= 0) {
        some.add(atoms.get(atom));
      }
    }
    return new Molecule(
        some,
        links.stream()
            .filter(link -> places[link.from] >= 0 && places[link.to] >= 0)
            .map(link -> new Link(places[link.from], places[link.to], link.order))
            .toList());
  }

  private boolean isHydrogen(int atom) {
    return atoms.get(atom).element.equals(HYDROGEN);
  }

  /**
   * Counts the hydrogens that are written as atoms towards their neighbours. Only free protons
   * stay.
   */
  Molecule withHydrogensCounted() {
    if (atoms.stream().noneMatch(atom -> atom.element.equals(HYDROGEN))) {
      return this;
    }
    List<Atom> counted = new ArrayList<>(atoms);
    for (Link link : links) {
      if (link.order != Order.LOOSE && isHydrogen(link.from) != isHydrogen(link.to)) {
        int heavy = isHydrogen(link.from) ? link.to : link.from;
        Atom own = counted.get(heavy);
        counted.set(heavy, new Atom(own.element, own.charge, own.hydrogens + 1));
      }
    }
    return new Molecule(counted, links)
        .only(atom -> !isHydrogen(atom) || atoms.get(atom).charge > 0);
  }

  Molecule withoutHydrogens() {
    return atoms.stream().anyMatch(atom -> atom.element.equals(HYDROGEN))
        ? only(atom -> !isHydrogen(atom))
        : this;
  }

  Graph toGraph(BitSet counterIons) {
    Graph.Builder graph = Graph.builder();
    List<Graph.Atom> details = new ArrayList<>();
    for (Atom atom : atoms) {
      graph.nodes(atom.element);
      details.add(new Graph.Atom(atom.charge, atom.hydrogens, counterIons.get(details.size())));
    }
    links.forEach(link -> graph.edge(link.from, link.to, link.order.label));
    return graph.build().withAtoms(details);
  }
}
