package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
  private Shell shell;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    shell = new Shell(folder);
    shell.write("two.csv", "id,x,y / r1,-1,no / r2,1,yes");
    shell.write("line", "+1 1:0 / -1 1:1 / +1 1:2 / -1 1:3");
  }

  @Test
  void theReadmeExampleTrainsAndScores() {
    Shell.Result trained = shell.succeed("train examples/pumps.csv -o ~/m");
    assertThat(trained.err())
        .contains(
            "\"worn\" (--target)",
            "svc (--learner)",
            "(--kernel)",
            "standard (--scale)",
            "\"yes\" (--positive)");
    Shell.Result scored = shell.succeed("evaluate ~/m examples/pumps-test.csv --json");
    assertThat(scored.number("accuracy")).isGreaterThan(0.9);
    assertThat(scored.out()).contains("\"balanced_accuracy\":", "\"auc\":", "\"confusion\":[[");
  }

  @Test
  void trainPrintsOneJsonObjectAndQuietSilencesTheRest() {
    Shell.Result result =
        shell.succeed("train ~/two.csv --id id --kernel linear() -o ~/m --json --quiet");
    assertThat(result.out())
        .hasLineCount(1)
        .contains(
            "\"learner\":\"svc\"",
            "\"kernel\":\"linear()\"",
            "\"rows\":2",
            "\"support_vectors\":2",
            "\"converged\":true",
            "\"gap\":",
            "\"fit_seconds\":",
            "\"backend\":");
    assertThat(result.number("objective")).isCloseTo(-0.5, within(1e-9));
    assertThat(result.number("bias")).isCloseTo(0, within(1e-9));
    assertThat(result.err()).isEmpty();
  }

  @Test
  void predictKeepsIdsMatchesColumnsByNameAndReadsStdin() {
    shell.succeed("train ~/two.csv --id id --kernel linear() -o ~/m");
    assertThat(shell.run("predict ~/m -", "x,id\n2,\"a,b\"\n-0.5,007\n").out())
        .isEqualTo("id,prediction,score\n\"a,b\",yes,2\n007,no,-0.5\n");
    assertThat(shell.run("predict ~/m - --threshold 3", "x\n2\n").out())
        .isEqualTo("prediction,score\nno,2\n");
    assertThat(shell.run("predict ~/m -", "z\n2\n").err()).contains("stdin has no column \"x\"");
  }

  @Test
  void whatIsPassedOverIsSaid() throws IOException {
    shell.write("kinds.csv", "kind,x,y / a,0,no / b,1,yes");
    shell.succeed("train ~/kinds.csv -o ~/m");
    assertThat(shell.run("predict ~/m -", "kind,x\nz,1\n,\n").err())
        .contains("1 empty row", "\"kind\" has a category");
    assertThat(shell.run("gram - ~/kinds.csv --target y", "kind,x\nz,1\n").err())
        .contains("\"kind\" has a category");
    assertThat(shell.run("predict ~/m ~/kinds.csv --ignore x").err()).contains("cannot be ignored");
  }

  @Test
  void textThatASpreadsheetWouldRunIsGuardedButNumbersAreNot() {
    shell.succeed("train ~/two.csv --id id --kernel linear() -o ~/m");
    Shell.Result guarded = shell.run("predict ~/m -", "id,x\n=1+1,1\n-5,1\n");
    assertThat(guarded.out()).contains("\n'=1+1,", "\n-5,");
    assertThat(guarded.err()).contains("1 cell", "--raw");
    assertThat(shell.run("predict ~/m - --raw", "id,x\n=1+1,1\n").out()).contains("\n=1+1,");
  }

  @Test
  void manyClassesAndRegressionHaveTheirOwnColumns() throws IOException {
    shell.write("three", "7 1:0 / 8 1:5 / 9 1:10");
    shell.succeed("train ~/three --kernel linear() -o ~/m");
    assertThat(shell.run("predict ~/m -", "1:9\n").out())
        .matches(
            "prediction,score_7,score_8,score_9\n9,-0\\.[0-3]\\d*,1\\.[0-3]\\d*,2\\.[0-3]\\d*\n");
    shell.succeed("train ~/three --kernel linear() --learner svr --epsilon 0 -o ~/m");
    assertThat(shell.run("predict ~/m -", "1:20\n").out())
        .matches("prediction\n(11|10.9999|11.0000).*\n");
    assertThat(shell.succeed("evaluate ~/m ~/three --json").out())
        .contains("\"mse\":", "\"rmse\":", "\"mae\":", "\"r2\":");
  }

  @Test
  void eachClassMayHaveItsOwnFile() throws IOException {
    shell.write("low.csv", "x / 0 / 1");
    shell.write("high.csv", "x / 8 / 9");
    shell.write("k=v.csv", "x / 8 / 9");
    assertThat(
            shell.succeed("train --class 0.5=~/low.csv --class 1.5=~/k=v.csv -o ~/m --json").out())
        .contains("\"svc\"");
    shell.succeed("train --class low=~/low.csv --class high=~/high.csv -o ~/m");
    assertThat(
            shell
                .succeed("evaluate ~/m --class low=~/high.csv --class high=~/low.csv --json")
                .number("accuracy"))
        .isZero();
  }

  @Test
  void cvReportsAllRowsAndEachFold() {
    Shell.Result result =
        shell.succeed("cv examples/pumps.csv --head 300 --folds 3 --metric auc --json");
    assertThat(result.number("rows")).isEqualTo(300);
    assertThat(result.number("fold_mean")).isCloseTo(result.number("auc"), within(0.02));
    assertThat(result.out().split("\"rows\":100", -1)).hasSize(4);
  }

  @Test
  void gramWritesTsvNumpyOrItsFingerprint() throws IOException {
    shell.write("other", "1 1:0.5");
    assertThat(shell.succeed("gram ~/other ~/line --kernel linear()").out())
        .isEqualTo("0\t0.5\t1\t1.5\n");
    assertThat(shell.succeed("gram ~/line --kernel linear() --json").out())
        .isEqualTo("{\"rows\":4,\"trace\":14.0,\"sum\":36.0}\n");
    shell.succeed("gram ~/other ~/line --kernel linear() -o ~/k.npy");
    byte[] numpy = Files.readAllBytes(shell.folder().resolve("k.npy"));
    assertThat(new String(numpy, 0, 128, StandardCharsets.ISO_8859_1))
        .startsWith("\u0093NUMPY\1\0v\0{'descr': '<f8'")
        .contains("(1, 4)")
        .endsWith(" \n");
    assertThat(numpy).hasSize(128 + 32);
    assertThat(ByteBuffer.wrap(numpy).order(ByteOrder.LITTLE_ENDIAN).getDouble(128 + 24))
        .isEqualTo(1.5);
  }

  @Test
  void inspectTellsDataFromModelsAndShowsControlCharacters() throws IOException {
    shell.write("odd.csv", "x,y / 1,\u001b[2Ja / NA,b");
    assertThat(shell.succeed("inspect ~/odd.csv").out())
        .containsPattern("x +feature +number +1 +1")
        .contains("\\u001b[2Ja")
        .doesNotContain("\u001b");
    shell.succeed("train ~/line -C 2 -o ~/m");
    assertThat(shell.succeed("inspect ~/m").out()).contains("-C 2 --tolerance 0.001 --scale none");
  }

  @Test
  void aLimitSavesTheModelSoFarMarksItAndExitsWithThree() {
    Shell.Result result =
        shell.run("train ~/line --kernel linear() -C 1e15 --time-limit 1s -o ~/m");
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).contains("Not converged, with a gap of");
    assertThat(shell.succeed("inspect ~/m --json").out())
        .contains("\"converged\":false", "\"stop\":\"time-limit\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          train ~/absent -o ~/m                          | absent does not exist
          train ~/line --kernel linear() -C inf -o ~/m   | does not separate class "1" from "-1"
          train ~/line -C 0 -o ~/m                       | C must be a positive number or inf, but is 0
          train ~/line -C nan -o ~/m                     | -C takes a number
          train ~/line --memory 100 -o ~/m               | --memory takes a size
          train ~/line --kernal x -o ~/m                 | Did you mean --kernel?
          train ~/line --class-weight 7=2 -o ~/m         | no class "7"
          train ~/line --epsilon 1 -o ~/m                | --epsilon means nothing to the learner svc
          train ~/two.csv --target yy -o ~/m             | Did you mean "y"?
          train ~/m -o ~/m                               | is also an input
          train ~/line -o ~/no/m                         | does not exist. Create it first
          train ~/line                                   | --output
          gram - - | only one input
          trian                                            | Did you mean train?
          predict ~/line ~/line -o ~/m                   | is not a Gramian model
          cv ~/line --metric mse                         | one of accuracy, balanced_accuracy, auc
          gram ~/line --kernel polynomial(degree=999) -o ~/m | beyond what a double can hold
          """)
  void badInputExitsWithTwoAndChangesNoFile(String line, String message) throws IOException {
    // A model replaces only a model, and a result never does.
    String old = line.startsWith("train") ? "svm_type of the old model" : "the old result";
    Path output = shell.write("m", old);
    Shell.Result result = shell.run(line);
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message).doesNotContain("Exception", "\tat ");
    assertThat(result.out()).isEmpty();
    assertThat(output).hasContent(old);
    assertThat(shell.folder().toFile().list()).containsExactlyInAnyOrder("m", "line", "two.csv");
  }

  @Test
  void everyCommandInTheOverviewHasHelp() {
    List<String> names =
        Pattern.compile("(?m)^  (\\S+)")
            .matcher(shell.succeed("--help").out())
            .results()
            .map(name -> name.group(1))
            .toList();
    assertThat(names)
        .contains("train", "inspect")
        .allSatisfy(
            name ->
                assertThat(shell.succeed(name + " --help").out())
                    .contains(
                        name.startsWith("svm-")
                            ? List.of("Usage: " + name)
                            : List.of("Usage: gramian " + name, "--json")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
 predict ~/m examples/pumps.csv --type model=text | --type
 inspect examples/pumps.csv --weights | --weights
 train --class a=- --class b=examples/pumps.csv -o ~/m | stdin
 report ~/m examples/pumps.csv --json -o - | HTML
 check examples/pumps.csv --factor ~/./k --repair clip -o ~/k | the same file
 """)
  void aFlagThatCannotWorkIsRefused(String line, String cause, @TempDir Path folder) {
    Shell.Result result = new Shell(folder).run(line);
    assertThat(result.status()).isEqualTo(Exit.BAD_INPUT);
    assertThat(result.err()).contains(cause);
  }

  @Test
  void settingsInJsonHaveTheirTypes(@TempDir Path folder) {
    assertThat(
            new Shell(folder)
                .succeed(
                    "train examples/pumps.csv -C 2.5 --probability --class-weight balanced --json -o ~/m")
                .out())
        .contains("\"C\":2.5,", "\"probability\":true", "\"class_weight\":\"balanced\"");
  }

  @Test
  void aTableMayHoldVectors(@TempDir Path folder) throws IOException {
    new Shell(folder).write("v.csv", "v,y / 1:1 3:2,a / 2:1,b");
    assertThat(
            new Shell(folder)
                .succeed(
                    "gram ~/v.csv --target y --type v=vector --scale none --kernel linear() --json")
                .number("trace"))
        .isEqualTo(6);
  }
}
