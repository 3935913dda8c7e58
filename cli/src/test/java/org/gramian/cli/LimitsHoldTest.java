package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Without a time limit, each of these commands would run for many minutes. */
@Timeout(60)
class LimitsHoldTest {
  @TempDir Path folder;

  private void assertGivesUp(String command, String hugeCell, String smallCell) throws IOException {
    Shell shell = new Shell(folder);
    String hugeRows = hugeCell + ",a / " + hugeCell + ",b / ";
    shell.write("d.csv", "x,y / " + hugeRows.repeat(2) + smallCell + ",a / " + smallCell + ",b");
    Shell.Result result = shell.run(command + " ~/d.csv --target y --time-limit 300ms");
    assertThat(result.status()).as(result.err()).isEqualTo(3);
    assertThat(result.err()).contains("nothing was saved");
    assertThat(folder.resolve("m")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "train -o ~/m",
        "train -o ~/m --kernel gaussian(subset_tree())",
        "cv --folds 2",
        "tune --folds 2 -o ~/m"
      })
  void aDeepTreeIsGivenUp(String command) throws IOException {
    assertGivesUp(
        command + " --type x=tree", "(A ".repeat(99_000) + "x" + ")".repeat(99_000), "(A x)");
  }

  @Test
  void aWideTreeIsGivenUp() throws IOException {
    assertGivesUp(
        "train -o ~/m --type x=tree --kernel partial_tree()",
        "(A" + " x".repeat(99_000) + ")",
        "(A x)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gapped(l=20,k=10)", "subsequence(n=10)"})
  void aLongSequenceIsGivenUp(String kernel) throws IOException {
    String letters =
        new Random(1)
            .ints(1_000_000, 0, 4)
            .mapToObj(k -> "ACGT".substring(k, k + 1))
            .collect(Collectors.joining());
    assertGivesUp("train -o ~/m --type x=sequence --kernel " + kernel, letters, "ACGT");
  }

  @Test
  void theChecksAfterAFitGetThroughANestOfGaussians() throws IOException {
    Random random = new Random(1);
    Shell shell = new Shell(folder);
    shell.write(
        "d",
        IntStream.range(0, 100)
            .mapToObj(row -> row % 2 + " 1:" + random.nextGaussian())
            .collect(Collectors.joining(" / ")));
    shell.succeed(
        "train ~/d -o ~/m --kernel "
            + "gaussian(".repeat(25)
            + "linear()"
            + ",gamma=0.5)".repeat(25));
  }
}
