package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.data.Learner;
import org.gramian.data.Threshold;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Weights, thresholds and outliers: what decides a label. */
class DecisionsTest {
  private static final int ROWS = 300;

  /** Returns two features, a weight of about this size, and a class that one row in ten has. */
  private static String table(double weight) {
    Random random = new Random(1);
    return IntStream.range(0, ROWS)
        .mapToObj(
            row ->
                (random.nextGaussian() + (row % 10 == 0 ? 1.5 : 0))
                    + ","
                    + random.nextGaussian()
                    + ","
                    + weight * (1 + row % 3)
                    + ","
                    + (row % 10 == 0 ? "rare" : "usual"))
        .collect(Collectors.joining("\n", "a,b,w,y\n", ""));
  }

  private static DataSource source() {
    return Samples.source("t.csv", table(1)).ignore("w").target("y");
  }

  private static List<Prediction> predictions(Model model) {
    return model.predict(Samples.read(source()), Resources.defaults());
  }

  private static Model reloaded(Model model) throws IOException {
    return Model.load(new ByteArrayInputStream(Samples.bytes(model)), "model");
  }

  @ParameterizedTest
  @EnumSource(names = {"SVC", "NU_SVC", "ONE_CLASS"})
  void theOverallSizeOfTheWeightsDoesNotMatter(Learner learner) {
    Trainer trainer =
        learner == Learner.NU_SVC
            ? Trainer.defaults().learner(learner).balanced().nu(0.8)
            : Trainer.defaults().learner(learner);
    Function<Double, double[]> scores =
        size ->
            predictions(
                    trainer
                        .tolerance(1e-7)
                        .fit(
                            Samples.read(
                                Samples.source("t.csv", table(size)).target("y").weight("w"))))
                .stream()
                .mapToDouble(Prediction::score)
                .toArray();
    assertThat(scores.apply(1e-6)).containsExactly(scores.apply(1e4), within(0.01));
  }

  @Test
  void withClassWeightsProbabilitiesStayFrequenciesAndTheWeightsDecide() throws IOException {
    List<Prediction> predictions =
        predictions(
            reloaded(
                Trainer.defaults()
                    .classWeight(Map.of("rare", 9.0))
                    .probability(0)
                    .fit(Samples.read(source()))));
    assertThat(
            predictions.stream()
                .mapToDouble(one -> one.probability("rare"))
                .average()
                .orElseThrow())
        .isCloseTo(0.1, within(0.02));
    assertThat(predictions)
        .allMatch(
            one ->
                one.label().equals("rare")
                    == 9 * one.probability("rare") > one.probability("usual"))
        .anyMatch(one -> one.label().equals("rare") && one.probability("rare") < 0.3);
  }

  @Test
  void soTheyDoAmongManyClasses() throws IOException {
    Dataset data = Samples.csv(Samples.table(1, 200, 3));
    Model model =
        reloaded(Trainer.defaults().classWeight(Map.of("c2", 5.0)).probability(0).fit(data));
    assertThat(model.predict(data, Resources.defaults()))
        .allSatisfy(
            one ->
                assertThat(one.label())
                    .isEqualTo(
                        Collections.max(
                            model.classes(),
                            Comparator.comparingDouble(
                                name -> (name.equals("c2") ? 5 : 1) * one.probability(name)))));
  }

  @Test
  void aModelKeepsItsThreshold() throws IOException {
    Model model =
        reloaded(
            Trainer.defaults()
                .probability(0)
                .threshold(Threshold.probability(0.08))
                .fit(Samples.read(source())));
    assertThat(model.settings()).containsEntry("threshold", "p=0.08");
    assertThat(predictions(model))
        .allMatch(one -> one.label().equals("rare") == one.probability("rare") > 0.08);
    assertThat(predictions(model.withThreshold(Threshold.parse("-3"))))
        .allMatch(one -> one.label().equals("rare") == one.score() > -3);
    assertThatThrownBy(() -> model.withThreshold(Threshold.parse("0.2")))
        .hasMessageContainingAll("Threshold.probability(0.2)", "Threshold.score(0.2)");
    assertThatThrownBy(() -> model.export().libsvm(OutputStream.nullOutputStream()))
        .hasMessageContaining("a threshold");
  }

  @Test
  void aThresholdOnTheScoreGoesIntoALibsvmExport() throws IOException {
    Dataset data = Samples.libsvm("1 1:0 / 1 1:1 / 2 1:3 / 2 1:4");
    Model model =
        Trainer.defaults()
            .kernel("linear()")
            .positive("2")
            .threshold(Threshold.score(0.5))
            .fit(data);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    model.export().libsvm(file);
    Model exported = Model.load(new ByteArrayInputStream(file.toByteArray()), "model");
    assertThat(Stream.of(2.3, 2.7).map(x -> exported.predict(Vector.of(0, x)).label()))
        .containsExactly("1", "2");
  }

  @Test
  void aThresholdThatCannotHoldIsRefusedBeforeTheFit() {
    assertThatThrownBy(
            () ->
                Trainer.defaults()
                    .threshold(Threshold.probability(0.2))
                    .fit(Samples.read(source())))
        .hasMessageContaining("no probabilities");
    assertThatThrownBy(
            () ->
                Trainer.defaults()
                    .threshold(Threshold.score(1))
                    .fit(Samples.csv(Samples.table(1, 50, 3))))
        .hasMessageContaining("two classes");
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-9, 0.004, 0.05, 0.5})
  void oneClassFlagsAtMostItsShareEvenIfRowsTie(double nu) {
    Random random = new Random(2);
    Dataset tied =
        Samples.csv(
            IntStream.range(0, ROWS)
                .mapToObj(row -> "a" + random.nextInt(2) + ",b" + random.nextInt(3))
                .collect(Collectors.joining("\n", "first,second\n", "")));
    Trainer exact = Trainer.defaults().learner(Learner.ONE_CLASS).nu(nu);
    for (Dataset data : List.of(tied, Samples.read(source()))) {
      for (Trainer trainer : List.of(exact, exact.approximate(20))) {
        assertThat(
                trainer.fit(data).predict(data, Resources.defaults()).stream()
                    .filter(one -> one.label().equals("-1"))
                    .count())
            .isLessThanOrEqualTo((long) (nu * ROWS));
      }
    }
  }

  @Test
  void oneClassTakesTheRarerOfAnyTwoLabelsForTheOutliersAndSearchesNu() throws IOException {
    Trainer trainer = Trainer.defaults().learner(Learner.ONE_CLASS);
    Model model = trainer.fit(Samples.read(source()));
    assertThat(model.settings()).containsEntry("nu", "0.05");
    assertThat(Arrays.stream(model.evaluate(source(), Resources.defaults()).confusion()[0]).sum())
        .isEqualTo(ROWS / 10);
    assertThat(
            trainer.tune(Samples.read(source()), Search.over(Split.usual(3, 0))).trials().stream()
                .map(Trial::nu)
                .distinct())
        .hasSizeGreaterThan(2);
  }

  @Test
  void theMarginsOrderRowsWithEqualVotes() {
    Dataset data = Samples.csv(Samples.table(1, 100, 3));
    List<Prediction> predictions = Trainer.defaults().fit(data).predict(data, Resources.defaults());
    assertThat(predictions.stream().map(one -> one.score("c0")).distinct()).hasSize(100);
    assertThat(predictions)
        .allMatch(
            one ->
                Stream.of("c0", "c1", "c2").mapToLong(name -> Math.round(one.score(name))).sum()
                    == 3);
  }
}
