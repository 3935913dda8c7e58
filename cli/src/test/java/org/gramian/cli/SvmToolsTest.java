package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SvmToolsTest {
  private static final String TWO = "-1 1:-1 / +1 1:1";

  @TempDir Path folder;

  private Shell shell() {
    return new Shell(folder);
  }

  private String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  /**
   * Returns rows about three centres, whose labels first appear as 5, -2 and 3; or with a number
   * for a target.
   */
  static String blobs(long seed, int rows, boolean classes) {
    Random random = new Random(seed);
    StringJoiner text = new StringJoiner(" / ");
    for (int row = 0; row < rows; row++) {
      double x = Math.rint(1e3 * (2 * (row % 3) + random.nextGaussian())) / 1e3;
      double y = Math.rint(1e3 * random.nextGaussian()) / 1e3;
      text.add(
          (classes ? new double[] {5, -2, 3}[row % 3] : 10 * x + y * y) + " 1:" + x + " 3:" + y);
    }
    return text.toString();
  }

  @Test
  void theWorkedExampleGivesLibsvmsLinesAndFile() throws IOException {
    shell().write("data", TWO);
    assertThat(shell().succeed("svm-train -t 0 ~/data ~/model").out())
        .isEqualTo(
            "*\noptimization finished, #iter = 1\nnu = 0.500000\nobj = -0.500000, rho = 0.000000\nnSV = 2, nBSV = 0\nTotal nSV = 2\n");
    assertThat(read("model"))
        .isEqualTo(
            "svm_type c_svc\nkernel_type linear\nnr_class 2\ntotal_sv 2\nrho 0\nlabel 1 -1\nnr_sv 1 1\nSV\n0.5 1:1 \n-0.5 1:-1 \n");

    shell().write("new", "1 1:0.5 / 1 1:0 /  / -1 1:-3");
    assertThat(shell().succeed("svm-predict ~/new ~/model ~/out").out())
        .isEqualTo("Accuracy = 66.6667% (2/3) (classification)\n");
    assertThat(read("out")).isEqualTo("1\n-1\n-1\n");
    assertThat(shell().succeed("predict ~/model ~/new").out())
        .isEqualTo("prediction,score\n1,0.5\n-1,0\n-1,-3\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -s 5 ~/data ~/model         | ERROR: unknown svm type
          -t 5 ~/data ~/model         | ERROR: unknown kernel type
          -g -1 ~/data ~/model        | ERROR: gamma < 0
          -t 1 -d -1 ~/data ~/model   | ERROR: degree of polynomial kernel < 0
          -m 0 ~/data ~/model         | ERROR: cache_size <= 0
          -e 0 ~/data ~/model         | ERROR: eps <= 0
          -c 0 ~/data ~/model         | ERROR: C <= 0
          -s 2 -n 2 ~/data ~/model    | ERROR: nu <= 0 or nu > 1
          -s 3 -p -1 ~/data ~/model   | ERROR: p < 0
          -h 2 ~/data ~/model         | ERROR: shrinking != 0 and shrinking != 1
          -b 2 ~/data ~/model         | ERROR: probability != 0 and probability != 1
          -s 1 -n 0.7 ~/data ~/model  | ERROR: specified nu is infeasible
          -c ten ~/data ~/model       | ERROR: -c takes a finite number
          -v 1 ~/data                 | n-fold cross validation: n must >= 2
          -z 1 ~/data ~/model         | Unknown option: -z
          ~/data -q                   | Options must come before them
          ~/absent ~/model            | open input file
          ~/data ~/data               | would be lost
          ~/nan ~/model               | Wrong input format at line 2
          ~/bare ~/model              | Wrong input format at line 1
          ~/named ~/model             | Wrong input format at line 1
          -t 4 ~/data ~/model         | first column must be 0:sample_serial_number
          """)
  void aFailureExitsWithOneAndItsCause(String arguments, String cause) throws IOException {
    shell().write("data", TWO + " / 1 1:2");
    shell().write("nan", "+1 1:1 / -1 1:nan");
    shell().write("bare", "+1 0.5 0.7");
    shell().write("named", "yes 1:1 / no 1:2");
    Shell.Result result = shell().run("svm-train " + arguments);
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains(cause);
    assertThat(folder.resolve("model")).doesNotExist();
  }

  @Test
  void crossValidationPrintsWhatGridSearchReads() throws IOException {
    shell().write("classes", blobs(1, 60, true));
    shell().write("numbers", blobs(1, 60, false));
    assertThat(shell().succeed("svm-train -q -v 5 ~/classes").out())
        .matches("Cross Validation Accuracy = [6-9]\\d(\\.\\d+)?%\n");
    assertThat(shell().succeed("svm-train -q -s 4 -c 100 -v 3 ~/numbers").out())
        .matches(
            "Cross Validation Mean squared error = \\S+\nCross Validation Squared correlation coefficient = 0\\.9\\d*\n");
    assertThat(shell().succeed("svm-train -q -v 99 ~/classes").err()).contains("leave-one-out");
    assertThat(shell().succeed("svm-train -q -v 3 -w9 2 ~/classes").err())
        .containsOnlyOnce("label 9");
  }

  @Test
  void aSingleClassTrainsAndPredicts() throws IOException {
    shell().write("data", "4 1:1 / 4 1:2");
    assertThat(shell().succeed("svm-train -w9 2 -b 1 ~/data ~/model").out())
        .contains("only one class");
    assertThat(read("model")).contains("nr_class 1\ntotal_sv 0\nrho\nlabel 4\n");
    shell().succeed("svm-predict -q ~/data ~/model ~/out");
    assertThat(read("out")).isEqualTo("4\n4\n");
    shell().succeed("svm-predict -b 1 ~/data ~/model ~/out");
    assertThat(read("out")).isEqualTo("labels 4\n4 1\n4 1\n");
  }

  @Test
  void probabilitiesFollowTheOrderOfTheLabelsAndPredictAgrees() throws IOException {
    shell().write("data", blobs(1, 90, true));
    shell().succeed("svm-train -q -b 1 ~/data ~/model");
    assertThat(shell().succeed("svm-predict ~/data ~/model ~/out").out())
        .startsWith("Model supports probability estimates");
    shell().succeed("svm-predict -b 1 ~/data ~/model ~/out");
    List<String> theirs = read("out").lines().toList();
    List<String> ours = shell().succeed("predict ~/model ~/data").out().lines().toList();

    assertThat(theirs.get(0)).isEqualTo("labels 5 -2 3");
    assertThat(ours.get(0)).endsWith("p_5,p_-2,p_3");
    for (int row = 1; row < ours.size(); row++) {
      double[] cells = numbers(ours.get(row), ",");
      assertThat(numbers(theirs.get(row), " "))
          .containsExactly(new double[] {cells[0], cells[4], cells[5], cells[6]}, within(1e-6));
    }
  }

  static double[] numbers(String line, String separator) {
    return Arrays.stream(line.strip().split(separator, -1))
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  @Test
  void aDamagedModelIsRefusedWithItsPlace() throws IOException {
    shell().write("data", TWO);
    shell().succeed("svm-train -q -t 0 ~/data ~/model");
    String whole = read("model");
    Map<String, String> causes =
        Map.of(
            whole.replace("rho 0", "rho nan"), "line 5",
            whole.replace("nr_sv 1 1", "nr_sv 1 2"), "do not add up",
            whole.replace("nr_class 2", "nr_class 2000000000"), "rho needs",
            whole.replace("SV\n", "extra 1\nSV\n"), "\"extra\"",
            whole.replace("-0.5 1:-1 \n", ""), "cut short");
    for (Map.Entry<String, String> damage : causes.entrySet()) {
      Files.writeString(folder.resolve("model"), damage.getKey());
      assertThat(shell().run("svm-predict ~/data ~/model ~/out").err())
          .contains(damage.getValue(), "can't open model file");
      assertThat(shell().run("inspect ~/model").status()).isEqualTo(Exit.BAD_INPUT);
    }
  }

  @Test
  void scalingCountsAbsentEntriesAndDropsConstantsAndZeros() throws IOException {
    shell().write("train", "1 1:2 2:7 4:1 / 3 1:4 2:7 / 2 1:3 2:7 4:3");
    shell().write("test", "5 1:6 3:1 / 1 3:2");
    assertThat(shell().succeed("svm-scale -y 0 1 -s ~/ranges ~/train").out())
        .isEqualTo("0 1:-1 4:-0.333333 \n1 1:1 4:-1 \n0.5 4:1 \n");
    assertThat(read("ranges")).isEqualTo("y\n0 1\n1 3\nx\n-1 1\n1 2 4\n4 0 3\n");

    Shell.Result restored = shell().succeed("svm-scale -l 0 -r ~/ranges ~/test");
    assertThat(restored.out()).isEqualTo("2 1:3 4:-1 \n0 1:-3 4:-1 \n");
    assertThat(restored.err()).contains("feature index 3 appeared", "#nonzeros");

    shell()
        .write(
            "java",
            "x / -1,000000000000000 1,000000000000000 / 1 2,000000000000000 4,000000000000000");
    assertThat(shell().succeed("svm-scale -r ~/java ~/test").out()).isEqualTo("5 1:3 \n1 1:-3 \n");
    assertThat(shell().run("svm-scale -l 1 ~/train").err()).contains("inconsistent lower/upper");
    assertThat(shell().run("svm-scale -s ~/a -r ~/ranges ~/train").status()).isEqualTo(1);
  }
}
