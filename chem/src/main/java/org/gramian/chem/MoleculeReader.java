package org.gramian.chem;

import java.util.BitSet;
import java.util.Set;
import org.gramian.Graph;
import org.gramian.data.MoleculeParser;

/**
 * Reads molecules. Each atom other than hydrogen becomes a node that is labelled by its element, or
 * by {@code *} if it has none. Bonds are labelled {@code -}, {@code =}, {@code #}, {@code $} or, in
 * a ring of atoms that are aromatic by Daylight's model, {@code :}, however they were written. A
 * molfile's query, coordination or hydrogen bond is {@code ~}. All the fragments of a salt are
 * kept, and its {@link Graph#atoms} say which are counter-ions. The spelling of charges is
 * normalised, so that a nitro group, say, is one graph with them or without.
 *
 * <pre>{@code
 * Graph aspirin = new MoleculeReader().fromSmiles("CC(=O)Oc1ccccc1C(=O)O");
 * }</pre>
 */
public final class MoleculeReader implements MoleculeParser {
  /** Makes a reader, which any number of threads may share. */
  public MoleculeReader() {}

  @Override
  public Graph fromSmiles(String smiles) {
    return graph(Smiles.parse(smiles.strip()));
  }

  @Override
  public Graph fromMolfile(String molfile) {
    return graph(Molfile.parse(molfile));
  }

  private static Graph graph(Molecule parsed) {
    Molecule written = parsed.withHydrogensCounted();
    Molecule normal = Spelling.normal(withOrders(written)).withoutHydrogens();
    Graph graph = Beam.aromatic(normal).toGraph(Salts.counterIons(normal));
    Molecule plain = written.withoutHydrogens();
    return normal.equals(plain)
        ? graph
        : graph.writtenAs(Beam.aromatic(plain).toGraph(new BitSet()));
  }

  /**
   * Where a file lacks the hydrogens of aromatic nitrogens, the double bonds that fit are another
   * molecule's.
   */
  private static Molecule withOrders(Molecule written) {
    if (!written.has(Molecule.Order.AROMATIC)) {
      return written;
    }
    Molecule placed = Beam.kekule(written);
    Set<Molecule.Link> found = Set.copyOf(Beam.aromatic(placed).links());
    return written.links().stream()
            .allMatch(link -> link.order() != Molecule.Order.AROMATIC || found.contains(link))
        ? placed
        : written;
  }

  @Override
  public String scaffold(Graph molecule) {
    // As in RDKit, a scaffold keeps its protons where they were written.
    Molecule written = Molecule.of(molecule.asWritten());
    Molecule normal = Molecule.of(molecule);
    return OpenChem.name(
        Scaffold.of(Beam.kekule(written.links().equals(normal.links()) ? written : normal)));
  }

  @Override
  public Drawing drawing(Graph molecule) {
    return OpenChem.drawing(Beam.kekule(Molecule.of(molecule)));
  }
}
