package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuneCommandTest {
  private Shell shell;

  @BeforeEach
  void makeShell(@TempDir Path folder) {
    shell = new Shell(folder);
  }

  @Test
  void bracesMakeAGrid() {
    Shell.Result result =
        shell.succeed(
            "tune examples/pumps.csv -o ~/m -C '{1, 10}' --kernel 'gaussian(gamma={0.1,1,10})' --metric auc --json");
    assertThat(result.out().split("\"auc\":", -1))
        .as("the baseline, the best and six trials")
        .hasSize(9);
    assertThat(result.out())
        .contains(
            "\"best\":{\"learner\":\"svc\",\"kernel\":\"gaussian(gamma=0.1)\"",
            "\"search_complete\":true");
    assertThat(shell.succeed("evaluate ~/m examples/pumps-test.csv --json").number("auc"))
        .isGreaterThan(0.95);
  }

  @Test
  void aModelCanResumeInItsOwnPlace() {
    double cold =
        shell.succeed("train examples/pumps.csv -C 5 -o ~/cold --json").number("objective");
    shell.succeed("train examples/pumps.csv --head 400 -o ~/m");
    assertThat(
            shell
                .succeed("train examples/pumps.csv -C 5 --warm-start ~/m -o ~/m --json")
                .number("objective"))
        .isCloseTo(cold, withinPercentage(0.01));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "train -C {1,2} | braces are for tune",
        "train --kernel gaussian(gamma={1,2}) | candidates for tune",
        "tune -C {1,} | empty candidate",
        "tune -C {1,-2} | positive",
        "tune --metric mse | one of accuracy",
        "tune --epsilon {1,2} | means nothing to the learner svc",
        "tune --kernel gaussian(gamma={1,x}) | gamma must be"
      })
  void mistakesAreExplained(String line, String message) {
    Shell.Result result = shell.run(line + " examples/pumps.csv -o ~/m");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }

  @Test
  void anApproximateSearchKeepsItsRank(@TempDir Path folder) {
    assertThat(
            new Shell(folder)
                .succeed("tune examples/pumps.csv --approximate 25 -C {1,8} --json -o ~/m")
                .out())
        .contains("\"support_vectors\":25");
  }
}
