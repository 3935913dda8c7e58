package org.gramian.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Generated;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.gramian.model.Classifier;
import org.gramian.model.Regressor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class NuFormsTest {
  private static final double TOLERANCE = 1e-5;

  static Stream<Arguments> problems() {
    List<Kernel<Vector>> kernels = Generated.kernels();
    return Stream.of(
        Arguments.of(kernels.get(0), Generated.Shape.WIDE, 150),
        Arguments.of(kernels.get(1), Generated.Shape.SPARSE, 200),
        Arguments.of(kernels.get(2), Generated.Shape.NARROW, 2300),
        Arguments.of(kernels.get(2), Generated.Shape.VOCABULARY, 400),
        Arguments.of(kernels.get(4), Generated.Shape.NARROW, 300));
  }

  /** Returns rows that are distinct objects, though some are equal. */
  private static List<Vector> rows(Random random, Generated.Shape shape, int count) {
    return Generated.vectors(random, shape, count).stream()
        .map(
            x ->
                Vector.sparse(
                    IntStream.range(0, x.entries()).map(x::index).toArray(),
                    IntStream.range(0, x.entries()).mapToDouble(x::value).toArray()))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("problems")
  void nuSvcIsOptimalForTheCostThatItFinds(
      Kernel<Vector> kernel, Generated.Shape shape, int count) {
    Random random = new Random(count);
    List<Vector> rows = rows(random, shape, count);
    List<Integer> labels = Generated.labels(random, rows, 2);
    Classifier<Vector, Integer> model =
        Svc.with(kernel).nu(0.6).tolerance(TOLERANCE).fit(rows, labels);

    double[] beta = Optimality.coefficients(model, 0, rows);
    double[] sums = Optimality.sums(kernel, rows, beta);
    double c = Arrays.stream(beta).map(Math::abs).sum() / (0.6 * count);
    assertThat(model.report().converged()).isTrue();
    assertThat(Arrays.stream(beta).sum()).isCloseTo(0, within(1e-9 * c));
    for (int i = 0; i < count; i++) {
      double y = labels.get(i) == 1 ? 1 : -1;
      double margin = y * (sums[i] + model.report().bias().orElseThrow());
      assertThat(Optimality.classificationViolation(y * beta[i], c, margin))
          .isLessThanOrEqualTo(c * TOLERANCE);
    }
  }

  @ParameterizedTest
  @MethodSource("problems")
  void nuSvrIsOptimalForSomeTubeAndSpendsItsBudget(
      Kernel<Vector> kernel, Generated.Shape shape, int count) {
    Random random = new Random(count);
    List<Vector> rows = rows(random, shape, count);
    double[] targets = Generated.targets(random, rows);
    Regressor<Vector> model =
        Svr.with(kernel).c(0.25).nu(0.3).tolerance(TOLERANCE).fit(rows, targets);

    double[] beta = Optimality.coefficients(model, 0, rows);
    double[] errors = Optimality.sums(kernel, rows, beta);
    Arrays.setAll(errors, i -> targets[i] - errors[i] - model.report().bias().orElseThrow());
    double tube =
        IntStream.range(0, count)
            .filter(i -> Math.abs(beta[i]) < 0.25)
            .mapToDouble(i -> Math.abs(errors[i]))
            .max()
            .orElseThrow();
    assertThat(Arrays.stream(beta).map(Math::abs).sum())
        .isCloseTo(0.25 * 0.3 * count, within(1e-8));
    for (int i = 0; i < count; i++) {
      assertThat(Optimality.regressionViolation(beta[i], 0.25, errors[i], tube))
          .isLessThanOrEqualTo(2 * TOLERANCE);
    }
  }

  @ParameterizedTest
  @MethodSource("problems")
  void oneClassIsOptimal(Kernel<Vector> kernel, Generated.Shape shape, int count) {
    Random random = new Random(count);
    List<Vector> rows = rows(random, shape, count);
    double[] weights = random.doubles(count, 0.5, 2).toArray();
    Classifier<Vector, Integer> model =
        OneClass.with(kernel).nu(0.2).tolerance(TOLERANCE).fit(rows, weights);

    double[] alpha = Optimality.coefficients(model, 0, rows);
    double[] sums = Optimality.sums(kernel, rows, alpha);
    assertThat(Arrays.stream(alpha).sum())
        .isCloseTo(0.2 * Arrays.stream(weights).sum(), within(1e-9));
    for (int i = 0; i < count; i++) {
      double value = sums[i] + model.report().bias().orElseThrow();
      assertThat(Optimality.classificationViolation(alpha[i], weights[i], 1 + value))
          .isLessThanOrEqualTo(TOLERANCE);
      assertThat(model.predict(rows.get(i)).score()).isCloseTo(value, within(1e-9));
    }
  }

  @Test
  void oneClassTakesAFarRowForAnOutlier() {
    List<Vector> rows = Generated.vectors(new Random(1), Generated.Shape.NARROW, 200);
    Classifier<Vector, Integer> model = OneClass.with(Kernels.gaussian(0.2)).nu(0.1).fit(rows);
    assertThat(model.predict(Vector.of(9, 9)).label()).isEqualTo(-1);
    assertThat(model.predictAll(rows).stream().filter(answer -> answer.score() < -1e-3).count())
        .isBetween(10L, 20L);
  }

  @Test
  void hugeKernelValuesAreSolvedAsFarAsDoublePrecisionGoes() {
    Classifier<Vector, Integer> model =
        OneClass.with(Kernels.linear()).nu(0.25).fit(Generated.line(4e8, 1e8, 2e8, 3e8));
    assertThat(model.supportVectors()).containsExactly(Vector.of(1e8));
    assertThat(model.predict(Vector.of(2e8)).label()).isEqualTo(1);
  }

  @Test
  void aNuThatLeavesNoTubeGivesThePlainRegression() {
    Random random = new Random(2);
    List<Vector> rows = Generated.vectors(random, Generated.Shape.NARROW, 60);
    double[] targets = Generated.targets(random, rows);
    Svr<Vector> svr = Svr.with(Kernels.gaussian(1)).c(10).tolerance(1e-8);
    assertThat(svr.nu(1).fit(rows, targets).predictAll(rows))
        .containsExactly(svr.epsilon(0).fit(rows, targets).predictAll(rows), within(1e-6));
  }

  @Test
  void theLargestNuPutsEveryRowAtItsBoundAndStillHasABias() {
    Classifier<Vector, Integer> two =
        Svc.with(Kernels.linear()).nu(1).fit(Generated.line(-2, -1, 1, 2), List.of(0, 0, 1, 1));
    assertThat(two.predict(Vector.of(2)).score()).isCloseTo(1, within(1e-6));
    assertThat(
            OneClass.with(Kernels.gaussian(1)).nu(1).fit(Generated.line(0, 1, 5)).supportVectors())
        .hasSize(3);
  }

  @Test
  void settingsThatCannotHoldAreRefused() {
    List<Vector> rows = Generated.line(0, 1, 2, 3);
    assertThatThrownBy(() -> Svc.with(Kernels.linear()).nu(0.6).fit(rows, List.of(0, 0, 0, 1)))
        .hasMessageContaining("at most 0.5");
    assertThatThrownBy(() -> Svc.with(Kernels.linear()).nu(0))
        .hasMessageContaining("above 0 and at most 1");
    assertThatThrownBy(
            () ->
                Svr.with(Kernels.linear())
                    .c(Double.POSITIVE_INFINITY)
                    .nu(0.5)
                    .fit(rows, new double[4]))
        .hasMessageContaining("finite");
  }

  @Test
  void aNuBelowTheOverlapGetsAWarning() {
    List<String> notes = new ArrayList<>();
    Svc.with(Kernels.linear())
        .nu(0.1)
        .resources(Resources.defaults().listener(Generated.noting(notes)))
        .fit(Generated.line(0, 1, 2, 3, 4, 5), List.of(0, 1, 0, 1, 0, 1));
    assertThat(notes).singleElement().asString().contains("Raise nu");
  }

  @Test
  void aNarrowMarginIsFoundAtTheLowerToleranceThatTheWarningAsksFor() {
    List<String> notes = new ArrayList<>();
    List<Vector> rows = Generated.line(0, 1, 1.01, 2);
    List<Integer> labels = List.of(0, 0, 1, 1);
    Svc<Vector> svc =
        Svc.with(Kernels.linear())
            .nu(0.1)
            .resources(Resources.defaults().listener(Generated.noting(notes)));

    Classifier<Vector, Integer> exact = svc.tolerance(1e-9).fit(rows, labels);
    assertThat(exact.predict(Vector.of(1.01)).score()).isCloseTo(1, within(1e-3));
    assertThat(notes).isEmpty();

    svc.fit(rows, labels);
    assertThat(notes).singleElement().asString().contains("lower the tolerance");
  }

  @Test
  void neitherThreadsNorMemoryNorAWarmStartChangeTheAnswer() {
    Random random = new Random(3);
    List<Vector> rows = Generated.vectors(random, Generated.Shape.WIDE, 500);
    double[] targets = Generated.targets(random, rows);
    Svr<Vector> svr = Svr.with(Kernels.gaussian(0.5)).nu(0.4).tolerance(1e-6);
    double[] cold = svr.fit(rows, targets).predictAll(rows);

    assertThat(
            svr.resources(Resources.defaults().threads(1).memory(0))
                .fit(rows, targets)
                .predictAll(rows))
        .containsExactly(cold);
    assertThat(
            svr.warmStart(svr.c(3).nu(0.7).fit(rows, targets)).fit(rows, targets).predictAll(rows))
        .containsExactly(cold, within(1e-4));
  }
}
