package org.gramian.chem;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.gramian.internal.text.Text;
import uk.ac.ebi.beam.AtomBuilder;
import uk.ac.ebi.beam.Element;
import uk.ac.ebi.beam.GraphBuilder;

/** Collects a molfile's atoms and bonds, by the file's own numbers. Hydrogens may be implied. */
final class ConnectionTable {
  /**
   * By the file's type of bond, from 1. Later types are queries, coordination and hydrogen bonds.
   */
  private static final List<String> LABELS = List.of("-", "=", "#", Molecule.AROMATIC);

  /** The elements that can be aromatic, by their outer electrons from three to six. */
  private static final List<Set<String>> GROUPS =
      List.of(Set.of("B"), Set.of("C", "Si"), Set.of("N", "P", "As"), Set.of("O", "S", "Se", "Te"));

  private final Map<Integer, Integer> positions = new HashMap<>();
  private final List<Element> atoms = new ArrayList<>();
  private final List<Integer> charges = new ArrayList<>();
  private final List<Molecule.Link> links = new ArrayList<>();
  private final Set<Set<Integer>> joined = new HashSet<>();

  void addAtom(int number, String symbol, int charge) {
    if (positions.put(number, atoms.size()) != null) {
      throw new IllegalArgumentException("atom " + number + " is given twice");
    }
    atoms.add(element(symbol));
    charges.add(charge);
  }

  private static Element element(String symbol) {
    if (symbol.matches("[*AQLXM]|[AQXM]H|LP|R[#\\d]*|Pol|NOT|\"?(NOT)?\\[.*")) {
      return Element.Unknown;
    }
    Element element =
        symbol.matches("[DT]")
            ? Element.Hydrogen
            : symbol.isEmpty()
                ? null
                : Element.ofSymbol(
                    symbol.substring(0, 1).toUpperCase(Locale.ROOT)
                        + symbol.substring(1).toLowerCase(Locale.ROOT));
    if (element == null || element == Element.Unknown) {
      throw new IllegalArgumentException("there is no element " + Text.quoted(symbol));
    }
    return element;
  }

  void setCharge(int number, int charge) {
    charges.set(position(number), charge);
  }

  void addBond(int from, int to, int type) {
    if (from == to || type < 1 || !joined.add(Set.of(from, to))) {
      throw new IllegalArgumentException(
          "the bond from atom " + from + " to atom " + to + " is impossible, or given twice");
    }
    links.add(
        new Molecule.Link(
            position(from), position(to), type <= LABELS.size() ? LABELS.get(type - 1) : "~"));
  }

  private int position(int number) {
    Integer position = positions.get(number);
    if (position == null) {
      throw new IllegalArgumentException("there is no atom " + number);
    }
    return position;
  }

  /** Returns the number of atoms and bonds together. */
  int size() {
    return atoms.size() + links.size();
  }

  Molecule molecule() {
    if (links.stream().anyMatch(link -> link.label().equals(Molecule.AROMATIC))) {
      // A file that marks bonds as aromatic gives no orders to judge by.
      return new Molecule(atoms, links);
    }
    List<Molecule.Link> covalent = links.stream().filter(link -> order(link) > 0).toList();
    int[] bonded = new int[atoms.size()];
    for (Molecule.Link link : covalent) {
      bonded[link.from()] += order(link);
      bonded[link.to()] += order(link);
    }
    GraphBuilder graph = GraphBuilder.create(atoms.size());
    for (int k = 0; k < bonded.length; k++) {
      graph.add(
          AtomBuilder.aliphatic(atoms.get(k))
              .charge(charges.get(k))
              .hydrogens(impliedHydrogens(k, bonded[k]))
              .build());
    }
    covalent.forEach(link -> graph.add(link.from(), link.to(), AromaticAtoms.bond(order(link))));
    return new Molecule(atoms, links).withAromaticRings(AromaticAtoms.of(graph.build()));
  }

  private static int order(Molecule.Link link) {
    return 1 + LABELS.indexOf(link.label());
  }

  /** An ion bonds as the element with as many electrons does. */
  private int impliedHydrogens(int atom, int bonded) {
    return IntStream.range(0, GROUPS.size())
        .filter(group -> GROUPS.get(group).contains(atoms.get(atom).symbol()))
        .map(group -> 3 + group - charges.get(atom))
        .map(electrons -> Math.max(0, Math.min(electrons, 8 - electrons) - bonded))
        .sum();
  }
}
