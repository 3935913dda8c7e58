package org.gramian.chem;

import org.gramian.Graph;
import org.gramian.data.MoleculeParser;

/**
 * Reads molecules. Each atom other than hydrogen becomes a node that is labelled by its element, or
 * by {@code *} if it has none. Bonds are labelled {@code -}, {@code =}, {@code #}, {@code $} or, in
 * a ring of atoms that are aromatic by Daylight's model, {@code :}, however they were written. A
 * molfile's query, coordination or hydrogen bond is {@code ~}. All the fragments of a salt are
 * kept.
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
    return Smiles.parse(smiles.strip()).toGraph();
  }

  @Override
  public Graph fromMolfile(String molfile) {
    return Molfile.parse(molfile).toGraph();
  }
}
