package org.gramian.chem;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gramian.Graph;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openscience.cdk.aromaticity.Aromaticity;
import org.openscience.cdk.exception.CDKException;
import org.openscience.cdk.graph.Cycles;
import org.openscience.cdk.interfaces.IAtomContainer;
import org.openscience.cdk.interfaces.IBond;
import org.openscience.cdk.io.IChemObjectWriter;
import org.openscience.cdk.io.MDLV2000Writer;
import org.openscience.cdk.io.MDLV3000Writer;
import org.openscience.cdk.silent.SilentChemObjectBuilder;
import org.openscience.cdk.smiles.SmilesParser;

/** Compares with the Chemistry Development Kit, which also writes the molfiles. */
class CdkAgreementTest {
  private static final MoleculeReader READER = new MoleculeReader();

  private static Graph graph(IAtomContainer molecule) {
    Cycles.markRingAtomsAndBonds(molecule);
    Aromaticity.apply(Aromaticity.Model.Daylight, molecule);
    Graph.Builder graph = Graph.builder();
    molecule.atoms().forEach(atom -> graph.nodes(atom.getSymbol()));
    for (IBond bond : molecule.bonds()) {
      graph.edge(
          molecule.indexOf(bond.getBegin()),
          molecule.indexOf(bond.getEnd()),
          bond.isAromatic() ? ":" : List.of("-", "=", "#").get(bond.getOrder().numeric() - 1));
    }
    return graph
        .build()
        .withAtoms(
            IntStream.range(0, molecule.getAtomCount())
                .mapToObj(molecule::getAtom)
                .map(
                    atom ->
                        new Graph.Atom(
                            atom.getFormalCharge(),
                            atom.getImplicitHydrogenCount(),
                            Set.of("Na", "I").contains(atom.getSymbol())))
                .toList());
  }

  private static String molfile(
      IAtomContainer molecule, Function<StringWriter, IChemObjectWriter> form)
      throws CDKException, IOException {
    StringWriter text = new StringWriter();
    try (IChemObjectWriter writer = form.apply(text)) {
      writer.write(molecule);
    }
    return text.toString();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CC(=O)Oc1ccccc1C(=O)O",
        "Cn1cnc2c1c(=O)n(C)c(=O)n2C",
        "c1ccc2c(c1)Cc1ccccc12",
        "c1ccccc1-c1cc[nH]c1",
        "C[n+]1ccsc1.[I-]",
        "[O-][N+](=O)c1ccoc1",
        "[cH-]1cccc1.[Na+]",
        "O=C1C=CC(=O)C=C1",
        "C1=CC=CC=CC=C1",
        "N#C/C=C\\C1CC1",
        "O=S1(=O)C=CC=C1",
        "c1cc[o+]cc1",
        "c1ccccc1C1CC[S-2]C1"
      })
  void smilesAndBothFormsOfMolfileGiveItsGraph(String smiles) throws CDKException, IOException {
    IAtomContainer molecule =
        new SmilesParser(SilentChemObjectBuilder.getInstance()).parseSmiles(smiles);
    String columns = molfile(molecule, MDLV2000Writer::new);
    String words = molfile(molecule, MDLV3000Writer::new);
    assertThat(
            List.of(
                READER.fromSmiles(smiles), READER.fromMolfile(columns), READER.fromMolfile(words)))
        .containsOnly(graph(molecule));
  }
}
