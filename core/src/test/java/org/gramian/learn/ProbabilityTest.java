package org.gramian.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.gramian.Generated;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.internal.machine.Calibration;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.PlattCurve;
import org.gramian.kernel.Kernels;
import org.gramian.model.Classification;
import org.gramian.model.Classifier;
import org.gramian.model.Multiclass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProbabilityTest {
  private final List<String> notes = new ArrayList<>();
  private final Svc<Vector> linear =
      Svc.with(Kernels.linear())
          .probability(0)
          .resources(Resources.defaults().listener(Generated.noting(notes)));

  @Test
  void twoRowsGiveRisingProbabilitiesAndAWarning() {
    Classifier<Vector, Integer> model = linear.fit(Generated.line(2, -2), List.of(1, -1));
    double[] rising =
        model.predictAll(Generated.line(-3, -2, 0, 2, 3)).stream()
            .mapToDouble(answer -> answer.probability(1))
            .toArray();
    assertThat(rising).isSorted();
    assertThat(model.predict(Vector.of(2)).label()).isEqualTo(1);
    assertThat(model.predict(Vector.of(-2)).label()).isEqualTo(-1);
    assertThat(notes).singleElement().asString().contains("fewer than 5 rows");
  }

  @Test
  void theLabelOfAnUnevenPairIsTheLikeliestClass() {
    Classifier<Vector, String> model =
        linear.fit(
            Generated.line(0, 1, 2, 3, 4, 5, 6, 7, 20, 21), List.of("AAAAAAAABB".split("", 10)));
    for (int probe = 0; probe <= 21; probe++) {
      Classification<String> answer = model.predict(Vector.of(probe));
      assertThat(answer.probability(answer.label())).isGreaterThanOrEqualTo(0.5);
      assertThat(answer.score())
          .isCloseTo(Math.log(answer.probability("B") / answer.probability("A")), within(1e-9));
    }
  }

  @Test
  void probabilitiesNeverFallAsTheValueRisesEvenOnNoise() {
    for (int seed = 0; seed < 10; seed++) {
      Random random = new Random(seed);
      List<Vector> rows = Generated.line(random.doubles(20).toArray());
      Classifier<Vector, Integer> model =
          linear.fit(rows, IntStream.range(0, 20).mapToObj(row -> row % 2).toList());
      double slope = model.hyperplanes().get(0).weights().getOrDefault("x0", 0.0);
      assertThat(
              slope
                  * (model.predict(Vector.of(1)).probability(1)
                      - model.predict(Vector.of(0)).probability(1)))
          .isGreaterThanOrEqualTo(-0.0);
    }
  }

  @Test
  void aLogisticLawIsRecovered() {
    Random random = new Random(1);
    double[] positions = random.doubles(3000, -2, 2).toArray();
    DoubleUnaryOperator law = x -> 1 / (1 + Math.exp(1 - 2 * x));
    List<Boolean> labels =
        Arrays.stream(positions).mapToObj(x -> random.nextDouble() < law.applyAsDouble(x)).toList();
    for (Svc<Vector> svc : List.of(linear, linear.nu(0.5))) {
      Classifier<Vector, Boolean> model = svc.fit(Generated.line(positions), labels);
      for (double x = -2; x <= 2; x += 0.5) {
        assertThat(model.predict(Vector.of(x)).probability(true))
            .isCloseTo(law.applyAsDouble(x), within(0.04));
      }
    }
  }

  @Test
  void aMachineThatHasLearnedItsRowsByHeartIsNotTrusted() {
    Random random = new Random(2);
    List<Vector> rows = Generated.line(random.doubles(200).toArray());
    List<Boolean> labels = rows.stream().map(row -> random.nextBoolean()).toList();
    Classifier<Vector, Boolean> model =
        Svc.with(Kernels.gaussian(1e5)).c(10).probability(0).fit(rows, labels);
    assertThat(model.predictAll(rows))
        .allSatisfy(answer -> assertThat(answer.probability(true)).isBetween(0.25, 0.75));
  }

  @ParameterizedTest
  @EnumSource(Multiclass.class)
  void manyClassesShareAProbabilityOfOneOnAnyThreads(Multiclass multiclass) {
    Random random = new Random(3);
    List<Vector> rows = Generated.vectors(random, Generated.Shape.WIDE, 300);
    List<Integer> labels = Generated.labels(random, rows, 4);
    Svc<Vector> svc = Svc.with(Kernels.gaussian(0.5)).multiclass(multiclass).probability(7);
    List<Classification<Integer>> answers = svc.fit(rows, labels).predictAll(rows);

    for (Classification<Integer> answer : answers) {
      DoubleSummaryStatistics all =
          IntStream.range(0, 4).mapToDouble(answer::probability).summaryStatistics();
      assertThat(all.getSum()).isCloseTo(1, within(1e-12));
      assertThat(answer.probability(answer.label())).isEqualTo(all.getMax());
    }
    assertThat(
            svc.resources(Resources.defaults().threads(1).memory(0))
                .fit(rows, labels)
                .predictAll(rows))
        .hasToString(answers.toString());
  }

  @Test
  void pairsThatAgreeAreCoupledIntoTheProbabilitiesTheyCameFrom() {
    double[] truth = {0.5, 0.001, 0.199, 0.3};
    ClassScheme scheme = new ClassScheme(4, Multiclass.ONE_AGAINST_ONE, 0);
    double[] values =
        scheme.contests().stream()
            .mapToDouble(pair -> Math.log(truth[pair.positive()] / truth[pair.negative()]))
            .toArray();
    assertThat(
            new Calibration(
                    Collections.nCopies(6, new PlattCurve(1, 0)), Calibration.FULL_PRECISION)
                .coupled(4, values))
        .containsExactly(truth, within(1e-9));
  }

  @Test
  void aPlainModelHasNoProbabilities() {
    Classifier<Vector, Integer> model =
        Svc.with(Kernels.linear()).fit(Generated.line(0, 1), List.of(0, 1));
    assertThat(model.calibrated()).isFalse();
    assertThatThrownBy(() -> model.predict(Vector.of(0)).probability(0))
        .isInstanceOf(IllegalStateException.class);
  }

  @Test
  void theLongestTimeLimitIsNone() {
    assertThat(
            Svc.with(Kernels.linear())
                .probability(0)
                .resources(Resources.defaults().timeLimit(ChronoUnit.FOREVER.getDuration()))
                .fit(List.of(Vector.of(0), Vector.of(1)), List.of(0, 1))
                .report()
                .converged())
        .isTrue();
  }
}
