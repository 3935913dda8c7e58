package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.data.ColumnType;
import org.gramian.data.Learner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which cells are one class, how it is spelt, and whether a target holds classes at all. */
class ClassesTest {
  private static DataSource withTargets(String targets) {
    String[] each = targets.split(";", -1);
    return Samples.source(
        "t.csv",
        IntStream.range(0, 3 * each.length)
            .mapToObj(row -> row % each.length + "," + each[row % each.length])
            .collect(Collectors.joining("\n", "x,y\n", "")));
  }

  private static String classes(Trainer trainer, DataSource source) {
    return String.join(";", trainer.fit(Samples.read(source)).classes());
  }

  @ParameterizedTest
  @CsvSource({
    "1;+1;1.0;-1, -1;1",
    "007;012;5, 5;007;012",
    "yes;Yes; yes ;no, no;yes",
    "'>50K;>50K;>50K.;low', >50K;low",
    "1.10;1.2;beta, 1.10;1.2;beta",
    "1.0;1.10;beta, 1.0;1.10;beta"
  })
  void classesKeepTheirSpellingAndCarelessOnesAreOne(String targets, String expected) {
    assertThat(classes(Trainer.defaults(), withTargets(targets))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"1.1;1.10;2, 1.1;1.10;2", "7;007, 007;7", "1e1;10;b, 10;1e1;b"})
  void otherSpellingsOfOneNumberStopUnlessDeclared(String targets, String expected) {
    for (Trainer trainer : List.of(Trainer.defaults(), Trainer.defaults().learner(Learner.SVC))) {
      assertThatThrownBy(() -> classes(trainer, withTargets(targets)))
          .hasMessageContaining("may be different classes");
    }
    assertThat(classes(Trainer.defaults(), withTargets(targets).type("y", ColumnType.CATEGORY)))
        .isEqualTo(expected);
  }

  @Test
  void declaredNamesAreText() throws IOException {
    assertThat(classes(Trainer.defaults(), withTargets("NA;EU;a;A").type("y", ColumnType.CATEGORY)))
        .isEqualTo("A;EU;NA;a");
    Model model =
        Trainer.defaults()
            .c(100)
            .fit(
                Samples.read(
                    Samples.source(
                        "t.arff",
                        "@attribute r {NA,EU} / @attribute y {NA,null} / @data / NA,NA / ?,null / EU,null")));
    assertThat(
            model
                .evaluate(Samples.source("t.csv", "r,y / NA,NA / ,null"), Resources.defaults())
                .metrics()
                .get("accuracy"))
        .hasValue(1);
  }

  @Test
  void aClassIsFoundByAnyOfItsSpellingsAndNoOther() throws IOException {
    Model model =
        Trainer.defaults()
            .positive("NO")
            .classWeight(Map.of("Yes", 2.0))
            .fit(Samples.read(withTargets("yes;no")));
    assertThat(model.positiveClass()).hasValue("no");
    assertThat(model.evaluate(withTargets("YES;No"), Resources.defaults()).classes())
        .containsExactly("no", "yes");
    Prediction prediction = model.predict(Map.of("x", 1));
    assertThat(prediction.score("No")).isEqualTo(prediction.score());
    assertThatThrownBy(() -> prediction.score("maybe"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no class \"maybe\"");
  }

  @Test
  void spellingsSurviveTheFile() throws IOException {
    Model model =
        Trainer.defaults()
            .fit(Samples.read(withTargets("1.1;1.10;007").type("y", ColumnType.CATEGORY)));
    assertThat(Model.load(new ByteArrayInputStream(Samples.bytes(model)), "copy").classes())
        .containsExactly("1.1", "1.10", "007");
  }

  /** Gives each of 600 rows three features, from its target and a source of noise. */
  private static Dataset wholeTargets(int values, ToDoubleFunction<int[]> centre, double noise) {
    Random random = new Random(values);
    StringJoiner text = new StringJoiner("\n").add("a,b,c,y");
    for (int row = 0; row < 600; row++) {
      int y = random.nextInt(values);
      text.add(
          IntStream.range(0, 3)
                  .mapToObj(
                      f ->
                          centre.applyAsDouble(new int[] {y, f})
                              + noise * random.nextGaussian()
                              + ",")
                  .collect(Collectors.joining())
              + y);
    }
    return Samples.csv(text.toString());
  }

  @ParameterizedTest
  @CsvSource({"12, 0.05", "12, 0.5", "25, 0.2", "60, 0.1"})
  void likeRowsTellClassesFromCounts(int values, double noise) {
    double[] places = new Random(1).doubles(3L * values, -2, 2).toArray();
    assertThat(wholeTargets(values, at -> places[3 * at[0] + at[1]], noise).usualLearner())
        .isEqualTo(Learner.SVC);
    assertThat(
            wholeTargets(values, at -> at[1] == 0 ? 2.0 * at[0] / values : 0, noise).usualLearner())
        .isEqualTo(Learner.SVR);
  }

  @Test
  void beyondTenValuesAnUnclearTargetStops() {
    assertThat(wholeTargets(10, at -> 0, 1).usualLearner()).isEqualTo(Learner.SVC);
    assertThatThrownBy(() -> wholeTargets(11, at -> 0, 1).usualLearner())
        .hasMessageContaining("Pass learner(SVC) or learner(SVR)");
    assertThat(wholeTargets(100_000, at -> 0, 1).usualLearner()).isEqualTo(Learner.SVR);
  }

  @Test
  void aTargetLikeAnIdStops() {
    String rows =
        IntStream.range(0, 30)
            .mapToObj(row -> row + ",name" + row)
            .collect(Collectors.joining("\n", "x,y\n", ""));
    assertThatThrownBy(() -> Trainer.defaults().fit(Samples.csv(rows)))
        .hasMessageContaining("30 classes in 30 rows");
  }
}
