package org.gramian.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.gramian.Generated;
import org.gramian.Vector;
import org.gramian.kernel.Kernels;
import org.gramian.model.Classification;
import org.gramian.model.Classifier;
import org.gramian.model.FitReport;
import org.gramian.model.Multiclass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerceptronTest {
  private static final List<Vector> SQUARE =
      List.of(Vector.of(1, 1), Vector.of(1, -1), Vector.of(-1, 1), Vector.of(-1, -1));
  private static final List<Integer> XOR = List.of(0, 1, 1, 0);

  @Test
  void stepsFollowTheRuleByHand() {
    // w goes (0,0), (2,0), (2,-1); then nothing is wrong.
    List<Vector> rows = List.of(Vector.of(4, 0), Vector.of(0, 2), Vector.of(2, 2));
    Perceptron<Vector> perceptron = Perceptron.primal().rate(0.5);
    Classifier<Vector, Integer> last = perceptron.fit(rows, List.of(1, 0, 1));
    assertThat(last.report().mistakes()).containsExactly(2, 0);
    assertThat(last.hyperplanes().get(0).weights()).isEqualTo(Map.of("x0", 2.0, "x1", -1.0));
    Map<String, Double> mean =
        perceptron.average().fit(rows, List.of(1, 0, 1)).hyperplanes().get(0).weights();
    assertThat(mean.get("x0")).isEqualTo(2);
    assertThat(mean.get("x1")).isCloseTo(-5.0 / 6, within(1e-15));
  }

  @Test
  void xorNeedsTheSecondDegree() {
    Classifier<Vector, Integer> model =
        Perceptron.with(Kernels.polynomial(2, 1, 1)).fit(SQUARE, XOR);
    assertThat(model.report().converged()).isTrue();
    assertThat(model.predictAll(SQUARE).stream().map(Classification::label)).isEqualTo(XOR);
    FitReport linear = Perceptron.with(Kernels.linear()).epochs(20).fit(SQUARE, XOR).report();
    assertThat(linear.stop()).isEqualTo(FitReport.Stop.EPOCH_LIMIT);
    assertThat(linear.mistakes()).hasSize(20).doesNotContain(0);
  }

  @Test
  void aConstantGivesABias() {
    List<Vector> line = Generated.line(1, 2);
    assertThat(Perceptron.with(Kernels.linear()).fit(line, List.of(0, 1)).report().converged())
        .isFalse();
    assertThat(
            Perceptron.with(Kernels.linear().plus(Kernels.constant(1)))
                .fit(line, List.of(0, 1))
                .report()
                .converged())
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "NARROW, 2, ONE_AGAINST_ONE, false",
    "WIDE, 3, ONE_AGAINST_ONE, true",
    "SPARSE, 3, ONE_AGAINST_REST, true",
    "VOCABULARY, 2, ONE_AGAINST_ONE, false"
  })
  void primalKernelAndOnlineFormsMakeTheSameMistakes(
      Generated.Shape shape, int classes, Multiclass multiclass, boolean averaged) {
    Random random = new Random(12);
    List<Vector> vectors = Generated.vectors(random, shape, 600);
    List<Integer> labels = Generated.labels(random, vectors, classes);
    List<Classifier<Vector, Integer>> models = new ArrayList<>();
    for (Perceptron<Vector> bare :
        List.of(Perceptron.primal(), Perceptron.with(Kernels.linear()))) {
      Perceptron<Vector> perceptron =
          (averaged ? bare.average() : bare).rate(0.3).epochs(3).multiclass(multiclass);
      Classifier<Vector, Integer> model = perceptron.fit(vectors, labels);
      OnlinePerceptron<Vector, Integer> online = perceptron.online(labels);
      IntStream.range(0, 1800)
          .forEach(step -> online.learn(vectors.get(step % 600), labels.get(step % 600)));
      assertThat(online.model().report().mistakes())
          .containsExactly(model.report().mistakes().stream().mapToInt(Integer::intValue).sum());
      models.addAll(List.of(model, online.model()));
    }
    assertThat(models.get(2).report().mistakes())
        .isEqualTo(models.get(0).report().mistakes())
        .hasSize(3);
    for (Vector x :
        Generated.vectors(random, shape, 20).stream().filter(x -> x.entries() > 2).toList()) {
      assertThat(models)
          .allSatisfy(
              model ->
                  assertThat(model.predict(x).score(1))
                      .isCloseTo(models.get(0).predict(x).score(1), within(1e-9)));
    }
  }

  @Test
  void learningOneAtATimeReportsEachMistake() {
    OnlinePerceptron<String, String> online =
        Perceptron.with(Kernels.<String>delta()).online(List.of("no", "yes"));
    assertThat(online.learn("tea", "yes")).isTrue();
    assertThat(online.learn("tea", "yes")).isFalse();
    assertThat(online.predict("tea").label()).isEqualTo("yes");
    assertThatThrownBy(() -> online.learn("tea", "maybe"))
        .hasMessageContaining("no class \"maybe\"");
  }
}
