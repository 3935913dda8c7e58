package org.gramian.chem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.check.WlTest;
import org.gramian.data.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.PredictionStream;
import org.gramian.pipeline.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CdkMoleculesTest {
  private static final CdkMolecules CDK = new CdkMolecules();
  private static final String ETHANOL =
      """
      ethanol


        4  3  0  0  0  0  0  0  0  0999 V2000
          0.0000    0.0000    0.0000 C   0  0
          1.0000    0.0000    0.0000 C   0  0
          2.0000    0.0000    0.0000 O   0  0
          3.0000    0.0000    0.0000 H   0  0
        1  2  1  0
        2  3  1  0
        3  4  1  0
      M  END
      """;

  private static DataSource source(String name, String text) {
    return DataSource.of(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), name);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"C | CC | | 0.5", "CC | C=C | | 1", "CC | C=C | , edge_labels=true | 0.5"})
  void smallMoleculesHaveTheirWorkedValues(
      String first, String second, String flag, double expected) throws IOException {
    Dataset pair = Dataset.read(source("pair.csv", "smiles\n" + first + "\n" + second));
    List<double[]> matrix = new ArrayList<>();
    Trainer.defaults()
        .kernel("normalize(wl(h=1" + Objects.requireNonNullElse(flag, "") + "))")
        .gram(pair, pair, matrix::add);
    assertThat(matrix.get(0)[1]).isCloseTo(expected, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({
    "c1ccccc1, C1=CC=CC=C1",
    "OCC, [H]OC([H])([H])C",
    "O=c1cccc[nH]1, N1C=CC=CC1=O",
    "c1ccccc1c1ccccc1, C1=CC=CC=C1-C1=CC=CC=C1",
    "[Na+].[Cl-], [Cl].[Na]",
    "c1ccc2ccccc2c1, C1=CC2=CC=CC=C2C=C1"
  })
  void spellingDoesNotMatter(String first, String second) {
    assertThat(WlTest.withEdgeLabels(CDK.fromSmiles(first), CDK.fromSmiles(second)).passed())
        .isTrue();
  }

  @Test
  void aRingWithoutAKekuleFormIsKept() {
    assertThat(CDK.fromSmiles("c1ccnc1").edges()).isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"C1CC", "C(C", "CC)C", "CXC", "C C", "[Zz]", "C11", "CC=", "C(C#)C"})
  void malformedSmilesIsNamedByLineAndColumn(String smiles) throws IOException {
    Dataset data = Dataset.read(source("m.csv", "smiles,y\nCC,a\n" + smiles + ",b\nCO,b"));
    assertThatThrownBy(() -> Trainer.defaults().fit(data))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("m.csv, line 3, column \"smiles\"")
        .hasMessageContaining(smiles);
  }

  @Test
  void aModelOfSmilesPredictsSdfAndSmilesFilesAlike() throws IOException {
    Model model =
        Trainer.defaults().fit(Dataset.read(source("m.csv", "smiles,y\nCC,0.5\nCCO,1.5\nCCN,2.5")));
    double expected = model.predict(Map.of("smiles", "OCC")).value();
    assertThat(model.predict(Map.of("smiles", CDK.fromMolfile(ETHANOL))).value())
        .isEqualTo(expected);
    for (DataSource source :
        List.of(source("m.sdf", ETHANOL + "$$$$\n"), source("m.smi", "CCO ethanol"))) {
      try (PredictionStream stream = model.predict(source, Resources.defaults())) {
        assertThat(stream.next()).isTrue();
        assertThat(stream.id()).contains("ethanol");
        assertThat(stream.prediction().value()).isEqualTo(expected);
      }
    }
  }

  @Test
  void aBrokenSdfRecordIsNamedOrSkipped() throws IOException {
    String good = ETHANOL + ">  <y>  (1)\n1.5\n\n$$$$\n";
    String text = good + good.replace("  3  4  1", "  3  9  1") + good.replace("ethanol", "");
    assertThatThrownBy(() -> Dataset.read(source("m.sdf", text)))
        .hasMessageStartingWith("m.sdf, record 2, line 17: the connection table is malformed");
    Dataset rest = Dataset.read(source("no extension", text).skipBadRows());
    assertThat(rest.graphs()).containsExactly(CDK.fromSmiles("CCO"), CDK.fromSmiles("CCO"));
    assertThat(rest.rowNumber(1)).isEqualTo(3);
  }

  @Test
  void strayLinesBetweenSdfRecordsLoseNothing() throws IOException {
    String good = ETHANOL + ">  <y>\n1.5\n\n$$$$\n";
    Dataset data =
        Dataset.read(
            source(
                    "m.sdf",
                    "$$$$\n"
                        + good
                        + "$$$$\n"
                        + good
                        + "\n"
                        + good.replace("M  END", "A    2\nOMe\nM  END"))
                .target("y"));
    assertThat(data.graphs()).hasSize(3).containsOnly(CDK.fromSmiles("CCO"));
  }

  @Test
  void bondsBeyondTheCountAreNotDropped() {
    assertThatThrownBy(() -> CDK.fromMolfile(ETHANOL.replace("  4  3  0", "  4  1  0")))
        .isInstanceOf(InputException.class);
  }
}
