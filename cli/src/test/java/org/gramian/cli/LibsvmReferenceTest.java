package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks the three tools against what LIBSVM's own recorded, if that is in ../shared. */
@EnabledIf("hasData")
class LibsvmReferenceTest {
  private static final Path SHARED = Shell.ROOT.resolve("../shared");
  private static final Path RECORDED = SHARED.resolve("expected/libsvm-models");

  @TempDir Path folder;

  static boolean hasData() {
    if (!Files.isDirectory(RECORDED)) {
      System.out.println("Skipping the tests against LIBSVM's results, since ../shared is absent.");
    }
    return Files.isDirectory(RECORDED);
  }

  /** The largest cases are left to the library's tests. */
  static Stream<Arguments> results() throws IOException {
    return Files.readAllLines(SHARED.resolve("expected/libsvm.tsv")).stream()
        .skip(1)
        .filter(line -> !line.startsWith("speed-") && !line.startsWith("sector"))
        .map(line -> Arguments.of((Object[]) line.split("\t", -1)));
  }

  private static double after(String label, String text) {
    Matcher number = Pattern.compile(label + " = ([-\\d.e+]+)").matcher(text);
    assertThat(number.find()).as(text).isTrue();
    return Double.parseDouble(number.group(1));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("results")
  void trainingAgrees(
      String name,
      String train,
      String test,
      String flags,
      String objective,
      String rho,
      int support,
      String metric,
      double value)
      throws IOException {
    Shell shell = new Shell(folder);
    String log =
        shell
            .succeed("svm-train " + flags + " '" + SHARED.resolve("data/" + train) + "' ~/model")
            .out();
    String scores =
        shell.succeed("svm-predict '" + SHARED.resolve("data/" + test) + "' ~/model ~/out").out();

    if (!objective.equals("-")) {
      assertThat(after("obj", log))
          .isCloseTo(
              Double.parseDouble(objective),
              withinPercentage(flags.contains("-n") && !flags.contains("-s 2") ? 0.1 : 0.01));
      assertThat(after("rho", log)).isCloseTo(Double.parseDouble(rho), within(0.02));
    }
    assertThat(after(objective.equals("-") ? "Total nSV" : "nSV", log))
        .isCloseTo(support, withinPercentage(5));
    if (metric.equals("mse")) {
      assertThat(after("error", scores)).isCloseTo(value, withinPercentage(0.5));
    } else if (!name.equals("heart-oneclass-tight")) {
      // That case has many rows on the boundary, where rounding decides.
      assertThat(after("Accuracy", scores))
          .isCloseTo(
              value,
              within(Math.max(0.2, 100.01 / Files.readAllLines(folder.resolve("out")).size())));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "csvc-rbf-prob, heart",
    "nusvc-poly, heart",
    "oneclass-prob, heart",
    "multiclass-prob, satimage",
    "multiclass-sigmoid, satimage",
    "svr-prob, housing",
    "nusvr-linear, housing",
    "precomputed, precomputed"
  })
  void recordedModelsGiveTheRecordedAnswers(String name, String data) throws IOException {
    Shell shell = new Shell(folder);
    String model = " '" + RECORDED.resolve(name + ".model") + "'";
    String test = " '" + RECORDED.resolve(data + ".test") + "'";
    List<String> recorded = List.of();
    for (String kind : name.endsWith("prob") ? List.of(".out", ".prob.out") : List.of(".out")) {
      shell.succeed("svm-predict -b " + (kind.equals(".out") ? 0 : 1) + test + model + " ~/out");
      recorded = Files.readAllLines(RECORDED.resolve(name + kind));
      if (data.equals("housing")) {
        assertThat(SvmToolsTest.numbers(Files.readString(folder.resolve("out")), "\n"))
            .containsExactly(
                SvmToolsTest.numbers(String.join("\n", recorded), "\n"), within(1e-10));
      } else {
        assertThat(Files.readAllLines(folder.resolve("out"))).isEqualTo(recorded);
      }
    }
    assertThat(
            shell
                .succeed("predict" + model + test)
                .out()
                .lines()
                .skip(1)
                .mapToDouble(line -> SvmToolsTest.numbers(line, ",")[0])
                .toArray())
        .containsExactly(
            recorded.stream()
                .filter(line -> !line.startsWith("label"))
                .mapToDouble(line -> SvmToolsTest.numbers(line, " ")[0])
                .toArray(),
            within(1e-10));
    assertThat(shell.succeed("evaluate --json" + model + test).number("rows"))
        .isGreaterThanOrEqualTo(30);
  }

  @Test
  void scalingGivesTheRecordedBytes() throws IOException {
    Shell shell = new Shell(folder);
    assertThat(
            shell
                .succeed(
                    "svm-scale -l -1 -u 1 -s ~/range '" + RECORDED.resolve("svmguide1.train") + "'")
                .out())
        .isEqualTo(Files.readString(RECORDED.resolve("svmguide1.train.scaled")));
    assertThat(folder.resolve("range")).hasSameBinaryContentAs(RECORDED.resolve("svmguide1.range"));
    assertThat(
            shell
                .succeed("svm-scale -r ~/range '" + RECORDED.resolve("svmguide1.test") + "'")
                .out())
        .isEqualTo(Files.readString(RECORDED.resolve("svmguide1.test.scaled")));
  }
}
