package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.internal.fold.Kinship;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Folds that keep related rows together, and scores that pooling does not bias. */
class HonestScoresTest {
  private static final Split USUAL = Split.usual(5, 0);

  /**
   * Noise in which rows come in families: copies, or near rows of one subject or one stretch of
   * time.
   */
  private record Noise(
      long seed, boolean copies, boolean groups, boolean weights, boolean imbalance, boolean time) {
    static final int FAMILIES = 60;

    Dataset data() {
      Random random = new Random(seed);
      StringJoiner text = new StringJoiner("\n").add("day,subject,w,a,b,c,y");
      int row = 0;
      for (int family = 0; family < FAMILIES; family++) {
        double[] centre = random.doubles(3).toArray();
        boolean positive = random.nextDouble() < (imbalance ? 0.25 : 0.5);
        for (int member = 0; member < (groups || time ? 3 : 1); member++) {
          String line =
              LocalDate.of(2020, 1, 1).plusDays(time ? row++ : 0)
                  + ",s"
                  + family
                  + ","
                  + (weights ? 0.001 + random.nextDouble() / 100 : 1)
                  + ","
                  + Arrays.stream(centre)
                      .mapToObj(value -> String.valueOf(value + random.nextGaussian() / 200))
                      .collect(Collectors.joining(","))
                  + ","
                  + (positive ? 1 : 0);
          IntStream.range(0, copies && positive ? 3 : 1).forEach(copy -> text.add(line));
        }
      }
      DataSource source = Samples.source("noise.csv", text.toString()).ignore("day").weight("w");
      return Samples.read(groups ? source.group("subject") : source.ignore("subject"));
    }
  }

  private static double score(CrossValidation folds, String metric) {
    return folds.overall().metrics().get(metric).orElseThrow();
  }

  /** A model that can learn its rows by heart is the one that any leak would favour. */
  @Test
  void noiseIsNeverBetterThanChance() {
    Trainer trainer = Trainer.defaults().kernel("gaussian(gamma=5)");
    DoubleSummaryStatistics all = new DoubleSummaryStatistics();
    for (int mix = 0; mix < 64; mix++) {
      Noise noise =
          new Noise(
              mix, (mix & 1) > 0, (mix & 2) > 0, (mix & 4) > 0, (mix & 8) > 0, (mix & 16) > 0);
      CrossValidation folds =
          mix < 32
              ? trainer.crossValidate(noise.data(), USUAL)
              : trainer.crossValidate(
                  noise.data(), USUAL, Search.over(Split.usual(2, 0)).metric("accuracy").c(1, 100));
      // The auc of 60 independent families has a standard error of up to about 0.1.
      assertThat(score(folds, "auc")).as("%s", noise).isLessThan(0.5 + 3 * 0.1);
      all.accept(score(folds, "auc"));
    }
    assertThat(all.getAverage()).isCloseTo(0.5, within(3 * 0.1 / Math.sqrt(64)));
  }

  @Test
  void anInterleavedSplitStaysLiteralAndSoShowsTheLeak() {
    Dataset data = new Noise(1, true, false, false, true, false).data();
    CrossValidation folds =
        Trainer.defaults().kernel("gaussian(gamma=5)").crossValidate(data, Split.interleaved(5));
    assertThat(score(folds, "auc")).isGreaterThan(0.9);
    assertThat(folds.predictions().stream().limit(7).map(one -> one.fold().orElseThrow()))
        .containsExactly(0, 1, 2, 3, 4, 0, 1);
  }

  @Test
  void aTableOfCategoriesThatIsThereThreeTimesHasCopies() {
    Dataset data =
        Generated.table(
            "a,b,c,d,e,f,g,y",
            600,
            row ->
                new Random(31L * (row % 200) * (row % 200))
                        .ints(7, 0, 3)
                        .mapToObj(level -> "v" + level)
                        .collect(Collectors.joining(","))
                    + ","
                    + row % 2);
    assertThat(score(Trainer.defaults().c(100).crossValidate(data, USUAL), "auc")).isLessThan(0.65);
  }

  @ParameterizedTest
  @ValueSource(strings = {"uuuuMMdd", "uuuu-MM"})
  void briefDatesInOrderAreTestedForward(String form) {
    Random random = new Random(0);
    Dataset data =
        Generated.table(
            "when,x,y",
            60,
            row ->
                LocalDate.of(2001, 1, 15).plusMonths(row).format(DateTimeFormatter.ofPattern(form))
                    + ","
                    + random.nextDouble()
                    + ","
                    + random.nextDouble());
    assertThat(Trainer.defaults().crossValidate(data, USUAL).overall().rows()).isEqualTo(50);
  }

  @Test
  void aDriftingShareDoesNotPassForSkill() {
    Random random = new Random(0);
    String text =
        Generated.text(
            "day,x,y",
            1200,
            row ->
                LocalDate.of(2020, 1, 1).plusDays(row)
                    + ","
                    + random.nextDouble()
                    + ","
                    + (random.nextDouble() < 0.05 + row / 2000.0 ? 1 : 0));
    Evaluation scores =
        Trainer.defaults()
            .probability(0)
            .crossValidate(Samples.read(Samples.source("drift.csv", text).ignore("day")), USUAL)
            .overall();
    assertThat(scores.metrics().get("average_precision").orElseThrow())
        .isCloseTo(
            scores.baseline().metrics().get("average_precision").orElseThrow(), within(0.05));
  }

  private static String withOutliers() {
    Random random = new Random(0);
    return Generated.text(
        "a,b,y",
        300,
        row ->
            (row % 30 == 0 ? 9 : 1) * random.nextGaussian()
                + ","
                + random.nextGaussian()
                + ","
                + (row % 15 == 0 ? "fraud" : "ok"));
  }

  @Test
  void theRecallOfOneClassIsThatOfTheOutliers() throws IOException {
    Model model =
        Trainer.defaults()
            .learner(Learner.ONE_CLASS)
            .fit(Samples.read(Samples.source("data.csv", withOutliers()).target("y")));
    Evaluation scores =
        model.evaluate(
            Samples.source("data.csv", withOutliers()).target("y"), Resources.defaults());
    assertThat(scores.metrics().get("recall")).hasValue(scores.confusion()[0][0] / 20.0);
    assertThat(scores.metrics().get("average_precision").orElseThrow()).isBetween(0.25, 0.7);
  }

  @Test
  void aColumnThatTheModelLearnedFromIsNoTarget() {
    Model model = Trainer.defaults().learner(Learner.ONE_CLASS).fit(Samples.csv(withOutliers()));
    assertThatThrownBy(
            () ->
                model.evaluate(
                    Samples.source("data.csv", withOutliers()).target("y"), Resources.defaults()))
        .hasMessageContaining("learned from \"y\"");
  }

  @Test
  void anApproximateOneClassConvergesAtATinyNu() {
    Model model =
        Trainer.defaults()
            .learner(Learner.ONE_CLASS)
            .nu(1e-6)
            .approximate(30)
            .fit(Samples.read(Samples.source("data.csv", withOutliers()).target("y")));
    assertThat(model.report().converged()).isTrue();
  }

  private static String subjects() {
    Random random = new Random(2);
    StringJoiner text = new StringJoiner("\n").add("subject,a,b,c,d,y");
    for (int subject = 0; subject < 40; subject++) {
      double[] centre = random.doubles(4).toArray();
      for (int visit = 0; visit < 6; visit++) {
        text.add(
            "s"
                + subject
                + ","
                + Arrays.stream(centre)
                    .mapToObj(x -> String.valueOf(x + random.nextGaussian() / 100))
                    .collect(Collectors.joining(","))
                + ","
                + subject % 2);
      }
    }
    return text.toString();
  }

  @Test
  void rowsWithOneIdShareAFoldAndCalibrationRespectsThat() {
    CrossValidation folds =
        Trainer.defaults()
            .c(100)
            .probability(0)
            .crossValidate(Samples.read(Samples.source("t.csv", subjects()).id("subject")), USUAL);
    assertThat(folds.predictions().stream().map(one -> List.of(one.id(), one.fold())).distinct())
        .hasSize(40);
    assertThat(score(folds, "log_loss")).isLessThan(0.85);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void rowsThatAreEqualByChanceAreNoCopies(int timesEachColumnIsRepeated) {
    Random random = new Random(3);
    StringJoiner text = new StringJoiner("\n");
    text.add(
        IntStream.range(0, 2 * timesEachColumnIsRepeated)
                .mapToObj(column -> "c" + column + ",")
                .collect(Collectors.joining())
            + "y");
    for (int row = 0; row < 300; row++) {
      int a = random.nextInt(4);
      int b = random.nextInt(3);
      text.add(("a" + a + ",b" + b + ",").repeat(timesEachColumnIsRepeated) + (a + b) % 2);
    }
    assertThat(
            score(
                Trainer.defaults().c(100).crossValidate(Samples.csv(text.toString()), USUAL),
                "accuracy"))
        .isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, -1})
  void rowsInTheOrderOfADateAreTestedForward(int step) {
    Random random = new Random(4);
    String rows =
        IntStream.range(0, 120)
            .mapToObj(
                row ->
                    LocalDate.of(2020, 6, 1).plusDays((long) step * (row / 2))
                        + ","
                        + random.nextGaussian())
            .collect(Collectors.joining("\n", "date,y\n", ""));
    CrossValidation folds = Trainer.defaults().crossValidate(Samples.csv(rows), USUAL);
    assertThat(folds.split()).isEqualTo("forward");
    for (int row = 0; row < 120; row++) {
      assertThat(folds.predictions().get(row).fold().orElse(-1))
          .isEqualTo((step > 0 ? row : 119 - row) / 20 - 1);
    }
    assertThat(Trainer.defaults().crossValidate(Samples.csv(rows), Split.stratified(5, 0)).split())
        .isEqualTo("stratified");
  }

  @Test
  void aForwardFoldTrainsOnNoLaterRowAndOnNoneOfItsOwnSubjects() {
    int[] subjects = IntStream.range(0, 240).map(row -> row % 10).toArray();
    double[] times = IntStream.range(0, 240).mapToDouble(row -> Math.floorDiv(row, 10)).toArray();
    assertThat(new Kinship(subjects, Optional.of(times)).forward(5, 0))
        .hasSize(5)
        .allSatisfy(
            fold -> {
              assertThat(times[fold.training()[fold.training().length - 1]])
                  .isLessThan(times[fold.heldOut()[0]]);
              assertThat(Arrays.stream(fold.training()).map(row -> subjects[row]).boxed())
                  .doesNotContainAnyElementsOf(
                      Arrays.stream(fold.heldOut()).map(row -> subjects[row]).boxed().toList());
            });
  }

  private static Dataset balancedNoise(long seed) {
    Random random = new Random(seed);
    return Samples.csv(
        IntStream.range(0, 40)
            .mapToObj(row -> random.nextGaussian() + "," + random.nextGaussian() + "," + row % 2)
            .collect(Collectors.joining("\n", "a,b,y\n", "")));
  }

  @ParameterizedTest
  @ValueSource(ints = {15, 40})
  void smallFoldsDoNotPushNoiseBelowChance(int count) {
    List<CrossValidation> all =
        IntStream.range(0, 12)
            .mapToObj(
                seed ->
                    Trainer.defaults()
                        .c(0.1)
                        .crossValidate(balancedNoise(seed), Split.usual(count, 0)))
            .toList();
    for (String metric : List.of("accuracy", "auc")) {
      assertThat(all.stream().mapToDouble(folds -> score(folds, metric)).average().orElseThrow())
          .isCloseTo(0.5, within(0.1));
    }
  }

  @Test
  void literalFoldsOfOneClassGiveAReasonInPlaceOfABiasedScore() {
    List<String> notes = new ArrayList<>();
    CrossValidation folds =
        Trainer.defaults()
            .c(0.1)
            .resources(hearing(notes))
            .crossValidate(balancedNoise(0), Split.interleaved(40));
    assertThat(folds.overall().metrics().values()).allMatch(OptionalDouble::isEmpty);
    assertThat(notes).anyMatch(note -> note.contains("would be biased"));
  }

  @Test
  void aSearchIsNotWonByAlwaysNoAndSaysWhenItFoundNothing() {
    Random random = new Random(5);
    List<String> notes = new ArrayList<>();
    Tuning tuning =
        Trainer.defaults()
            .resources(hearing(notes))
            .tune(
                Samples.csv(
                    IntStream.range(0, 200)
                        .mapToObj(row -> random.nextGaussian() + "," + (row % 10 == 0 ? 1 : 0))
                        .collect(Collectors.joining("\n", "a,y\n", ""))),
                Search.over(USUAL).c(1, 10));
    assertThat(tuning.metric()).isEqualTo("balanced_accuracy");
    assertThat(notes).anyMatch(note -> note.contains("no better than the baseline"));
    notes.clear();
    Trainer.defaults()
        .resources(hearing(notes))
        .tune(Samples.csv(Samples.table(1, 200, 0)), Search.over(USUAL).c(1, 10));
    assertThat(notes).noneMatch(note -> note.contains("baseline"));
  }

  @Test
  void aWildTargetDoesNotSteerASearch() {
    Random random = new Random(6);
    String rows =
        IntStream.range(0, 150)
            .mapToObj(
                row -> {
                  double x = random.nextGaussian();
                  return x + "," + (row == 7 ? 9999 : 2 * x + random.nextGaussian() / 20);
                })
            .collect(Collectors.joining("\n", "x,y\n", ""));
    assertThat(
            Trainer.defaults()
                .tune(Samples.csv(rows), Search.over(USUAL).c(0.01, 10))
                .best()
                .orElseThrow()
                .scores()
                .metrics()
                .get("r2")
                .orElseThrow())
        .isGreaterThan(0.95);
  }

  private static Resources hearing(List<String> notes) {
    return Resources.defaults()
        .listener(
            new Listener() {
              @Override
              public void note(String message) {
                notes.add(message);
              }
            });
  }
}
