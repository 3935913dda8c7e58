package org.gramian.chem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.gramian.data.Learner;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Explanation;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openscience.cdk.exception.CDKException;
import org.openscience.cdk.interfaces.IAtomContainer;
import org.openscience.cdk.silent.SilentChemObjectBuilder;
import org.openscience.cdk.smarts.SmartsPattern;
import org.openscience.cdk.smiles.SmilesParser;

class ChemistryTest {
  private static final MoleculeReader READER = new MoleculeReader();

  private static double similarity(Trainer trainer, String first, String second) {
    Dataset pair = Dataset.of(DataSource.ofColumns(Map.of("smiles", List.of(first, second))));
    List<Double> values = new ArrayList<>();
    trainer.gram(pair, pair, row -> values.add(row[1]));
    return values.get(0);
  }

  @ParameterizedTest
  @CsvSource({
    "C[N+](=O)[O-], CN(=O)=O",
    "[O-][n+]1ccccc1, O=N1=CC=CC=C1",
    "C[N+](C)(C)[O-], CN(C)(C)=O",
    "CS(=O)C, C[S+]([O-])C",
    "CS(=O)(=O)C, C[S+2]([O-])([O-])C",
    "CN=[N+]=[N-], CN=N#N",
    "CN=[N+]=[N-], C[N-][N+]#N",
    "C=[N+]=[N-], [CH2-][N+]#N",
    "CC#N=O, CC#[N+][O-]",
    "CP(C)(C)=O, C[P+](C)(C)[O-]",
    "[C-]#[N+]C, [C]=NC",
    "[NH3+]CC([O-])=O, NCC(O)=O",
    "CN.Cl, C[NH3+].[Cl-]",
    "CCC(=O)O[Na], CCC(=O)[O-].[Na+]",
    "CCC(=O)[O-].[H+], CCC(=O)O",
    "[NH3+]CCC([NH3+])C([O-])=O, [O-]C(=O)C([NH3+])CC[NH3+]",
    "CCN, CCN.Br.O",
    "CCC(=O)[O-], CCC(=O)[O-].[Ca+2].[O-]C(=O)CC",
    "CCN, CCN.Cc1ccc(cc1)S(O)(=O)=O",
    "CCCC[N+](C)(C)C, CCCC[N+](C)(C)C.[O-]C(=O)CCl"
  })
  void theDefaultKernelSeesOneCompound(String first, String second) {
    assertThat(similarity(Trainer.defaults(), first, second)).isCloseTo(1, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({
    "CCC(=O)[O-], CCC(=O)O",
    "CC[NH3+], CCN",
    "[Na+].[Cl-], [K+].[Cl-]",
    "CCCCN.Oc1ccccc1, Oc1ccccc1",
    "N[Pt](N)(Cl)Cl.CS(C)=O, CS(C)=O",
    "[cH-]1cccc1.[Fe+2], [cH-]1cccc1.[Ru+2]"
  })
  void butTellsChargesAndMixturesApart(String first, String second) {
    assertThat(similarity(Trainer.defaults(), first, second)).isLessThan(0.9);
  }

  @Test
  void aPlainKernelSeesElementsAndAllFragments() {
    Trainer plain = Trainer.defaults().kernel("normalize(wl())");
    assertThat(similarity(plain, "CC[NH3+]", "CCN")).isCloseTo(1, within(1e-12));
    assertThat(similarity(plain, "CCN.Cl", "CCN")).isLessThan(0.9);
    assertThat(READER.fromSmiles("CC(=O)O[Na]").edges()).isEqualTo(4);
  }

  @Test
  void dativeBondsAreAsInAMolfile() {
    String molfile =
        """
        cisplatin


          0  0  0  0  0  0  0  0  0  0999 V3000
        M  V30 BEGIN CTAB
        M  V30 COUNTS 5 4 0 0 0
        M  V30 BEGIN ATOM
        M  V30 1 N 0 0 0 0
        M  V30 2 Pt 0 0 0 0 VAL=4
        M  V30 3 N 0 0 0 0
        M  V30 4 Cl 0 0 0 0
        M  V30 5 Cl 0 0 0 0
        M  V30 END ATOM
        M  V30 BEGIN BOND
        M  V30 1 9 1 2
        M  V30 2 9 3 2 DISP=COORD
        M  V30 3 1 2 4
        M  V30 4 1 2 5
        M  V30 END BOND
        M  V30 END CTAB
        M  END
        """;
    assertThat(READER.fromSmiles("[NH3]->[Pt](<-[NH3])(Cl)Cl"))
        .isEqualTo(READER.fromMolfile(molfile));
    assertThat(READER.fromSmiles("c1ccn(->[Fe])cc1").toString()).contains("2-3[:]", "3-4[~]");
  }

  @ParameterizedTest
  @CsvSource({
    "Cc1ccccc1O, C1=CC=CC=C1, true",
    "CCO, CCCCN, true",
    "CC(c1ccccc1)c1ccccc1, c1ccccc1Cc1ccccc1, true",
    "O=C(c1ccccc1)c1ccccc1, c1ccccc1Cc1ccccc1, false",
    "c1ccccc1, C1CCCCC1, false",
    "C1CCCCCCCCC1, CC, false",
    "C1CCC2CCCCC2C1, C1CCCC1C1CCCC1, false",
    "Cn1cccc1, c1cc[nH]c1, true",
    "CC(=O)C1CCC1, C1CCC1, true"
  })
  void scaffoldsAreBemisAndMurckos(String first, String second, boolean same) {
    assertThat(
            READER
                .scaffold(READER.fromSmiles(first))
                .equals(READER.scaffold(READER.fromSmiles(second))))
        .isEqualTo(same);
  }

  /** Each name must be SMARTS that the Chemistry Development Kit finds in a training molecule. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "tanimoto(wl_assignment(h=2, edge_labels=true, charges=true, desalt=true))",
        "wl(h=2)",
        "wl(h=1, edge_labels=true, atom_types=true, charges=true)",
        "wl(edge_ends(), h=1, edge_labels=true)",
        "wl(shortest_path(), h=1, edge_labels=true)"
      })
  void fragmentsAreNamedAsSmarts(String kernel) throws CDKException {
    List<String> smiles =
        List.of(
            "Oc1ccccc1Cl",
            "C1CC1C#N",
            "C[N+](=O)[O-]",
            "c1cc[nH]c1",
            "CS(=O)(=O)N",
            "CC(=O)OC1CCC1",
            "Cn1ccnc1",
            "CP(=O)(O)O",
            "c1ccsc1-c1ccco1",
            "CCCC");
    Model model =
        Trainer.defaults()
            .kernel(kernel)
            .learner(Learner.RIDGE)
            .fit(
                Dataset.of(
                    DataSource.ofColumns(
                            Map.of(
                                "smiles",
                                smiles,
                                "y",
                                new Random(0).doubles(smiles.size()).toArray()))
                        .target("y")));
    List<IAtomContainer> molecules = new ArrayList<>();
    for (String one : smiles) {
      molecules.add(new SmilesParser(SilentChemObjectBuilder.getInstance()).parseSmiles(one));
    }
    assertThat(model.explain().weights(1000))
        .hasSizeGreaterThan(20)
        .extracting(Explanation.Weight::feature)
        .doesNotContain("[#6]", "C")
        .allSatisfy(
            name -> assertThat(molecules).as(name).anyMatch(SmartsPattern.create(name)::matches));
  }
}
