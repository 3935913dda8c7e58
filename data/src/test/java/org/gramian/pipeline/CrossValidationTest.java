package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.junit.jupiter.api.Test;

class CrossValidationTest {
  @Test
  void eachFoldIsAFitToTheOtherRowsAlone() throws IOException {
    List<String> lines = Samples.table(3, 90, 0).lines().toList();
    CrossValidation result =
        Trainer.defaults()
            .crossValidate(Samples.csv(String.join("\n", lines)), Split.interleaved(3));
    double sum = 0;
    for (int fold = 0; fold < 3; fold++) {
      StringJoiner training = new StringJoiner("\n").add(lines.get(0));
      StringJoiner heldOut = new StringJoiner("\n").add(lines.get(0));
      for (int row = 0; row < 90; row++) {
        (row % 3 == fold ? heldOut : training).add(lines.get(row + 1));
      }
      Evaluation apart =
          Trainer.defaults()
              .fit(Samples.csv(training.toString()))
              .evaluate(Samples.source("t.csv", heldOut.toString()), Resources.defaults());
      assertThat(result.folds().get(fold).metrics()).isEqualTo(apart.metrics());
      sum += apart.metrics().get("mse").orElseThrow();
    }
    assertThat(result.overall().metrics().get("mse").orElseThrow())
        .isCloseTo(sum / 3, withinPercentage(1e-9));
  }

  @Test
  void aClassWithOneRowCanHaveAWeightAndCountsAsWrong() {
    Dataset data = Samples.csv("x,y\n" + "0,a\n9,b\n".repeat(5) + "4,rare");
    Evaluation scores =
        Trainer.defaults()
            .classWeight(Map.of("rare", 3.0))
            .crossValidate(data, Split.stratified(3, 0))
            .overall();
    assertThat(scores.classes()).containsExactly("a", "b", "rare");
    assertThat(scores.metrics().get("accuracy")).hasValue(10.0 / 11);
  }

  @Test
  void groupsAreHeldOutWhole() {
    DataSource source = Samples.source("t.csv", Samples.table(4, 90, 2)).group("site");
    List<Long> sizes =
        IntStream.range(0, 3)
            .mapToObj(
                site ->
                    Samples.table(4, 90, 2)
                        .lines()
                        .filter(line -> line.contains("site " + site))
                        .count())
            .toList();
    CrossValidation result =
        Trainer.defaults().crossValidate(Samples.read(source), Split.stratified(3, 0));
    assertThat(result.folds())
        .map(fold -> (long) fold.rows())
        .containsExactlyInAnyOrderElementsOf(sizes);
  }

  @Test
  void leavingOutInClosedFormEqualsAFoldForEachGroup() {
    Random random = new Random(0);
    StringBuilder text = new StringBuilder("g,w,a,b,y");
    for (int row = 0; row < 200; row++) {
      double a = random.nextGaussian();
      text.append("\n" + random.nextInt(12) + "," + (1 + row % 3) + "," + a + ",");
      text.append(random.nextGaussian() + "," + (Math.sin(2 * a) + random.nextDouble()));
    }
    Dataset data = Samples.read(Samples.source("t.csv", text.toString()).group("g").weight("w"));
    Trainer trainer =
        Trainer.defaults()
            .learner(Learner.RIDGE)
            .scale(Scaling.NONE)
            .kernel("matern(length=2)")
            .c(4);
    assertThat(trainer.leaveOneOut(data).metrics().get("mse").orElseThrow())
        .isCloseTo(
            trainer
                .crossValidate(data, Split.stratified(12, 0))
                .overall()
                .metrics()
                .get("mse")
                .orElseThrow(),
            within(1e-9));
    assertThat(
            Trainer.defaults()
                .learner(Learner.RIDGE_CLASSIFIER)
                .leaveOneOut(Samples.csv(Samples.table(1, 40, 2)))
                .metrics()
                .get("auc"))
        .isEmpty();
    assertThatThrownBy(() -> trainer.kernel("matern(metric())").leaveOneOut(data))
        .hasMessageContaining("closed form only");
  }
}
