package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.model.FitReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuningTest {
  private static final Split SPLIT = Split.stratified(4, 3);

  private static Trainer of(Trial trial, Trainer base) {
    Trainer trainer = base.kernel(trial.kernel());
    trainer = trial.c().isPresent() ? trainer.c(trial.c().getAsDouble()) : trainer;
    return trial.epsilon().isPresent() ? trainer.epsilon(trial.epsilon().getAsDouble()) : trainer;
  }

  private static double score(Evaluation scores, String metric) {
    return scores.metrics().get(metric).orElseThrow();
  }

  /** A leak of held-out rows into the scaling or the width would move these scores. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "gaussian(gamma={0.1, 2}) | 2 | auc",
        "gaussian() | 0 | mse",
        "{gaussian(), laplacian()} | 3 | balanced_accuracy",
        "{0.5, 2} * spectrum(k={1,5})[site] | 0 | mae",
        "mkl(linear(), gaussian(gamma={1,4})) | 2 | auc",
        "{chi2(), linear()[size]} | 0 | r2"
      })
  void eachTrialScoresAsASeparateCrossValidationDoes(String kernels, int classes, String metric) {
    Dataset data = Samples.csv(Samples.table(1, 150, classes));
    Trainer base = Trainer.defaults().tolerance(kernels.startsWith("mkl") ? 1e-4 : 1e-7);
    Search search = Search.over(SPLIT).kernels(kernels).c(8, 0.5).metric(metric);
    Tuning tuning = base.tune(data, classes == 0 ? search.epsilon(0.3, 0.05) : search);
    for (Trial trial : tuning.trials()) {
      assertThat(score(trial.scores(), metric))
          .isCloseTo(
              score(of(trial, base).crossValidate(data, SPLIT).overall(), metric),
              withinPercentage(0.02));
    }
    DoubleSummaryStatistics all =
        tuning.trials().stream()
            .mapToDouble(trial -> score(trial.scores(), metric))
            .summaryStatistics();
    Trial best = tuning.best().orElseThrow();
    assertThat(score(best.scores(), metric))
        .isEqualTo(metric.startsWith("m") ? all.getMin() : all.getMax());
    Model plain = of(best, base).fit(data);
    assertThat(Samples.bytes(tuning.model()))
        .isEqualTo(
            Samples.bytes(
                new Model(
                    plain
                        .parts()
                        .with(tuning.model().parts().provenance().search().orElseThrow()))));
  }

  @Test
  void groupsWeightsAndPerceptronsAreHonoured() {
    String[] lines = Samples.table(2, 120, 2).split("\n", -1);
    String text =
        IntStream.range(0, lines.length)
            .mapToObj(row -> (row == 0 ? "g,w," : row / 7 + "," + row % 3 + ",") + lines[row])
            .collect(Collectors.joining("\n"));
    DataSource grouped = Samples.source("t.csv", text).group("g");
    Dataset weighted = Samples.read(grouped.weight("w"));
    Dataset plain = Samples.read(Samples.source("t.csv", text).group("g"));
    Map.of(
            Trainer.defaults().balanced().tolerance(1e-7),
            weighted,
            Trainer.defaults().learner(Learner.PERCEPTRON).epochs(3),
            plain)
        .forEach(
            (base, data) -> {
              for (Trial trial :
                  base.tune(data, Search.over(SPLIT).kernels("gaussian(gamma={0.2,1})")).trials()) {
                assertThat(trial.scores().confusion())
                    .isEqualTo(of(trial, base).crossValidate(data, SPLIT).overall().confusion());
              }
            });
  }

  @Test
  void theAutomaticSearchFindsAWidthFarFromTheDefault() {
    Random random = new Random(4);
    String rows =
        random
            .doubles(300)
            .mapToObj(x -> x + "," + Math.sin(40 * x))
            .collect(Collectors.joining("\n", "x,y\n", ""));
    Tuning tuning = Trainer.defaults().tune(Samples.csv(rows), Search.over(SPLIT).metric("r2"));
    assertThat(score(tuning.trials().get(0).scores(), "r2")).isLessThan(0.3);
    assertThat(score(tuning.best().orElseThrow().scores(), "r2")).isGreaterThan(0.99);
    assertThat(tuning.trials().stream().map(Trial::epsilon).distinct()).hasSizeGreaterThan(1);
  }

  @Test
  void theAutomaticSearchKeepsWhatWasGiven() {
    Tuning tuning =
        Trainer.defaults()
            .kernel("gaussian(gamma=3)[size] + laplacian[age] * gaussian(linear())[site]")
            .c(2)
            .tune(Samples.csv(Samples.table(1, 80, 2)), Search.over(SPLIT));
    assertThat(tuning.trials())
        .hasSizeGreaterThan(3)
        .allMatch(trial -> trial.c().orElseThrow() == 2)
        .allMatch(
            trial ->
                trial
                    .kernel()
                    .matches(
                        "gaussian\\(gamma=3\\).* laplacian\\(gamma=.*gaussian\\(linear\\(\\), gamma=.*"));
  }

  @Test
  void withoutTimeThereIsStillAModel() {
    Tuning tuning =
        Trainer.defaults()
            .resources(Resources.defaults().timeLimit(Duration.ZERO))
            .tune(Samples.csv(Samples.table(1, 80, 2)), Search.over(SPLIT));
    assertThat(tuning.complete()).isFalse();
    assertThat(tuning.best()).isEmpty();
    assertThat(tuning.model().report().stop()).isEqualTo(FitReport.Stop.TIME_LIMIT);
  }

  @ParameterizedTest
  @CsvSource({"0, 10", "0, 0.1", "2, 10", "2, 0.1", "3, 1"})
  void aWarmStartReachesTheSameOptimumAfterRowsAndCChanged(int classes, double c)
      throws IOException {
    String table = Samples.table(5, 200, classes);
    Model earlier = Trainer.defaults().fit(Samples.read(Samples.source("t.csv", table).head(150)));
    List<String> notes = new ArrayList<>();
    Trainer trainer =
        Trainer.defaults()
            .c(c)
            .tolerance(1e-8)
            .resources(
                Resources.defaults()
                    .listener(
                        new Listener() {
                          @Override
                          public void note(String message) {
                            notes.add(message);
                          }
                        }));
    Model warm = trainer.warmStart(earlier).fit(Samples.csv(table));
    Model cold = trainer.fit(Samples.csv(table));
    assertThat(notes)
        .anyMatch(note -> note.startsWith("Starting from " + earlier.supportVectors() + " of"));
    assertThat(warm.report().objective().orElse(0))
        .isCloseTo(cold.report().objective().orElse(0), withinPercentage(0.001));
    String metric = classes == 0 ? "r2" : "auc";
    assertThat(score(warm.evaluate(Samples.source("t.csv", table), Resources.defaults()), metric))
        .isCloseTo(
            score(cold.evaluate(Samples.source("t.csv", table), Resources.defaults()), metric),
            within(1e-6));
  }
}
