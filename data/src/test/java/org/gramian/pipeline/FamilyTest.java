package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The ν forms, one-class, ridge, probabilities and kernel PCA, from a table to a saved model. */
class FamilyTest {
  private static DataSource table(long seed, int classes) {
    return Samples.source("data.csv", Samples.table(seed, 150, classes));
  }

  static Stream<Arguments> trainers() {
    Trainer plain = Trainer.defaults();
    return Stream.of(
        Arguments.of(plain.learner(Learner.NU_SVC).nu(0.45), 2),
        Arguments.of(plain.learner(Learner.NU_SVR).c(3), 0),
        Arguments.of(plain.learner(Learner.ONE_CLASS).kernel("linear() + constant()"), 2),
        Arguments.of(plain.learner(Learner.RIDGE).kernel("linear()"), 0),
        Arguments.of(plain.probability(0), 3),
        Arguments.of(plain.probability(0).kernel("mkl(linear(), gaussian())"), 2));
  }

  @ParameterizedTest
  @MethodSource("trainers")
  void aSavedModelPredictsTheSame(Trainer trainer, int classes) throws IOException {
    Model model = trainer.fit(Samples.read(table(1, classes)));
    Model loaded = Model.load(new ByteArrayInputStream(Samples.bytes(model)), "model");
    assertThat(Samples.bytes(loaded)).isEqualTo(Samples.bytes(model));
    assertThat(scores(loaded, classes)).isEqualTo(scores(model, classes));
  }

  private static List<Double> scores(Model model, int classes) throws IOException {
    return Samples.predictions(model, table(2, classes)).stream()
        .map(one -> classes == 0 ? one.value() : one.score(one.label()))
        .toList();
  }

  @Test
  void eightCalibratedFitsAtOnceGiveTheBytesOfOne() {
    Dataset data = Samples.read(table(1, 3));
    Trainer trainer = Trainer.defaults().probability(0);
    byte[] alone = Samples.bytes(trainer.fit(data));
    List<CompletableFuture<byte[]>> fits =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> Samples.bytes(trainer.fit(data)), job -> new Thread(job).start()))
            .limit(8)
            .toList();
    assertThat(fits).allSatisfy(fit -> assertThat(fit.join()).isEqualTo(alone));
  }

  @Test
  void oneClassLearnsFromEveryColumnUnlessOneIsTheTarget() throws IOException {
    String rows = "a,b,ok / 0,0,1 / 1,0,1 / 0,1,1 / 1,1,1 / 0.5,0.5,1";
    Trainer trainer = Trainer.defaults().learner(Learner.ONE_CLASS);
    Model blind = trainer.fit(Samples.csv(rows));
    Model aware = trainer.fit(Samples.read(Samples.source("data.csv", rows).target("ok")));

    assertThat(blind.columns()).containsExactly("a", "b", "ok");
    assertThatThrownBy(() -> blind.evaluate(Samples.source("data.csv", rows), Resources.defaults()))
        .hasMessageContaining("target()");
    assertThatThrownBy(() -> trainer.crossValidate(Samples.csv(rows), Split.stratified(2, 0)))
        .hasMessageContaining("target()");
    assertThatThrownBy(
            () ->
                trainer.crossValidate(
                    Samples.read(Samples.source("data.csv", rows).target("a")),
                    Split.stratified(2, 0)))
        .hasMessageContaining("outliers with -1");
    assertThat(
            trainer
                .tune(
                    Samples.read(Samples.source("data.csv", rows).target("ok")),
                    Search.over(Split.stratified(2, 0)).nu(0.2, 0.5))
                .trials())
        .hasSize(2);
    assertThat(
            aware
                .evaluate(
                    Samples.source("new.csv", "a,b,ok / 0.5,0.5,1 / 9,9,-1"), Resources.defaults())
                .metrics()
                .get("accuracy"))
        .hasValue(1);
  }

  @Test
  void logLossIsTheMeanOfMinusLogProbability() throws IOException {
    Model model = Trainer.defaults().probability(0).fit(Samples.read(table(1, 2)));
    String rows = "size,age,site,y / 900,0.5,site 1,c0 / 1500,0.1,site 2,c1";
    List<Prediction> two = Samples.predictions(model, Samples.source("new.csv", rows));
    assertThat(
            model
                .evaluate(Samples.source("new.csv", rows), Resources.defaults())
                .metrics()
                .get("log_loss")
                .orElseThrow())
        .isCloseTo(
            -Math.log(two.get(0).probability("c0") * two.get(1).probability("c1")) / 2,
            within(1e-12));
  }

  @Test
  void aSearchVariesNuAndScoresAsCrossValidationDoes() {
    Dataset data = Samples.read(table(1, 2));
    Split split = Split.stratified(3, 0);
    Trainer trainer = Trainer.defaults().learner(Learner.NU_SVC).probability(0);
    Tuning tuning = trainer.tune(data, Search.over(split).metric("log_loss").nu(0.4, 0.6));

    assertThat(tuning.model().calibrated()).isTrue();
    assertThat(tuning.trials())
        .hasSize(2)
        .allSatisfy(
            trial ->
                assertThat(trial.scores().metrics())
                    .isEqualTo(
                        trainer
                            .nu(trial.nu().orElseThrow())
                            .crossValidate(data, split)
                            .overall()
                            .metrics()));
  }

  @Test
  void settingsOfOtherLearnersAreRefused() {
    Dataset data = Samples.read(table(1, 0));
    Trainer ridge = Trainer.defaults().learner(Learner.RIDGE);
    assertThatThrownBy(() -> ridge.nu(0.5).fit(data))
        .hasMessageContaining("nu() means nothing to the learner ridge");
    assertThatThrownBy(() -> ridge.probability(0).fit(data)).hasMessageContaining("probability()");
    assertThatThrownBy(() -> ridge.learner(Learner.NU_SVR).epsilon(1).fit(data))
        .hasMessageContaining("epsilon()");
  }
}
