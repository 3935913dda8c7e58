package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CoverageTest {
  private static final Trainer COVERING = Trainer.defaults().coverage(0.9);

  /** The noise grows with x, from 0.05 to 0.55. */
  private static String funnel(long seed, int rows) {
    Random random = new Random(seed);
    return Generated.text(
        "x,y",
        rows,
        row -> {
          double x = 5 * random.nextDouble();
          return x + "," + (Math.sin(x) + (0.05 + x / 10) * random.nextGaussian());
        });
  }

  private static double score(Model model, String table, String metric) throws IOException {
    return model
        .evaluate(Samples.source("new.csv", table), Resources.defaults())
        .metrics()
        .get(metric)
        .orElseThrow();
  }

  private static double width(Model model, double x) {
    Prediction prediction = model.predict(Map.of("x", x));
    return prediction.upper() - prediction.lower();
  }

  @ParameterizedTest
  @EnumSource(
      value = Learner.class,
      names = {"SVR", "NU_SVR", "RIDGE", "GP"})
  void intervalsHoldTheirShareAndWidenWithTheNoise(Learner learner) throws IOException {
    Model model =
        Generated.saved(
            COVERING.learner(learner).kernel("gaussian(gamma=1)").fit(Samples.csv(funnel(1, 300))));
    assertThat(score(model, funnel(2, 2000), "coverage")).isBetween(0.86, 0.94);
    assertThat(width(model, 4.5)).isGreaterThan(2.5 * width(model, 0.5));
    assertThat(width(model, -50)).isGreaterThan(2 * width(model, 0.5));
    assertThat(model.coverage()).hasValue(0.9);
  }

  @ParameterizedTest
  @EnumSource(
      value = Learner.class,
      names = {"SVC", "NU_SVC", "RIDGE_CLASSIFIER", "PERCEPTRON"})
  void setsHoldTheirShareAndBeginWithThePrediction(Learner learner) throws IOException {
    Model model =
        Generated.saved(COVERING.learner(learner).fit(Samples.csv(Samples.table(1, 300, 3))));
    String fresh = Samples.table(2, 2000, 3);
    assertThat(score(model, fresh, "coverage")).isBetween(0.86, 0.95);
    assertThat(score(model, fresh, "mean_set_size")).isBetween(1.1, 2.6);
    assertThat(model.predict(Samples.csv(fresh), Resources.defaults()))
        .allMatch(row -> row.plausible().get(0).equals(row.label()));
  }

  @Test
  void noveltyIsTheShareOfTrainingRowsWithANearerNeighbour() {
    Model model =
        Trainer.defaults()
            .coverage(0.5)
            .kernel("linear()")
            .fit(Samples.csv("x,y / 0,1.5 / 1,2.5 / 3,2.5 / 7,0.5 / 15,3.5"));
    // The rows' own gaps are 1, 1, 2, 4 and 8.
    Map.of(0.5, 0.0, 4.5, 0.4, 10.0, 0.6, 20.0, 0.8, 1e9, 1.0)
        .forEach(
            (x, novelty) ->
                assertThat(model.predict(Map.of("x", x)).novelty())
                    .as("at %s", x)
                    .isEqualTo(novelty));
  }

  @Test
  void copiesAreNoNeighboursOfEachOther() {
    List<String> lines = funnel(1, 60).lines().toList();
    Model model = COVERING.fit(Generated.table("x,y", 180, row -> lines.get(1 + row / 3)));
    assertThat(
            model.predict(Samples.csv(funnel(2, 300)), Resources.defaults()).stream()
                .mapToDouble(Prediction::novelty)
                .average()
                .orElseThrow())
        .isBetween(0.35, 0.65);
  }

  @Test
  void fewGroupsAndUnseenClassesAreWarnedOf() {
    List<String> notes = new ArrayList<>();
    Trainer trainer = Generated.noting(notes).coverage(0.9);
    trainer.fit(Samples.read(Samples.source("data.csv", subjects(1, 4)).group("subject")));
    trainer
        .learner(Learner.SVC)
        .fit(Generated.table("x,y", 30, row -> row + 0.5 + ",c" + (row < 24 ? row % 2 : row)));
    assertThat(notes)
        .anyMatch(note -> note.contains("4 groups are too few"))
        .anyMatch(note -> note.contains("no class can be ruled out"));
  }

  @Test
  void aWildValueIsNovelThoughAnOrdinaryOneStandsInForIt() {
    assertThat(COVERING.fit(Samples.csv(funnel(1, 100))).predict(Map.of("x", 1e7)).novelty())
        .isEqualTo(1);
  }

  /** Each subject has its own offset, which a model can learn only from that subject's rows. */
  private static String subjects(long seed, int count) {
    Random random = new Random(seed);
    double[] traits = random.doubles(3L * count).toArray();
    return Generated.text(
        "subject,a,b,y",
        6 * count,
        row -> {
          int own = 3 * (row / 6);
          return "s"
              + own
              + ","
              + (traits[own] + random.nextGaussian() / 1000)
              + ","
              + traits[own + 1]
              + ","
              + (traits[own + 2] + random.nextGaussian() / 100);
        });
  }

  @Test
  void groupsAreHeldOutWhole() throws IOException {
    Trainer trainer = COVERING.learner(Learner.RIDGE).c(100).kernel("gaussian(gamma=30)[a, b]");
    DataSource source = Samples.source("data.csv", subjects(1, 60));
    assertThat(
            score(trainer.fit(Samples.read(source.group("subject"))), subjects(2, 300), "coverage"))
        .isGreaterThan(0.82);
    assertThat(score(trainer.fit(Samples.csv(subjects(1, 60))), subjects(2, 300), "coverage"))
        .isLessThan(0.7);
  }

  @Test
  void rowsInTimeAreHeldOutForward() {
    Random random = new Random(1);
    double[] walk = random.doubles(240, -1, 1).toArray();
    Arrays.parallelPrefix(walk, Double::sum);
    Trainer trainer = COVERING.learner(Learner.RIDGE).c(100).kernel("matern(nu=0.5)");
    Model dated =
        trainer.fit(
            Generated.table(
                "day,y", 240, row -> LocalDate.of(2020, 1, 1).plusDays(row) + "," + walk[row]));
    Model numbered = trainer.fit(Generated.table("x,y", 240, row -> row + 0.5 + "," + walk[row]));
    Prediction next =
        dated.predict(Map.of("day", LocalDate.of(2020, 1, 1).plusDays(243).toString()));
    assertThat(next.upper() - next.lower()).isGreaterThan(1.5 * width(numbered, 243.5));
  }

  @Test
  void foldsAndSearchesCoverToo() {
    Dataset data = Samples.csv(funnel(3, 200));
    assertThat(Generated.heldOut(COVERING, data, "coverage")).isBetween(0.84, 0.96);
    assertThat(COVERING.metrics(data)).endsWith("coverage", "mean_width");
    assertThat(COVERING.tune(data, Search.over(Split.stratified(3, 0)).c(1, 10)).model().coverage())
        .hasValue(0.9);
  }

  @Test
  void whatCannotBeCoveredIsRefused() {
    Dataset few = Samples.csv(funnel(1, 8));
    assertThatThrownBy(() -> COVERING.fit(few))
        .hasMessageContaining("needs 9 held-out rows, and there are 8");
    assertThatThrownBy(() -> COVERING.learner(Learner.ONE_CLASS).fit(few))
        .hasMessageContaining("needs targets");
    assertThatThrownBy(() -> COVERING.coverage(90))
        .hasMessageContaining("between 0 and 1, such as 0.9");
  }
}
