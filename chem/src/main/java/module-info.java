/** SMILES and molfiles as graphs. */
@SuppressWarnings("requires-automatic") // Beam has no module descriptor.
module org.gramian.chem {
  requires transitive org.gramian.data;
  requires beam.core;

  exports org.gramian.chem;

  provides org.gramian.data.MoleculeParser with
      org.gramian.chem.MoleculeReader;
}
