package org.gramian.data;

import org.gramian.Graph;
import org.gramian.InputException;

/**
 * Reads molecules as graphs. The module gramian-chem provides one, which is found by {@link
 * java.util.ServiceLoader}. It must be safe for many threads.
 */
public interface MoleculeParser {
  /**
   * Reads SMILES.
   *
   * @throws InputException if it is malformed
   */
  Graph fromSmiles(String smiles);

  /**
   * Reads a V2000 or V3000 connection table, from its title line to {@code M END}.
   *
   * @throws InputException if it is malformed
   */
  Graph fromMolfile(String molfile);
}
