package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.data.Threshold;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The search of a table whose kernel is left open. */
class AutomaticSearchTest {
  private static final Split SPLIT = Split.stratified(3, 1);
  private static final Search SEARCH = Search.over(SPLIT);

  private static double score(Evaluation scores, String metric) {
    return scores.metrics().get(metric).orElseThrow();
  }

  @Test
  void threeColumnsAmongFiftyAreFoundAndRankedFirst() {
    Random random = new Random(1);
    Dataset data =
        LearnedMetricTest.table(
            random, 500, 50, x -> Math.sin(2 * x[7]) + x[21] * x[40] + 0.1 * random.nextGaussian());
    Tuning tuning = Trainer.defaults().tune(data, SEARCH);
    assertThat(score(tuning.best().orElseThrow().scores(), "r2")).isGreaterThan(0.9);
    assertThat(tuning.model().explain().importance(Resources.defaults()).stream().limit(3))
        .extracting(Explanation.Importance::column)
        .containsExactlyInAnyOrder("x7", "x21", "x40");
    assertThat(tuning.model().explain().trials().get(0).score())
        .isEqualTo(score(tuning.best().orElseThrow().scores(), "mse"));
  }

  @Test
  void trialsCanBeRepeatedFromWhatTheyShow() {
    Dataset data = Samples.csv(Samples.table(1, 100, 3));
    Trainer base = Trainer.defaults().tolerance(1e-7);
    Tuning tuning = base.tune(data, SEARCH.metric("auc"));
    assertThat(tuning.trials().stream().map(Trial::learnerName).distinct())
        .containsExactlyInAnyOrder("svc", "ridge-classifier");
    for (int k = 0; k < tuning.trials().size(); k += 5) {
      Trial trial = tuning.trials().get(k);
      Trainer alone =
          base.set("learner", trial.learnerName())
              .kernel(trial.kernel())
              .c(trial.c().orElseThrow());
      assertThat(score(trial.scores(), "auc"))
          .isCloseTo(score(alone.crossValidate(data, SPLIT).overall(), "auc"), within(0.002));
    }
  }

  static Stream<Arguments> fixed() {
    Trainer plain = Trainer.defaults();
    return Stream.of(
        Arguments.of(plain.c(3), 0, "C", 3.0),
        Arguments.of(plain.epsilon(0.25), 0, "epsilon", 0.25),
        Arguments.of(plain.learner(Learner.NU_SVC).nu(0.3), 2, "nu", 0.3));
  }

  @ParameterizedTest
  @MethodSource("fixed")
  void whatIsGivenStaysFixedWhileKernelsAreTried(
      Trainer trainer, int classes, String name, double value) {
    Tuning tuning = trainer.tune(Samples.csv(Samples.table(1, 90, classes)), SEARCH);
    assertThat(tuning.trials())
        .anyMatch(trial -> trial.kernel().contains("metric("))
        .allMatch(trial -> trial.numbers().entrySet().contains(Map.entry(name, value)));
  }

  @Test
  void probabilitiesAndThresholdsReachTheModel() {
    Dataset data = Samples.csv(Samples.table(1, 90, 2));
    Trainer trainer = Trainer.defaults().probability(0);
    assertThat(trainer.tune(data, SEARCH).model().calibrated()).isTrue();
    Tuning tuning =
        trainer.threshold(Threshold.probability(0.3)).tune(data, SEARCH.metric("log_loss"));
    assertThat(tuning.trials()).anyMatch(trial -> trial.kernel().contains("metric("));
    assertThat(tuning.model().settings()).containsEntry("threshold", "p=0.3");
  }

  @Test
  void aWildTargetRulesOutTheRidge() {
    Tuning tuning =
        Trainer.defaults()
            .tune(Samples.csv(Samples.table(1, 90, 0) + "\n1000,0.5,site 1,1e12"), SEARCH);
    assertThat(tuning.trials())
        .anyMatch(trial -> trial.kernel().contains("metric("))
        .allMatch(trial -> trial.learnerName().equals("svr"));
  }

  @Test
  void featuresThatOnlyRowsOutsideTheSampleHaveCountTowardsTheLimit() {
    String rows =
        IntStream.range(0, 3300)
            .mapToObj(
                row ->
                    (row % 2)
                        + " 1:"
                        + (row % 2 + row * 1e-5)
                        + (row < 1100 ? " " + (row + 2) + ":1" : ""))
            .collect(Collectors.joining("\n"));
    assertThat(
            Trainer.defaults()
                .c(1)
                .tune(Samples.libsvm(rows), Search.over(Split.stratified(2, 0)))
                .trials())
        .noneMatch(trial -> trial.kernel().contains("metric("));
  }

  @Test
  void nestedFoldsFindNothingInNoise() {
    Random random = new Random(2);
    Dataset noise = LearnedMetricTest.table(random, 150, 10, x -> random.nextInt(2));
    CrossValidation result = Trainer.defaults().crossValidate(noise, SPLIT, SEARCH);
    assertThat(score(result.overall(), "accuracy")).isCloseTo(0.5, within(0.12));
  }

  @Test
  void scoresOfDifferentLearnersAreNotRankedTogether() {
    Dataset data = Samples.csv(Samples.table(1, 90, 3));
    CrossValidation result = Trainer.defaults().crossValidate(data, SPLIT, SEARCH);
    assertThat(
            Stream.of(0, 1, 2)
                .map(fold -> result.chosen(fold).orElseThrow().learnerName())
                .distinct())
        .hasSize(2);
    assertThat(score(result.overall(), "auc"))
        .isCloseTo(
            result.folds().stream().mapToDouble(fold -> score(fold, "auc")).average().orElseThrow(),
            within(0.002));
  }
}
