package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
  @TempDir Path folder;

  private Shell shell() {
    return new Shell(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | -C 2
          true  | --kernel "2 * polynomial(0.5 * linear(), degree=2)" --learner nu-svc --nu 0.6
          true  | --learner one-class --nu 0.3 --tolerance 0.5
          true  | --learner perceptron --kernel linear() --epochs 3
          true  | --scale standard
          true  | --approximate 20
          false | --scale range --learner ridge
          false | --kernel sigmoid(gamma=0.01)
          """)
  void svmPredictGivesOurPredictions(boolean classes, String flags) throws IOException {
    shell().write("train", SvmToolsTest.blobs(1, 90, classes));
    shell().write("test", SvmToolsTest.blobs(2, 60, classes));
    shell().run("train ~/train -o ~/ours " + flags.replace('"', '\''));
    boolean scaled = flags.contains("--scale");
    shell()
        .succeed(
            "export ~/ours --format libsvm -o ~/theirs" + (scaled ? " --ranges ~/ranges" : ""));
    shell()
        .write(
            "scaled",
            scaled
                ? shell().succeed("svm-scale -r ~/ranges ~/test").out()
                : Files.readString(folder.resolve("test")));
    shell().succeed("svm-predict ~/scaled ~/theirs ~/out");

    assertThat(SvmToolsTest.numbers(Files.readString(folder.resolve("out")), "\n"))
        .containsExactly(
            shell()
                .succeed("predict ~/ours ~/test")
                .out()
                .lines()
                .skip(1)
                .mapToDouble(line -> SvmToolsTest.numbers(line, ",")[0])
                .toArray(),
            within(1e-3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --target n --ignore site,y --scale none --kernel linear()+gaussian() | a sum of kernels
          --target n --ignore site,y --scale none --kernel laplacian()         | laplacian()
          --target n --ignore site,y --scale none --multiclass ovr             | against the rest
          --target n --ignore site,y                                           | --ranges
          --target n --ignore y --scale none                                   | column "site"
          --target y --ignore site --scale none                                | class "no"
          """)
  void whatLibsvmLacksIsNamed(String flags, String part) throws IOException {
    shell().write("data.csv", "x,site,n,y / 0,a,1,yes / 1,b,2,no / 2,a,3,no");
    shell().succeed("train ~/data.csv -o ~/model " + flags);
    Shell.Result result = shell().run("export ~/model --format libsvm -o ~/out");
    assertThat(result.status()).isEqualTo(Exit.BAD_INPUT);
    assertThat(result.err()).contains(part);
    assertThat(folder.resolve("out")).doesNotExist();
  }
}
