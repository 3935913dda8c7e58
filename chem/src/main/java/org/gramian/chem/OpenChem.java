package org.gramian.chem;

import com.actelion.research.chem.Canonizer;
import com.actelion.research.chem.StereoMolecule;
import com.actelion.research.chem.coords.CoordinateInventor;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.chem.Molecule.Link;
import org.gramian.chem.Molecule.Order;
import org.gramian.data.MoleculeParser;

/**
 * OpenChemLib's form of a molecule, in which it finds rings, fragments, a canonical name and a
 * layout.
 */
final class OpenChem {
  private static final int LAST_ELEMENT = 118;

  private OpenChem() {}

  /**
   * Takes no hydrogens as atoms, which the toolkit would move to the end. Each atom's map number is
   * its position from 1.
   */
  static StereoMolecule of(Molecule molecule) {
    StereoMolecule own = new StereoMolecule(molecule.atoms().size(), molecule.links().size());
    for (Molecule.Atom atom : molecule.atoms()) {
      int added =
          own.addAtom(
              atom.element().equals("*") ? 0 : StereoMolecule.getAtomicNoFromLabel(atom.element()));
      own.setAtomCharge(added, atom.charge());
      own.setAtomMapNo(added, added + 1, false);
    }
    molecule
        .links()
        .forEach(link -> own.addBondNoChecks(link.from(), link.to(), type(link.order())));
    return own;
  }

  private static int type(Order order) {
    return switch (order) {
      case LOOSE -> StereoMolecule.cBondTypeMetalLigand;
      case SINGLE, AROMATIC -> StereoMolecule.cBondTypeSingle;
      case DOUBLE -> StereoMolecule.cBondTypeDouble;
      case TRIPLE -> StereoMolecule.cBondTypeTriple;
      case QUADRUPLE -> StereoMolecule.cBondTypeQuadruple;
    };
  }

  static Order order(StereoMolecule own, int bond) {
    if ((own.getBondQueryFeatures(bond) & StereoMolecule.cBondQFAllBondTypes) != 0) {
      return Order.LOOSE;
    }
    return own.getBondType(bond) == StereoMolecule.cBondTypeDelocalized
        ? Order.AROMATIC
        : Order.of(own.getBondOrder(bond));
  }

  static String element(StereoMolecule own, int atom) {
    boolean known =
        own.getAtomicNo(atom) >= 1
            && own.getAtomicNo(atom) <= LAST_ELEMENT
            && own.getAtomList(atom) == null
            && (own.getAtomQueryFeatures(atom) & StereoMolecule.cAtomQFAny) == 0;
    return known ? StereoMolecule.cAtomLabel[own.getAtomicNo(atom)] : "*";
  }

  /** Returns just some of the bonds, between atoms that are all alike. */
  private static StereoMolecule skeleton(Molecule molecule, List<Link> links) {
    StereoMolecule own = new StereoMolecule(molecule.atoms().size(), links.size());
    molecule.atoms().forEach(atom -> own.addAtom(0));
    links.forEach(
        link -> own.addBondNoChecks(link.from(), link.to(), StereoMolecule.cBondTypeSingle));
    return own;
  }

  /** Returns the molecule with every bond aromatic that lies on a ring of aromatic atoms. */
  static Molecule withAromaticRings(Molecule molecule, IntPredicate isAromatic) {
    List<Link> among =
        molecule.links().stream()
            .filter(link -> isAromatic.test(link.from()) && isAromatic.test(link.to()))
            .toList();
    if (among.isEmpty()) {
      return molecule;
    }
    StereoMolecule rings = skeleton(molecule, among);
    rings.ensureHelperArrays(StereoMolecule.cHelperRings);
    Set<Link> onRings =
        IntStream.range(0, among.size())
            .filter(rings::isRingBond)
            .mapToObj(among::get)
            .collect(Collectors.toSet());
    return molecule.withLinks(link -> onRings.contains(link) ? link.with(Order.AROMATIC) : link);
  }

  /** Returns the number of each atom's fragment, under some of the bonds. */
  static int[] fragments(Molecule molecule, Predicate<Link> joins) {
    int[] numbers = new int[molecule.atoms().size()];
    skeleton(molecule, molecule.links().stream().filter(joins).toList())
        .getFragmentNumbers(numbers, false, false);
    return numbers;
  }

  /** Returns a text that just the spellings of this molecule and of its stereoisomers share. */
  static String name(Molecule kekule) {
    return new Canonizer(of(kekule), Canonizer.NEGLECT_ANY_STEREO_INFORMATION).getIDCode();
  }

  static MoleculeParser.Drawing drawing(Molecule kekule) {
    StereoMolecule own = of(kekule);
    CoordinateInventor inventor =
        new CoordinateInventor(CoordinateInventor.MODE_SKIP_DEFAULT_TEMPLATES);
    inventor.setRandomSeed(0);
    inventor.invent(own);
    double unit = own.getAverageBondLength();
    return new MoleculeParser.Drawing(
        IntStream.range(0, kekule.atoms().size())
            .mapToObj(
                atom ->
                    new MoleculeParser.Point(own.getAtomX(atom) / unit, own.getAtomY(atom) / unit))
            .toList(),
        kekule.toGraph(new BitSet()));
  }
}
