package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapleyTest {
  private static final List<String> NAMES = List.of("a", "b", "c", "d", "kind", "gappy");

  private static List<List<String>> cells(long seed, int rows) {
    Random random = new Random(seed);
    return IntStream.range(0, rows)
        .mapToObj(
            row ->
                List.of(
                    "" + random.nextGaussian(),
                    "" + 100 * random.nextDouble(),
                    "" + random.nextInt(3),
                    "" + random.nextGaussian(),
                    "k" + random.nextInt(3),
                    random.nextInt(4) == 0 ? "" : "" + random.nextDouble()))
        .toList();
  }

  private static String text(List<List<String>> rows) {
    return Generated.text(
        String.join(",", NAMES) + ",y",
        rows.size(),
        row -> {
          List<String> own = rows.get(row);
          return String.join(",", own)
              + ","
              + (Double.parseDouble(own.get(0)) * Double.parseDouble(own.get(1))
                  + 40 * own.get(4).charAt(1));
        });
  }

  private static List<Explanation.Reasons> reasons(Explanation explanation, String table)
      throws IOException {
    List<Explanation.Reasons> all = new ArrayList<>();
    explanation.reasons(Samples.source("new.csv", table), 3, Resources.defaults(), all::add);
    return all;
  }

  private static double factorial(int n) {
    return n < 2 ? 1 : n * factorial(n - 1);
  }

  /** By the definition, from the model's predictions alone. */
  private static Map<String, Double> bruteForce(
      Model model, List<String> row, List<List<String>> training) {
    List<List<String>> mixtures = new ArrayList<>();
    for (int next = 0; next < 64; next++) {
      int subset = next;
      training.forEach(
          other ->
              mixtures.add(
                  IntStream.range(0, 6)
                      .mapToObj(c -> ((subset >> c & 1) == 1 ? row : other).get(c))
                      .toList()));
    }
    List<Prediction> all = model.predict(Samples.csv(text(mixtures)), Resources.defaults());
    IntToDoubleFunction worth =
        subset ->
            all.subList(subset * training.size(), (subset + 1) * training.size()).stream()
                .mapToDouble(Prediction::value)
                .average()
                .orElseThrow();
    Map<String, Double> values = new HashMap<>();
    for (int c = 0; c < 6; c++) {
      for (int subset = 0; subset < 64; subset++) {
        if ((subset >> c & 1) == 0) {
          int size = Integer.bitCount(subset);
          values.merge(
              NAMES.get(c),
              factorial(size)
                  * factorial(5 - size)
                  / 720
                  * (worth.applyAsDouble(subset | 1 << c) - worth.applyAsDouble(subset)),
              Double::sum);
        }
      }
    }
    return values;
  }

  private static double total(Explanation.Reasons reasons) {
    return reasons.bias()
        + reasons.contributions().stream().mapToDouble(Explanation.Contribution::value).sum();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "gaussian() | 135",
        "linear() | 135",
        "laplacian() + delta() + constant() | 30",
        "chi2() + intersection() | 30",
        "gaussian(metric(steps=3)) + metric() | 30",
        "gaussian(linear()[a, b] + 2 * matern()[c] + delta()[d]) * linear() | 30",
        "2 * (matern()[a] * periodic(period=30)[b] + linear()[c, d]) * (delta()[kind] + gaussian()[a, gappy]) | 30",
        "matern() | 135",
        "polynomial(degree=2) + 0.5 * gaussian()[a, kind] | 30",
        "gaussian(metric(full=true)) + metric(steps=2) | 30"
      })
  void reasonsAreShapleyValuesAgainstTheTrainingRows(String kernel, int rows) throws IOException {
    List<List<String>> training = cells(1, rows);
    List<List<String>> fresh = cells(2, 2);
    Model model =
        Generated.saved(
            Trainer.defaults()
                .learner(Learner.RIDGE)
                .kernel(kernel)
                .fit(Samples.csv(text(training))));
    Explanation explanation = model.explain();
    Explanation.Reasons reasons = reasons(explanation, text(fresh)).get(1);
    Map<String, Double> expected = bruteForce(model, fresh.get(1), training);
    assertThat(explanation.backgroundRows()).isEqualTo(rows);
    assertThat(explanation.isSampled()).isFalse();
    assertThat(reasons.contributions())
        .hasSameSizeAs(model.columns())
        .allSatisfy(
            term -> {
              assertThat(term.value())
                  .as(term.feature())
                  .isCloseTo(expected.get(term.feature()), within(1e-8));
              assertThat(term.cell()).isEqualTo(fresh.get(1).get(NAMES.indexOf(term.feature())));
            });
    assertThat(total(reasons)).isCloseTo(reasons.prediction().value(), within(1e-8));
  }

  @Test
  void sampledReasonsAddUpAndLieWithinTheirErrorsOfTheExactOnes() throws IOException {
    Dataset data = LearnedMetricTest.table(new Random(1), 80, 40, x -> x[0] * x[1] + x[2]);
    String row =
        Generated.text(
            IntStream.range(0, 40).mapToObj(c -> "x" + c).collect(Collectors.joining(",")),
            1,
            unused -> "1.5,".repeat(39) + "1");
    Trainer ridge = Trainer.defaults().learner(Learner.RIDGE).c(100);
    // The cosine of a Gaussian is that Gaussian, but is not seen to be a product.
    Explanation sampled = ridge.kernel("normalize(gaussian(gamma=0.02))").fit(data).explain();
    Explanation.Reasons estimate = reasons(sampled, row).get(0);
    Explanation.Reasons exact =
        reasons(ridge.kernel("gaussian(gamma=0.02)").fit(data).explain(), row).get(0);
    assertThat(sampled.isSampled()).isTrue();
    assertThat(total(estimate)).isCloseTo(estimate.score(), within(1e-9));
    assertThat(total(exact)).isCloseTo(exact.score(), within(1e-9));
    for (int c = 0; c < 40; c++) {
      Explanation.Contribution term = estimate.contributions().get(c);
      assertThat(term.error()).isStrictlyBetween(0.0, 0.05);
      assertThat(term.value())
          .isCloseTo(exact.contributions().get(c).value(), within(3 * term.error()));
    }
  }

  @Test
  void eachRowOfManyClassesAddsUpAndItsInfluencesHaveTheirTargets() throws IOException {
    String table = Samples.table(1, 150, 3);
    List<String> lines = table.lines().toList();
    assertThat(
            reasons(Generated.saved(Trainer.defaults().fit(Samples.csv(table))).explain(), table))
        .hasSize(150)
        .allSatisfy(
            reasons -> {
              assertThat(total(reasons)).isCloseTo(reasons.score(), within(1e-9));
              assertThat(reasons.influences())
                  .hasSize(3)
                  .allSatisfy(
                      one ->
                          assertThat(
                                  lines.get(
                                      Integer.parseInt(one.example().substring("row ".length()))))
                              .endsWith("," + one.target()));
            });
  }

  @Test
  void wordsKeepTheirOwnReasonsBesideTheColumns() throws IOException {
    String table =
        Generated.text(
            "size,note,y",
            40,
            row ->
                row % 7
                    + ",the part "
                    + row
                    + " is "
                    + (row % 2 == 0 ? "good" : "bad")
                    + " today,"
                    + (row % 7 + row % 2 + 0.5));
    Explanation.Reasons reasons =
        reasons(
                Trainer.defaults()
                    .kernel("gaussian()[size] + words()[note]")
                    .fit(Samples.csv(table))
                    .explain(),
                table)
            .get(0);
    assertThat(reasons.contributions())
        .extracting(Explanation.Contribution::feature)
        .contains("size", "good");
    assertThat(total(reasons)).isCloseTo(reasons.score(), within(1e-9));
  }
}
