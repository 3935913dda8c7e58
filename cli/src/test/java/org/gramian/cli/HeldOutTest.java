package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeldOutTest {
  private Shell shell;

  @BeforeEach
  void makeShell(@TempDir Path folder) {
    shell = new Shell(folder);
  }

  @Test
  void cvWritesALineForEachRecordAndNamesItsSplitAndBaseline() throws IOException {
    shell.write(
        "t.csv",
        "name,x,y / a,1.5,no / b,2.5,no / ,, / c,3.5,no / d,7.5,yes / e,8.5,yes / f,2.2,no");
    Shell.Result result = shell.succeed("cv ~/t.csv --id name --folds 2 -o ~/p.csv --json");
    assertThat(result.out())
        .contains("\"split\":\"stratified\"", "\"baseline\":{\"accuracy\":0.666");
    List<String> lines = Files.readAllLines(shell.folder().resolve("p.csv"));
    assertThat(lines.get(0)).isEqualTo("name,prediction,score,fold");
    assertThat(lines.stream().skip(1).map(line -> line.split(",", -1)[0]))
        .containsExactly("a", "b", "", "c", "d", "e", "f");
    assertThat(lines.get(1)).matches("a,no,-.*,[12]");
    assertThat(lines.get(3)).isEqualTo(",,,");
  }

  @Test
  void bracesMakeCvNested() {
    Shell.Result result =
        shell.succeed("cv examples/pumps.csv --head 150 --folds 3 -C '{0.0001,10}' --json");
    assertThat(
            result
                .out()
                .split(
                    "\"best\":\\{\"learner\":\"svc\",\"kernel\":\"gaussian\\(\\)\",\"C\":10.0", -1))
        .hasSize(4);
    assertThat(result.number("accuracy")).isGreaterThan(0.8);
  }

  @Test
  void aThresholdSaysWhatItIs() throws IOException {
    shell.succeed("train examples/pumps.csv --probability --threshold p=0.05 -o ~/m");
    double stored = shell.succeed("evaluate ~/m examples/pumps-test.csv --json").number("recall");
    assertThat(
            shell
                .succeed("evaluate ~/m examples/pumps-test.csv --threshold p=0.9 --json")
                .number("recall"))
        .isLessThan(stored);
    assertThat(shell.run("predict ~/m examples/pumps-test.csv --threshold 0.3").err())
        .contains("--threshold p=0.3 or --threshold score=0.3");
    shell.succeed("report ~/m examples/pumps-test.csv -o ~/r.html");
    assertThat(Files.readString(shell.folder().resolve("r.html")))
        .contains("above a probability of 0.05", "baseline 0.5");
  }
}
