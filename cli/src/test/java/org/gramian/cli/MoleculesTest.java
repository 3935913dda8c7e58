package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoleculesTest {
  private static final String DATA =
      "examples/solubility.csv --ignore name,scaffold,desc_melting,desc_density --skip-bad-rows --head 120";

  @TempDir Path folder;

  @Test
  void aScaffoldStaysInOneFold() throws IOException {
    Shell shell = new Shell(folder);
    List<String> rings = List.of("c1ccccc1", "C1CCCCC1", "c1ccncc1", "C1CCOC1", "c1ccsc1", "C1CC1");
    shell.write(
        "m.csv",
        "smiles,y / "
            + IntStream.range(0, 30)
                .mapToObj(row -> "C".repeat(1 + row / 6) + rings.get(row % 6) + "," + row / 7.0)
                .collect(Collectors.joining(" / ")));
    assertThat(shell.succeed("cv ~/m.csv --split scaffold --folds 3 --json -o ~/held.csv").out())
        .contains("\"split\":\"scaffold\"");
    List<String> folds =
        Files.readAllLines(folder.resolve("held.csv")).stream()
            .skip(1)
            .map(line -> line.substring(line.lastIndexOf(',')))
            .toList();
    assertThat(folds.subList(6, 30)).isEqualTo(folds.subList(0, 24));
    assertThat(Set.copyOf(folds)).hasSize(3);
    assertThat(shell.run("cv ~/m.csv --split scaffold --folds 7").err())
        .contains("6 groups by scaffold");
    assertThat(shell.run("cv examples/pumps.csv --split scaffold").err())
        .contains("no column of molecules");
  }

  @Test
  void twoSpellingsOfOneCompoundShareAFold() throws IOException {
    Shell shell = new Shell(folder);
    shell.write(
        "m.csv",
        "smiles,y / "
            + IntStream.range(1, 11)
                .mapToObj(
                    row ->
                        "C".repeat(row)
                            + "N,"
                            + row
                            + ".5 / Cl.N"
                            + "C".repeat(row)
                            + ","
                            + row
                            + ".6")
                .collect(Collectors.joining(" / ")));
    assertThat(shell.succeed("cv ~/m.csv").err())
        .contains("10 rows have all the values of an earlier row");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        DATA + " | h=3 | atom_types",
        "examples/networks.graphml --target exposed | h=[24] | shortest_path",
        "examples/sites.fasta --target header --head 60 | gkm | spectrum"
      })
  void theSearchTriesDepthsAndForms(String data, String one, String other) {
    assertThat(new Shell(folder).succeed("tune " + data + " --json -o ~/m").out())
        .contains(other)
        .containsPattern(one);
  }

  @Test
  void theAtomsOfASaltKeepTheirNumbersAndAddUp() throws IOException {
    Shell shell = new Shell(folder);
    shell.succeed("train " + DATA + " -o ~/m");
    shell.write("salt.csv", "smiles / Cl.CCN");
    List<String> terms =
        shell.succeed("explain ~/m ~/salt.csv -o -").out().lines().skip(1).toList();
    assertThat(String.join("\n", terms)).contains(",2,C,", ",4,N,").doesNotContain(",Cl,");
    assertThat(
            terms.stream()
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(',') + 1)))
                .sum())
        .isCloseTo(
            Double.parseDouble(
                shell.succeed("predict ~/m ~/salt.csv").out().lines().toList().get(1)),
            within(1e-6));
    shell.succeed("report ~/m examples/solubility.csv --skip-bad-rows -o ~/r.html");
    assertThat(Files.readString(folder.resolve("r.html")))
        .contains("A molecule of ", "class=\"share c0\"", "class=\"bond\"");
  }
}
