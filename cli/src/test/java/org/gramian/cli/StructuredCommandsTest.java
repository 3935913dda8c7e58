package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StructuredCommandsTest {
  private Shell shell;

  @BeforeEach
  void makeShell(@TempDir Path folder) {
    shell = new Shell(folder);
  }

  @ParameterizedTest
  @CsvSource({
    "sites.fasta --target header, accuracy",
    "tickets.csv, accuracy",
    "sentences.tsv, accuracy",
    "networks.graphml --target exposed, accuracy",
    "compounds.csv, r2"
  })
  void eachBundledExampleIsLearnedWithTheDefaults(String data, String metric) {
    assertThat(shell.succeed("cv examples/" + data + " --json").number(metric)).isGreaterThan(0.85);
    shell.succeed("train examples/" + data + " -o ~/model");
    assertThat(shell.succeed("predict ~/model examples/" + data).out()).contains("prediction");
    assertThat(shell.succeed("check examples/" + data + " --head 40 --json").out())
        .contains("\"positive_semidefinite\":true");
    shell.succeed("inspect examples/" + data);
  }

  @Test
  void idsSurviveFromOneFileForEachClass() throws IOException {
    shell.write("p.fa", ">p1 / AAAAAAC / >p2 / AAAACAA");
    shell.write("n.fa", ">n1 / GCGCGGC / >n2 / GGCGCGC");
    shell.succeed(
        "train --class yes=~/p.fa --class no=~/n.fa --kernel 'normalize(spectrum(strands=2))' -o ~/model");
    List<String> lines =
        shell
            .run("predict ~/model -", ">chr1:5-9, forward\nAAAACG\n>reverse\ncgtttt\n")
            .out()
            .lines()
            .toList();
    assertThat(lines.get(0)).isEqualTo("header,prediction,score");
    assertThat(lines.get(1))
        .startsWith("\"chr1:5-9, forward\",yes,")
        .endsWith(lines.get(2).substring("reverse".length()));
  }

  @Test
  void featuresAreReadableAndKeepTheirRowNumbers() throws IOException {
    shell.write("m.csv", "smiles / C1C / CO");
    assertThat(shell.run("features ~/m.csv").err()).contains("m.csv, line 2", "--skip-bad-rows");
    assertThat(shell.succeed("features ~/m.csv --kernel 'wl(h=1)' --skip-bad-rows").out().lines())
        .containsExactly(
            "row\tfeature\tvalue", "2\th0:C\t1", "2\th0:O\t1", "2\th1:C(O)\t1", "2\th1:O(C)\t1");
    assertThat(shell.run("features -", ">a\ncatcat").out()).contains("1\tCAT\t2\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,2 | 0 | 0",
        "3,4 | 0 | 0",
        "3,4 --edge-labels | 1 | 1",
        "3,5 | 1 | 0",
        "6,7 | 1 | 1"
      })
  void theWlTestAnswersWithItsStatus(String pair, int status, int round) throws IOException {
    shell.write("m.smi", "C1CCCCC1 / C1CC1.C1CC1 / CC / C=C / CO / CCCC / CC(C)C");
    Shell.Result result = shell.run("wl-test ~/m.smi --json --pair " + pair);
    assertThat(result.status()).isEqualTo(status);
    assertThat(result.out()).contains(status == 0 ? "\"pass\"" : "\"fail\"");
    assertThat(result.number("round")).isEqualTo(round);
  }

  @Test
  void theWlTestTakesTwoFiles() throws IOException {
    shell.write("a.smi", "OCC");
    shell.write("b.smi", "C(C)O");
    shell.succeed("wl-test ~/a.smi ~/b.smi");
    assertThat(shell.run("wl-test ~/a.smi --pair 1,2").err()).contains("has no graph 2");
  }
}
