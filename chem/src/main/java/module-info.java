/** SMILES and molfiles as graphs. */
@SuppressWarnings("requires-automatic") // Beam and OpenChemLib have no module descriptors.
module org.gramian.chem {
  requires transitive org.gramian.data;
  requires beam.core;
  requires openchemlib;

  exports org.gramian.chem;

  provides org.gramian.data.MoleculeParser with
      org.gramian.chem.MoleculeReader;
}
