package org.gramian.chem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.check.WlTest;
import org.gramian.data.ColumnSummary;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.PredictionStream;
import org.gramian.pipeline.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoleculeReaderTest {
  private static final MoleculeReader READER = new MoleculeReader();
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

  private static final String COMPLEX =
      """
      pyrrole on iron


        0  0  0     0  0            999 V3000
      M  V30 BEGIN CTAB
      M  V30 COUNTS 6 6 0 0 0
      M  V30 BEGIN ATOM
      M  V30 1 N 0 0 0 0 CHG=-1
      M  V30 2 C 0 0 0 0
      M  V30 3 C 0 0 0 0
      M  V30 4 C 0 0 0 0
      M  V30 5 C 0 0 0 0
      M  V30 6 Fe 0 0 0 0 CHG=1
      M  V30 END ATOM
      M  V30 BEGIN BOND
      M  V30 1 1 1 2
      M  V30 2 2 2 3
      M  V30 3 1 3 4
      M  V30 4 2 4 5
      M  V30 5 1 5 1
      M  V30 6 9 1 6
      M  V30 END BOND
      M  V30 END CTAB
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
    assertThat(WlTest.withEdgeLabels(READER.fromSmiles(first), READER.fromSmiles(second)).passed())
        .isTrue();
  }

  @Test
  void aRingWithoutAKekuleFormIsKept() {
    assertThat(READER.fromSmiles("c1ccnc1").edges()).isEqualTo(5);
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
    assertThat(model.predict(Map.of("smiles", READER.fromMolfile(ETHANOL))).value())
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
    assertThat(rest.graphs()).containsExactly(READER.fromSmiles("CCO"), READER.fromSmiles("CCO"));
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
    assertThat(data.graphs()).hasSize(3).containsOnly(READER.fromSmiles("CCO"));
  }

  @Test
  void bondsBeyondTheCountAreNotDropped() {
    assertThatThrownBy(() -> READER.fromMolfile(ETHANOL.replace("  4  3  0", "  4  1  0")))
        .isInstanceOf(InputException.class);
  }

  @Test
  void aDataFieldThatIsAlwaysBlankIsAColumn() throws IOException {
    assertThat(Dataset.read(source("m.sdf", ETHANOL + ">  <logP>\n\n$$$$\n")).columns())
        .anyMatch(column -> column.name().equals("logP") && column.missing() == 1);
  }

  @Test
  void aValueMayLookLikeTheStartOfAField() throws IOException {
    Dataset data =
        Dataset.read(
            source("m.sdf", ETHANOL + ">  <IC50>\n> 10 uM <b>x</b>\n>  <y>  (1)\n2\n\n$$$$\n"));
    assertThat(data.columns())
        .extracting(ColumnSummary::name)
        .containsExactly("title", "molecule", "IC50", "y");
    assertThat(data.columns()).allMatch(column -> column.missing() == 0);
  }

  @Test
  void whatAGraphHasNoUseForDoesNotStopIt() {
    assertThat(
            READER.fromMolfile(
                ETHANOL
                    .replace("    2.0000", "       nan")
                    .replace("M  END", "M  ALS 1   1  T H   \nM  STY  1   1 SRU\nM  END")))
        .isEqualTo(READER.fromSmiles("CCO"));
  }

  @Test
  void aromaticBondsStayWhereOnlyAnotherMoleculeHasAKekuleForm() {
    StringBuilder molfile = new StringBuilder("\n\n\n  6  6  0  0  0  0  0  0  0  0999 V2000\n");
    "CNNCNO"
        .chars()
        .forEach(
            element ->
                molfile
                    .append("    0.0000".repeat(3))
                    .append(' ')
                    .append((char) element)
                    .append('\n'));
    molfile.append("  1  2  4\n  2  3  4\n  3  4  4\n  4  5  4\n  5  1  4\n  1  6  2\nM  END\n");
    assertThat(READER.fromMolfile(molfile.toString()))
        .hasToString(READER.fromSmiles("c1([nH]nc[nH]1)=O").toString());
  }

  @Test
  void coordinatesAndLabelsAfterSmilesChangeNothing() {
    assertThat(READER.fromSmiles("CCO |(0,0,;1,0,;2,0,)|")).isEqualTo(READER.fromSmiles("CCO"));
  }

  @Test
  void aSymbolMayBeInCapitalsButMustBeAnElement() {
    assertThat(READER.fromMolfile(ETHANOL.replace(" O   0", " CL  0")))
        .hasToString(READER.fromSmiles("CCCl").toString());
    assertThatThrownBy(() -> READER.fromMolfile(ETHANOL.replace(" O   0", " Zz  0")))
        .hasMessageContaining("no element");
  }

  @Test
  void aCoordinationBondLeavesTheRingAromatic() {
    assertThat(READER.fromMolfile(COMPLEX).toString()).contains("0-1[:]", "0-5[~]");
  }

  @Test
  void damageGivesAGraphOrAnErrorAndPrintsNothing() {
    Map<String, Function<String, Graph>> samples =
        Map.of(
            "C/C(\\F)=C/[C@H]([Pt@SP1](C)(C)C)c1cc[n+]c1.[C@AL1]",
            READER::fromSmiles,
            "C/C(\\F)=C/c1ccsc1",
            READER::fromSmiles,
            ETHANOL,
            READER::fromMolfile,
            COMPLEX,
            READER::fromMolfile);
    PrintStream err = System.err;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setErr(new PrintStream(printed, true, StandardCharsets.UTF_8));
    try {
      samples.forEach((valid, parser) -> assertThat(refusals(valid, parser)).isBetween(1, 1999));
    } finally {
      System.setErr(err);
    }
    assertThat(printed.size()).isZero();
  }

  private static int refusals(String valid, Function<String, Graph> parser) {
    Random random = new Random(0);
    int refused = 0;
    for (int turn = 0; turn < 2000; turn++) {
      int from = random.nextInt(valid.length());
      int source = random.nextInt(valid.length());
      String damaged =
          valid.substring(0, from)
              + valid.substring(source, Math.min(valid.length(), source + random.nextInt(3)))
              + valid.substring(Math.min(valid.length(), from + random.nextInt(9)));
      try {
        assertThat(parser.apply(damaged).nodes()).isLessThan(damaged.length() + 1);
      } catch (InputException e) {
        refused++;
      }
    }
    return refused;
  }
}
