package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LearnedMetricTest {
  private static final Split SPLIT = Split.stratified(4, 1);

  /** Returns normal columns x0, x1 and so on, with a target that may draw on the same generator. */
  static Dataset table(Random random, int rows, int columns, ToDoubleFunction<double[]> target) {
    StringBuilder text = new StringBuilder();
    IntStream.range(0, columns).forEach(column -> text.append('x').append(column).append(','));
    text.append("y\n");
    for (int row = 0; row < rows; row++) {
      double[] x =
          IntStream.range(0, columns).mapToDouble(column -> random.nextGaussian()).toArray();
      for (double value : x) {
        text.append(value).append(',');
      }
      text.append(target.applyAsDouble(x)).append('\n');
    }
    return Samples.csv(text.toString());
  }

  private static double score(Evaluation scores, String metric) {
    return scores.metrics().get(metric).orElseThrow();
  }

  private static double[] values(Model model, Dataset data) {
    return model.predict(data, Resources.defaults()).stream()
        .mapToDouble(Prediction::value)
        .toArray();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "matern(metric(), nu=0.5)",
        "gaussian(metric(full=true, rounds=2))",
        "matern(metric(steps=4))[size, age] * delta()[site] + 0.5 * metric(steps=2)",
        "mkl(matern(metric(steps=3, full=true)), linear())"
      })
  void thePrintedKernelAndTheSavedModelGiveTheSamePredictions(String kernel) throws IOException {
    Dataset data = Samples.csv(Samples.table(1, 120, 0));
    Dataset fresh = Samples.csv(Samples.table(2, 30, 0));
    Trainer trainer = Trainer.defaults().learner(Learner.RIDGE).tolerance(1e-7);
    Model model = trainer.kernel(kernel).fit(data);
    Model again = trainer.kernel(model.kernel()).fit(data);
    assertThat(again.kernel()).isEqualTo(model.kernel());
    assertThat(values(again, fresh)).containsExactly(values(model, fresh), within(1e-2));
    assertThat(values(Model.load(new ByteArrayInputStream(Samples.bytes(model)), "model"), fresh))
        .containsExactly(values(model, fresh));
  }

  @ParameterizedTest
  @EnumSource(
      value = Learner.class,
      mode = EnumSource.Mode.EXCLUDE,
      names = {"ONE_CLASS", "GP"})
  void everyLearnerGainsWhereFewColumnsMatter(Learner learner) {
    Dataset data =
        table(
            new Random(3),
            300,
            15,
            x -> learner.classifies() ? Math.signum(x[2] * x[7] + x[2]) : x[2] * x[7] + x[2]);
    Trainer trainer = Trainer.defaults().learner(learner);
    String metric = learner.classifies() ? "auc" : "r2";
    double plain = score(trainer.kernel("gaussian()").crossValidate(data, SPLIT).overall(), metric);
    double learned =
        score(trainer.kernel("gaussian(metric())").crossValidate(data, SPLIT).overall(), metric);
    assertThat(1 - learned).isLessThan(0.6 * (1 - plain));
  }

  @Test
  void withoutTargetsItOnlyEvensTheSpreads() {
    Model model =
        Trainer.defaults()
            .learner(Learner.ONE_CLASS)
            .kernel("gaussian(metric())")
            .fit(Samples.libsvm("0 1:1 2:10 / 0 1:2 2:30 / 0 1:3 2:20"));
    assertThat(model.kernel()).contains("metric(rounds=0, scales=\"1:0.5 2:0.05\")");
  }

  /** A metric that had seen the held-out rows would tell these classes apart. */
  @Test
  void noiseStaysChanceInFoldsAndInProbabilities() {
    Random random = new Random(4);
    Dataset noise = table(random, 200, 40, x -> random.nextInt(2));
    Trainer trainer =
        Trainer.defaults()
            .learner(Learner.RIDGE_CLASSIFIER)
            .kernel("matern(metric(full=true), nu=0.5)");
    assertThat(score(trainer.crossValidate(noise, SPLIT).overall(), "auc")).isLessThan(0.62);
    Model calibrated = trainer.probability(0).fit(noise);
    assertThat(calibrated.predict(table(random, 100, 40, x -> 0), Resources.defaults()))
        .allMatch(row -> Math.abs(row.probability(row.label()) - 0.5) < 0.25);
  }

  @Test
  void trialsThatShareTheirRoundsScoreAsSeparateFoldsDo() {
    Dataset data = Samples.csv(Samples.table(1, 150, 3));
    Trainer trainer = Trainer.defaults().learner(Learner.RIDGE_CLASSIFIER).balanced();
    String kernels = "matern(metric(full={false, true}, rounds={3, 1, 4}), length=2)";
    for (Trial trial : trainer.tune(data, Search.over(SPLIT).kernels(kernels)).trials()) {
      assertThat(score(trial.scores(), "auc"))
          .isCloseTo(
              score(trainer.kernel(trial.kernel()).crossValidate(data, SPLIT).overall(), "auc"),
              within(1e-9));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1,1,5 / 1,1,6 / 1,1,7", "1,2,5 / 2,1,5 / 3,3,5"})
  void constantColumnsOrTargetsGiveTheMean(String rows) {
    Dataset data = Samples.csv("a,b,y / " + rows);
    Model model =
        Trainer.defaults().learner(Learner.RIDGE).kernel("matern(metric(full=true))").fit(data);
    assertThat(values(model, data)[0]).isCloseTo(rows.endsWith("7") ? 6 : 5, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "matern(nu=1) | nu must be 0.5, 1.5 or 2.5",
        "metric(steps=2.5) | a whole number",
        "metric(scales='1 2') | must begin with a feature's index",
        "metric(scales='0:x') | is no finite number",
        "metric(scales='0:1', axes='0:1') | Keep one",
        "metric(steps=3, scales='0:1') | no knots",
        "metric(knots='0:2 1', scales='0:1') | each above the last"
      })
  void mistakesAreNamed(String kernel, String message) {
    assertThatThrownBy(() -> Trainer.defaults().kernel(kernel))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void tooManyFeaturesAreRefused() {
    String features =
        IntStream.rangeClosed(1, 301).mapToObj(k -> k + ":1").collect(Collectors.joining(" "));
    Dataset data = Samples.libsvm(String.join("\n", List.of("1 " + features, "-1 1:2")));
    assertThatThrownBy(() -> Trainer.defaults().kernel("metric(full=true)").fit(data))
        .hasMessageContaining("up to 300 features or steps, and here are 301");
  }
}
