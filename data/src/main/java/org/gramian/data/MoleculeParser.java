package org.gramian.data;

import java.util.List;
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

  /** Returns a text that just the molecules with one Bemis-Murcko scaffold share. */
  String scaffold(Graph molecule);

  /** Lays a molecule out in the plane. */
  Drawing drawing(Graph molecule);

  /**
   * A molecule as chemists draw it.
   *
   * @param points one for each node, with bonds about 1 long
   * @param kekule the same molecule with single and double bonds in place of aromatic ones
   */
  record Drawing(List<Point> points, Graph kekule) {}

  /** A place in the plane. */
  record Point(double x, double y) {}
}
