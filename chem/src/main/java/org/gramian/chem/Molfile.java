package org.gramian.chem;

import com.actelion.research.chem.MolfileParser;
import com.actelion.research.chem.StereoMolecule;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.chem.Molecule.Link;
import org.gramian.internal.text.Text;

/** Reads a connection table in MDL's V2000 or V3000 form with OpenChemLib. */
final class Molfile {
  private static final Pattern WILDCARD = Pattern.compile("[*AQLXM]|[AQXM]H|LP|R[#\\d]*|Pol");

  private Molfile() {}

  /**
   * Notes where the toolkit moves the atoms, and spares the parser its search for stereocentres.
   */
  private static final class Tracked extends StereoMolecule {
    private static final long serialVersionUID = 1;

    private int[] moved = {};

    @Override
    public void ensureHelperArrays(int required) {
      moved = moved.length == 0 ? getHandleHydrogenMap() : moved;
      super.ensureHelperArrays(required & cHelperNeighbours);
    }

    int[] moved() {
      ensureHelperArrays(cHelperNeighbours);
      return moved;
    }
  }

  static Molecule parse(String text) {
    PlainTable plain = new PlainTable(text);
    Tracked own = new Tracked();
    if (!reads(own, plain)) {
      throw malformed(
          "its counts, atoms or bonds are out of their columns or too few, or a bond names an atom that is not there");
    }
    requireWhole(plain, own);
    int[] moved = own.moved();
    int[] written = new int[moved.length];
    List<String> symbols = plain.symbols();
    List<Molecule.Atom> atoms = new ArrayList<>();
    for (int atom = 0; atom < moved.length; atom++) {
      written[moved[atom]] = atom;
      atoms.add(
          new Molecule.Atom(
              element(own, moved[atom], symbols.get(atom)),
              own.getAtomCharge(moved[atom]),
              hydrogens(own, moved[atom])));
    }
    return new Molecule(
        atoms,
        IntStream.range(0, own.getAllBonds())
            .mapToObj(
                bond ->
                    new Link(
                        written[own.getBondAtom(0, bond)],
                        written[own.getBondAtom(1, bond)],
                        OpenChem.order(own, bond)))
            .toList());
  }

  private static boolean reads(StereoMolecule into, PlainTable table) {
    try {
      return Unprinted.run(() -> new MolfileParser().parse(into, table.toString()));
    } catch (IndexOutOfBoundsException noSuchAtom) {
      return false;
    }
  }

  /** The toolkit counts a bond that is marked as aromatic as a single one. */
  private static int hydrogens(StereoMolecule own, int atom) {
    if (own.isMetalAtom(atom)
        && (own.getAtomCharge(atom) != 0 || own.getMetalBondedConnAtoms(atom) > 0)) {
      // Writers disagree on what the valence of such an atom counts.
      return 0;
    }
    int single =
        IntStream.range(0, own.getAllConnAtoms(atom)).map(k -> own.getConnBondOrder(atom, k)).sum();
    return Math.max(0, own.getImplicitHydrogens(atom) - (own.getOccupiedValence(atom) - single));
  }

  private static void requireWhole(PlainTable table, StereoMolecule own) {
    int atoms = own.getAllAtoms();
    int bonds = own.getAllBonds();
    if (!table.agreesWith(atoms, bonds)) {
      throw malformed(
          "its atoms and bonds are not as many as its counts say, or a bond is given twice");
    }
    if (IntStream.range(0, 2 * bonds)
        .map(end -> own.getBondAtom(end % 2, end / 2))
        .anyMatch(atom -> atom < 0 || atom >= atoms)) {
      throw malformed("a bond names an atom that is not there");
    }
  }

  private static String element(StereoMolecule own, int atom, String symbol) {
    if (WILDCARD.matcher(symbol).matches()) {
      return "*";
    }
    String element = OpenChem.element(own, atom);
    if (element.equals("*")) {
      throw malformed("there is no element " + Text.quoted(symbol));
    }
    return element;
  }

  private static InputException malformed(String cause) {
    return new InputException(
        "the connection table is malformed (" + cause + "). Export the molecule again.");
  }
}
