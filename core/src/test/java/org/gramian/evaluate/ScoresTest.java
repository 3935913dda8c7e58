package org.gramian.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.model.Classification;
import org.gramian.model.Multiclass;
import org.junit.jupiter.api.Test;

class ScoresTest {
  private static List<Classification<String>> answers(double... scores) {
    ClassScheme scheme = new ClassScheme(2, Multiclass.ONE_AGAINST_ONE, 1);
    return Arrays.stream(scores)
        .mapToObj(score -> scheme.classify(List.of("n", "p"), new double[] {score}))
        .toList();
  }

  @Test
  void classificationScoresFollowTheirDefinitions() {
    ClassificationScores<String> scores =
        ClassificationScores.of(List.of("p", "p", "n", "n", "n"), answers(2, -1, -1, 0.5, -3));
    assertThat(scores.confusion()).isEqualTo(new int[][] {{2, 1}, {1, 1}});
    assertThat(scores.accuracy()).isEqualTo(0.6);
    assertThat(scores.balancedAccuracy()).isCloseTo((2.0 / 3 + 0.5) / 2, within(1e-15));
    assertThat(scores.auc()).hasValue(4.5 / 6);
  }

  @Test
  void whatOneClassDoesNotDefineIsEmpty() {
    ClassificationScores<String> scores =
        ClassificationScores.of(List.of("p", "p"), answers(1, -1));
    assertThat(scores.auc()).isEmpty();
    assertThat(scores.balancedAccuracy()).isEqualTo(0.5);
    assertThat(RegressionScores.of(new double[] {0.1, 0.1, 0.1}, new double[3]).r2()).isEmpty();
  }

  @Test
  void regressionScoresFollowTheirDefinitions() {
    RegressionScores scores =
        RegressionScores.of(new double[] {1, 2, 3, 6}, new double[] {2, 2, 0, 6});
    assertThat(scores.mse()).isEqualTo(2.5);
    assertThat(scores.rmse()).isEqualTo(Math.sqrt(2.5));
    assertThat(scores.mae()).isEqualTo(1);
    assertThat(scores.r2()).hasValue(1 - 2.5 / 3.5);
  }
}
