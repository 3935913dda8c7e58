package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands and flags for designing kernels: check, features, perceptrons and matrices. */
class KernelCommandsTest {
  private Shell shell;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    shell = new Shell(folder);
    shell.write("invalid.tsv", "1\t2 / 2\t1");
    shell.write("labels", "+1 / -1");
    shell.write("xor.csv", "a,b,y / 1,1,same / 1,-1,differ / -1,1,differ / -1,-1,same");
  }

  private double[] numbers(String file) throws IOException {
    return Arrays.stream(Files.readString(shell.folder().resolve(file)).strip().split("\\s+", -1))
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  @Test
  void checkAnswersNoWithAWitnessAndRepairs() throws IOException {
    Shell.Result result =
        shell.run("check --matrix ~/invalid.tsv --repair clip -o ~/k.tsv --factor ~/b.tsv --json");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out())
        .contains(
            "\"valid_by_construction\":false",
            "\"positive_semidefinite\":false",
            "\"strictly_positive_definite\":false",
            "\"rank\":2",
            "\"witness\":[1.0,-");
    assertThat(result.number("min_eigenvalue")).isCloseTo(-1, within(1e-12));
    assertThat(numbers("k.tsv")).containsExactly(new double[] {1.5, 1.5, 1.5, 1.5}, within(1e-12));
    assertThat(Arrays.stream(numbers("b.tsv")).map(b -> b * b).toArray())
        .containsExactly(new double[] {1.5, 1.5}, within(1e-12));
    shell.run("check --matrix ~/invalid.tsv --repair shift -o ~/k.npy");
    assertThat(shell.succeed("check --matrix ~/k.npy --json").out())
        .contains("\"rank\":1", "\"witness\":null");
  }

  @Test
  void checkPrintsTheDerivationAndSaysWhenItSamples() {
    Shell.Result result =
        shell.succeed(
            "check examples/pumps.csv --target worn --sample 50 --kernel 'gaussian()[speed] * delta()[model]'");
    assertThat(result.out())
        .containsPattern("valid by construction +yes")
        .contains("product: ", "  delta: ");
    assertThat(result.err()).contains("sample of 50 of the 600 rows");
    assertThat(shell.run("check examples/pumps.csv --head 50 --kernel sigmoid(offset=-1)").out())
        .contains("NOT PROVEN sigmoid", "rows to blame");
  }

  @Test
  void featuresHaveTheNamesOfTheirColumnsAndLeaveOutZeros() throws IOException {
    shell.write("t.csv", "size,kind,y / 3,red,a / 0,=x,b");
    assertThat(
            shell
                .succeed(
                    "features ~/t.csv --target y --scale none --kernel monomials(homogeneous=true)")
                .out())
        .isEqualTo(
            "row\tfeature\tvalue\n1\tsize^2\t9\n1\tsize*kind=red\t3\n1\tkind=red^2\t1\n2\tkind==x^2\t1\n");
    shell.write("clash.csv", "a,a=b / b,5");
    assertThat(shell.run("features ~/clash.csv --scale none").err())
        .contains("both be called \"a=b\"");
    Shell.Result infinite = shell.run("features ~/t.csv --kernel gaussian()");
    assertThat(infinite.status()).isEqualTo(2);
    assertThat(infinite.out()).isEmpty();
  }

  @Test
  void aPerceptronLearnsXorOnlyWithTheSecondDegree() {
    assertThat(
            shell
                .succeed(
                    "train ~/xor.csv --learner perceptron --kernel polynomial(degree=2) -o ~/m --json")
                .out())
        .containsPattern("\"mistakes\":\\[[\\d,]*,0]");
    assertThat(shell.succeed("evaluate ~/m ~/xor.csv --json").number("accuracy")).isEqualTo(1);
    assertThat(shell.succeed("inspect ~/m --weights").out()).contains("a*b", "(bias)");
    Shell.Result linear =
        shell.run(
            "train ~/xor.csv --learner perceptron --kernel linear() --epochs 7 -o ~/m --json");
    assertThat(linear.status()).isEqualTo(3);
    assertThat(linear.number("epochs")).isEqualTo(7);
    assertThat(linear.err()).contains("not separable");
  }

  @Test
  void mklReportsItsWeightsInTheOrderWritten() {
    assertThat(
            shell
                .succeed(
                    "train ~/xor.csv --kernel 'mkl(linear(), polynomial(degree=2, offset=0))' -o ~/m --json")
                .out())
        .contains("\"kernel_weights\":[0.0,1.0]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tsv", "npy"})
  void aPrecomputedMatrixGivesTheScoresOfItsKernel(String format) throws IOException {
    List<String> lines = Files.readAllLines(Shell.ROOT.resolve("examples/pumps.csv"));
    shell.write(
        "y",
        lines.stream()
            .skip(1)
            .map(line -> line.substring(line.lastIndexOf(',') + 1))
            .collect(Collectors.joining("\n")));
    shell.succeed("gram examples/pumps.csv --target worn -o ~/train." + format);
    shell.succeed(
        "gram examples/pumps-test.csv examples/pumps.csv --target worn -o ~/test." + format);
    shell.succeed(
        "train ~/train."
            + format
            + " --labels ~/y --kernel precomputed() --tolerance 1e-8 -o ~/looked-up");
    shell.succeed("train examples/pumps.csv --tolerance 1e-8 -o ~/computed");
    assertThat(scores("predict ~/looked-up ~/test." + format))
        .hasSize(200)
        .containsExactly(scores("predict ~/computed examples/pumps-test.csv"), within(1e-6));
    assertThat(
            shell
                .succeed("cv ~/train." + format + " --labels ~/y --kernel precomputed() --json")
                .number("accuracy"))
        .isGreaterThan(0.88);
  }

  private double[] scores(String line) {
    return shell
        .succeed(line)
        .out()
        .lines()
        .skip(1)
        .mapToDouble(row -> Double.parseDouble(row.substring(row.indexOf(',') + 1)))
        .toArray();
  }

  @Test
  void libsvmsFormIsReadAndATestMatrixMustHaveAColumnForEachTrainingRow() throws IOException {
    shell.write("three", "1 0:1 1:1 2:0 3:-1 / 1 0:2 1:0 2:1 3:0 / -1 0:3 1:-1 2:0 3:1");
    shell.succeed("train ~/three --kernel precomputed() -o ~/m");
    assertThat(shell.run("predict ~/m -", "0:0 1:-2 2:0 3:2\n").out()).contains("\n-1,-");
    assertThat(shell.run("predict ~/m ~/invalid.tsv").err())
        .contains("invalid.tsv, line 1: expected 3 columns, one per training row");
  }

  @Test
  void anInvalidMatrixTrainsWithAWarningThatPointsToCheck() {
    assertThat(
            shell
                .succeed("train ~/invalid.tsv --labels ~/labels --kernel precomputed() -o ~/m")
                .err())
        .contains("not valid", "gramian check");
  }

  @Test
  void numpyFilesMayBeSinglePrecisionAndByColumn() throws IOException {
    byte[] header =
        "{'descr': '>f4', 'fortran_order': True, 'shape': (2, 2), }\n"
            .getBytes(StandardCharsets.US_ASCII);
    ByteBuffer file =
        ByteBuffer.allocate(10 + header.length + 16)
            .put("\u0093NUMPY\1\0".getBytes(StandardCharsets.ISO_8859_1));
    file.put((byte) header.length)
        .put((byte) 0)
        .put(header)
        .putFloat(1)
        .putFloat(2)
        .putFloat(3)
        .putFloat(4);
    Files.write(shell.folder().resolve("k.npy"), file.array());
    assertThat(shell.succeed("gram ~/k.npy --kernel precomputed()").out())
        .isEqualTo("1\t3\n2\t4\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1,0 / 0,1       | precomputed()            |                   | Pass --labels
          1,0 / 0,1       | gaussian()               | --labels ~/labels | Pass --kernel 'precomputed()'
          1,0 / 0,1       | normalize(precomputed()) | --labels ~/labels | value with itself
          1,0 / 1,1       | precomputed()            | --labels ~/labels | line 2: the matrix is not symmetric
          1,0,0 / 0,1,0   | precomputed()            | --labels ~/labels | must be square
          1,0 / 0,x       | precomputed()            | --labels ~/labels | line 2, column 2
          1,0 / 0,1 / 0,0 | precomputed()            | --labels ~/labels | has 2 labels
          """)
  void badMatricesAreRefused(String rows, String kernel, String flags, String message)
      throws IOException {
    shell.write("k", rows);
    Shell.Result result =
        shell.run(
            "train ~/k -o ~/m --kernel " + kernel + " " + Objects.requireNonNullElse(flags, ""));
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }
}
