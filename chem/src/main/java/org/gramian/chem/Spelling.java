package org.gramian.chem;

import com.actelion.research.chem.Canonizer;
import com.actelion.research.chem.StereoMolecule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.chem.Molecule.Link;
import org.gramian.chem.Molecule.Order;

/**
 * Gives the spellings of one molecule one form. Nitro groups, N-oxides, azides and isocyanides get
 * their charges, sulfoxides and their like a double bond, the bonds of alkali metals become ionic,
 * and protons go from cations to anions.
 */
final class Spelling {
  private static final Set<String> SALT_METALS =
      Set.of("Li", "Na", "K", "Rb", "Cs", "Mg", "Ca", "Sr", "Ba");

  private static final Molecule.Atom CARBENE = new Molecule.Atom("C", 0, 0);

  private Spelling() {}

  static boolean isIonic(Molecule molecule, Link link) {
    return link.order() == Order.LOOSE
        && Stream.of(link.from(), link.to())
            .anyMatch(atom -> SALT_METALS.contains(molecule.atoms().get(atom).element()));
  }

  /** Takes a molecule with its hydrogens counted. */
  static Molecule normal(Molecule written) {
    if (!hasChoices(written)) {
      return written;
    }
    StereoMolecule own = OpenChem.of(withChargedIsocyanides(prepared(written)));
    own.normalizeAmbiguousBonds();
    // Where there are more anions than protons, or fewer, the toolkit goes by the order of the
    // atoms.
    boolean movesProtons =
        IntStream.range(0, own.getAllAtoms()).anyMatch(atom -> own.getAtomCharge(atom) < 0)
            && written.atoms().stream()
                .anyMatch(
                    atom ->
                        atom.charge() > 0
                            && (atom.hydrogens() > 0 || atom.element().equals(Molecule.HYDROGEN)));
    StereoMolecule ordered = movesProtons ? new Canonizer(own).getCanMolecule() : own;
    try {
      ordered.canonizeCharge(true);
    } catch (Exception e) {
      throw new IllegalStateException("charges need not balance", e);
    }
    ordered.ensureHelperArrays(StereoMolecule.cHelperNeighbours);
    return changed(written, ordered);
  }

  private static boolean hasChoices(Molecule molecule) {
    int[] valences = valences(molecule);
    return IntStream.range(0, valences.length)
        .anyMatch(
            k -> {
              Molecule.Atom atom = molecule.atoms().get(k);
              return atom.charge() != 0
                  || (valences[k] > 3 && atom.element().equals("N"))
                  || SALT_METALS.contains(atom.element())
                  || (valences[k] == 2 && atom.equals(CARBENE));
            });
  }

  private static int[] valences(Molecule molecule) {
    int[] valences = new int[molecule.atoms().size()];
    for (Link link : molecule.links()) {
      valences[link.from()] += link.order().pairs();
      valences[link.to()] += link.order().pairs();
    }
    return valences;
  }

  /**
   * The toolkit moves no free proton, only one on water, and knows just one charged form of azides
   * and diazo groups.
   */
  private static Molecule prepared(Molecule written) {
    List<Molecule.Atom> atoms = new ArrayList<>(written.atoms());
    atoms.replaceAll(
        atom -> atom.element().equals(Molecule.HYDROGEN) ? new Molecule.Atom("O", 1, 3) : atom);
    Set<Integer> triple =
        written.links().stream()
            .filter(link -> link.order() == Order.TRIPLE)
            .flatMap(link -> Stream.of(link.from(), link.to()))
            .collect(Collectors.toSet());
    List<Link> links = new ArrayList<>();
    for (Link link : written.links()) {
      int cation = atoms.get(link.from()).charge() > 0 ? link.from() : link.to();
      int anion = link.from() + link.to() - cation;
      boolean joins =
          link.order() == Order.SINGLE
              && triple.contains(cation)
              && atoms.get(cation).equals(new Molecule.Atom("N", 1, 0))
              && atoms.get(anion).charge() == -1;
      if (joins) {
        IntStream.of(cation, anion)
            .forEach(
                k ->
                    atoms.set(
                        k, new Molecule.Atom(atoms.get(k).element(), 0, atoms.get(k).hydrogens())));
      }
      links.add(joins ? link.with(Order.DOUBLE) : link);
    }
    return new Molecule(atoms, links);
  }

  private static Molecule withChargedIsocyanides(Molecule molecule) {
    int[] valences = valences(molecule);
    List<Molecule.Atom> atoms = new ArrayList<>(molecule.atoms());
    List<Link> links = new ArrayList<>();
    for (Link link : molecule.links()) {
      int carbon = atoms.get(link.from()).equals(CARBENE) ? link.from() : link.to();
      int nitrogen = link.from() + link.to() - carbon;
      boolean found =
          link.order() == Order.DOUBLE
              && valences[carbon] == 2
              && atoms.get(carbon).equals(CARBENE)
              && atoms.get(nitrogen).equals(new Molecule.Atom("N", 0, 0));
      if (found) {
        atoms.set(carbon, new Molecule.Atom("C", -1, 0));
        atoms.set(nitrogen, new Molecule.Atom("N", 1, 0));
      }
      links.add(found ? link.with(Order.TRIPLE) : link);
    }
    return new Molecule(atoms, links);
  }

  /**
   * Keeps the atoms and bonds as they stand, so that a kernel without charges or edge labels sees
   * no change.
   */
  private static Molecule changed(Molecule written, StereoMolecule own) {
    int[] places = new int[written.atoms().size()];
    IntStream.range(0, own.getAllAtoms())
        .forEach(atom -> places[own.getAtomMapNo(atom) - 1] = atom);
    Map<Set<Integer>, Order> orders = new HashMap<>();
    IntStream.range(0, own.getAllBonds())
        .forEach(
            bond ->
                orders.put(
                    Set.of(own.getBondAtom(0, bond), own.getBondAtom(1, bond)),
                    OpenChem.order(own, bond)));
    Molecule bonded =
        written.withLinks(
            link ->
                link.order() == Order.AROMATIC
                    ? link
                    : link.with(
                        orders.getOrDefault(
                            Set.of(places[link.from()], places[link.to()]), Order.LOOSE)));
    int[] before = valences(written);
    int[] after = valences(bonded);
    List<Molecule.Atom> atoms = new ArrayList<>();
    for (int k = 0; k < places.length; k++) {
      Molecule.Atom atom = written.atoms().get(k);
      int charge = own.getAtomCharge(places[k]);
      boolean same = charge == atom.charge() && before[k] == after[k];
      atoms.add(
          same
              ? atom
              : new Molecule.Atom(atom.element(), charge, own.getImplicitHydrogens(places[k])));
    }
    return new Molecule(atoms, bonded.links());
  }
}
