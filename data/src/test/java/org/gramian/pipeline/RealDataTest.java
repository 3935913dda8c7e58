package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks results on public data sets against LIBSVM's, if they are in ../shared. */
@EnabledIf(value = "hasData", disabledReason = "the data sets in ../shared are absent")
class RealDataTest {
  private static final Path SHARED = Path.of(System.getProperty("gramian.root"), "..", "shared");

  static boolean hasData() {
    boolean present = Files.isDirectory(SHARED.resolve("expected"));
    if (!present) {
      // Maven counts skipped tests, but does not show why.
      System.out.println("Skipping the tests on public data, since ../shared is absent.");
    }
    return present;
  }

  /** One line of the table of LIBSVM's results. */
  private record Reference(Map<String, String> cells) {
    Map<String, String> flags() {
      String[] words = cells.get("flags").split(" ", -1);
      return IntStream.range(0, words.length / 2)
          .boxed()
          .collect(Collectors.toMap(k -> words[2 * k], k -> words[2 * k + 1]));
    }

    DataSource source(String column) {
      return DataSource.of(SHARED.resolve("data").resolve(cells.get(column)));
    }

    @Override
    public String toString() {
      return cells.get("case");
    }
  }

  static Stream<Reference> references() throws IOException {
    List<String[]> lines =
        Files.readAllLines(SHARED.resolve("expected/libsvm.tsv")).stream()
            .map(line -> line.split("\t", -1))
            .toList();
    String[] names = lines.get(0);
    return lines.stream()
        .skip(1)
        .map(
            cells ->
                new Reference(
                    IntStream.range(0, names.length)
                        .boxed()
                        .collect(Collectors.toMap(k -> names[k], k -> cells[k]))))
        .filter(reference -> Set.of("0", "3").contains(reference.flags().get("-s")));
  }

  @ParameterizedTest
  @MethodSource("references")
  void agreesWithLibsvm(Reference reference) throws IOException {
    Dataset data = Dataset.read(reference.source("train"));
    Model model = trainer(reference.flags(), data).fit(data);
    assertThat(model.report().converged()).isTrue();
    if (!reference.cells().get("objective").equals("-")) {
      assertThat(model.report().objective().orElseThrow())
          .isCloseTo(
              Double.parseDouble(reference.cells().get("objective")), withinPercentage(0.01));
    }
    Evaluation scores = model.evaluate(reference.source("test"), Resources.defaults());
    double ours = scores.metrics().get(reference.cells().get("metric")).orElseThrow();
    double theirs = Double.parseDouble(reference.cells().get("value"));
    if (model.classes().isEmpty()) {
      assertThat(ours).isCloseTo(theirs, withinPercentage(0.5));
    } else {
      assertThat(100 * ours).isCloseTo(theirs, within(Math.max(0.2, 100.0 / scores.rows())));
    }
  }

  private static Trainer trainer(Map<String, String> flags, Dataset data) {
    String gamma = flags.getOrDefault("-g", String.valueOf(1.0 / data.columns().get(1).distinct()));
    String kernel =
        switch (flags.get("-t")) {
          case "0" -> "linear()";
          case "1" ->
              "polynomial(degree="
                  + flags.get("-d")
                  + ", gamma="
                  + gamma
                  + ", offset="
                  + flags.get("-r")
                  + ")";
          case "3" -> "sigmoid(gamma=" + gamma + ", offset=" + flags.get("-r") + ")";
          default -> "gaussian(gamma=" + gamma + ")";
        };
    Trainer trainer =
        Trainer.defaults()
            .kernel(kernel)
            .c(Double.parseDouble(flags.getOrDefault("-c", "1")))
            .tolerance(Double.parseDouble(flags.getOrDefault("-e", "0.001")));
    if (flags.get("-s").equals("3")) {
      return trainer.learner(Learner.SVR).epsilon(Double.parseDouble(flags.get("-p")));
    }
    return trainer
        .learner(Learner.SVC)
        .classWeight(
            flags.keySet().stream()
                .filter(flag -> flag.startsWith("-w"))
                .collect(
                    Collectors.toMap(
                        flag -> flag.substring(2), flag -> Double.valueOf(flags.get(flag)))));
  }

  @ParameterizedTest
  @CsvSource({
    "penguins.csv, species, 344, 8, 0.97", "titanic.csv, Survived, 891, 12, 0.79",
        "winequality-red.csv, quality, 1599, 12, 0.59",
    "SMSSpamCollection, 1, 5574, 2, 0.975", "credit-g.arff, class, 1000, 21, 0.73",
        "medical.arff, , 978, 1494, 0.97"
  })
  void aTableIsReadWholeAndLearnedWithNoSettings(
      String file, String target, int rows, int columns, double accuracy) throws IOException {
    DataSource bare = DataSource.of(SHARED.resolve("data/tables").resolve(file));
    Dataset data =
        Dataset.read(
            target == null
                ? bare
                : target.equals("1") ? bare.noHeader().target(target) : bare.target(target));
    assertThat(data.rows()).isEqualTo(rows);
    assertThat(data.columns()).hasSize(columns);
    assertThat(
            Trainer.defaults()
                .crossValidate(data, Split.stratified(5, 0))
                .overall()
                .metrics()
                .get("accuracy")
                .orElseThrow())
        .isGreaterThanOrEqualTo(accuracy);
  }
}
