package org.gramian.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Generated;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.internal.approximate.Narrowing;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.KernelClassifier;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.gramian.kernel.SequenceKernels;
import org.gramian.model.Classifier;
import org.gramian.model.FitReport;
import org.gramian.model.Regressor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApproximationTest {
  private static final Kernel<Vector> KERNEL = Kernels.gaussian(0.7);

  private final Random random = new Random(5);
  private final List<Vector> rows = Generated.vectors(random, Generated.Shape.NARROW, 300);
  private final double[] targets = Generated.targets(random, rows);
  private final List<Integer> labels = Generated.labels(random, rows, 2);

  private static Resources resources(boolean streams) {
    return streams ? Resources.defaults().memory(0) : Resources.defaults();
  }

  private static void assertBoundsTheExactObjective(
      FitReport approximate, FitReport exact, double tolerance) {
    assertThat(approximate.converged()).isTrue();
    assertThat(approximate.gap()).isLessThanOrEqualTo(tolerance);
    assertThat(approximate.objective().orElseThrow())
        .isCloseTo(exact.objective().orElseThrow(), withinPercentage(100 * tolerance + 1e-3));
  }

  @ParameterizedTest
  @CsvSource({"false, 0.1", "false, 100", "true, 0.1", "true, 100"})
  void atFullRankAClassifierReachesTheExactOptimum(boolean streams, double c) {
    Svc<Vector> svc =
        Svc.with(KERNEL)
            .c(c)
            .classWeight(Map.of(1, 3.0))
            .tolerance(1e-4)
            .resources(resources(streams));
    assertBoundsTheExactObjective(
        svc.approximate(300).fit(rows, labels).report(), svc.fit(rows, labels).report(), 1e-4);
  }

  @ParameterizedTest
  @CsvSource({"false, 0", "false, 1000", "true, 0", "true, 1000"})
  void atFullRankARegressionReachesTheExactOptimum(boolean streams, double offset) {
    double[] moved = Arrays.stream(targets).map(target -> target + offset).toArray();
    Svr<Vector> svr = Svr.with(KERNEL).c(3).tolerance(1e-4).resources(resources(streams));
    assertBoundsTheExactObjective(
        svr.approximate(300).fit(rows, moved).report(), svr.fit(rows, moved).report(), 1e-4);
  }

  @Test
  void atFullRankRidgePredictsAsTheExactOneDoes() {
    Ridge<Vector> ridge = Ridge.with(KERNEL).c(10).tolerance(1e-8);
    double[] weights = random.doubles(rows.size(), 0.5, 2).toArray();
    Regressor<Vector> exact = ridge.fit(rows, targets, weights);
    Regressor<Vector> approximate = ridge.approximate(300).fit(rows, targets, weights);
    rows.forEach(
        row -> assertThat(approximate.predict(row)).isCloseTo(exact.predict(row), within(1e-4)));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theReportedGapBoundsThePrimalObjectiveOfTheModelItself(boolean streams) {
    List<Vector> many = Generated.vectors(random, Generated.Shape.NARROW, 5000);
    List<Integer> classes = Generated.labels(random, many, 2);
    for (Kernel<Vector> kernel : Generated.kernels()) {
      Classifier<Vector, Integer> model =
          Svc.with(kernel)
              .approximate(30)
              .positive(1)
              .resources(resources(streams))
              .fit(many, classes);
      Expansion<Vector> expansion = ((KernelClassifier<Vector, Integer>) model).expansion();
      double[] coefficients = expansion.machines().get(0).coefficients();
      double primal =
          Dense.dot(coefficients, Optimality.sums(kernel, expansion.support(), coefficients)) / 2;
      for (int row = 0; row < many.size(); row++) {
        primal +=
            Math.max(0, 1 - (2 * classes.get(row) - 1) * model.predict(many.get(row)).score());
      }
      assertThat(expansion.support()).hasSize(30);
      assertThat(1 + model.report().objective().orElseThrow() / primal).isBetween(0.0, 1.01e-3);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void manyCalibratedClassesOfStringsAreTheSameOnAnyThreads(boolean streams) {
    List<String> words =
        IntStream.range(0, 240)
            .mapToObj(
                k ->
                    List.of("acgt", "ttga", "ccat").get(k % 3).repeat(2)
                        + Integer.toString(random.nextInt(), 4).replace('0', 'a'))
            .toList();
    List<Integer> classes = IntStream.range(0, 240).mapToObj(k -> k % 3).toList();
    Svc<String> svc =
        Svc.with(SequenceKernels.spectrum(3).normalized()).approximate(40).probability(0);
    Classifier<String, Integer> one =
        svc.resources(resources(streams).threads(1)).fit(words, classes);
    Classifier<String, Integer> three =
        svc.resources(resources(streams).threads(3)).fit(words, classes);
    assertThat(one.predict("ttgattga").probability(1))
        .isGreaterThan(0.8)
        .isEqualTo(three.predict("ttgattga").probability(1));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void equalTargetsGiveTheirConstant(boolean streams) {
    Regressor<Vector> model =
        Svr.with(KERNEL)
            .approximate(20)
            .resources(resources(streams))
            .fit(rows, rows.stream().mapToDouble(row -> 7).toArray());
    assertThat(model.report().converged()).isTrue();
    assertThat(model.predict(rows.get(0))).isCloseTo(7, within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTimeLimitEndsTheFit(boolean streams) {
    assertThat(
            Svc.with(KERNEL)
                .approximate(20)
                .resources(resources(streams).timeLimit(Duration.ZERO))
                .fit(rows, labels)
                .report()
                .stop())
        .isEqualTo(FitReport.Stop.TIME_LIMIT);
  }

  @Test
  void whatCannotBeApproximatedIsRefused() {
    Svc<Vector> svc = Svc.with(KERNEL).approximate(20);

    assertThatThrownBy(() -> svc.c(Double.POSITIVE_INFINITY).fit(rows, labels))
        .hasMessageContaining("finite C");
    assertThatThrownBy(
            () ->
                Svr.with(KERNEL)
                    .approximate(2000)
                    .resources(resources(true))
                    .fit(IntStream.range(0, 2000).mapToObj(Vector::of).toList(), new double[2000]))
        .hasMessageContaining("a rank of at most 1448");
    assertThatThrownBy(() -> svc.approximate(0)).hasMessageContaining("the rank must be");
    assertThatThrownBy(
            () ->
                Svc.<Vector>with((x, y) -> 1 - x.squaredDistance(y))
                    .approximate(20)
                    .fit(rows, labels))
        .hasMessageContaining("valid kernel");
  }

  @Test
  void anExactFitOfHoursSuggestsApproximationBeforeItStarts() {
    List<Vector> many = IntStream.range(0, 1_500_000).mapToObj(Vector::of).toList();
    Listener stopping =
        new Listener() {
          @Override
          public void note(String message) {
            throw new CancellationException(message);
          }
        };
    Svr<Vector> svr =
        Svr.with(KERNEL).resources(Resources.defaults().threads(1).listener(stopping));
    assertThatThrownBy(() -> svr.fit(many, new double[many.size()]))
        .hasMessageContaining("may take hours. With approximate(1000)");
    assertThatThrownBy(() -> svr.c(Double.POSITIVE_INFINITY).fit(many, new double[many.size()]))
        .hasMessageContaining("may take hours. Try");
    assertThat(
            Svr.with(KERNEL)
                .resources(Resources.defaults().listener(stopping))
                .fit(rows, targets)
                .report()
                .converged())
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource({"0, 0.3, 1", "0, 0, 100", "2, 0.3, 1"})
  void theGapHoldsForAllRowsThoughMostAreReadOnlyTwice(double cut, double noise, double c) {
    List<Vector> many =
        Stream.generate(() -> Vector.of(random.doubles(4, -1, 1).toArray())).limit(30_000).toList();
    List<Integer> classes =
        many.stream()
            .map(
                x ->
                    x.get(0) + x.get(1) + Math.sin(3 * x.get(2)) + noise * random.nextGaussian()
                            > cut
                        ? 1
                        : 0)
            .toList();
    assertThat(Narrowing.pays(many.size(), 40)).isTrue();
    Classifier<Vector, Integer> model =
        Svc.with(KERNEL).c(c).approximate(40).positive(1).fit(many, classes);
    Expansion<Vector> expansion = ((KernelClassifier<Vector, Integer>) model).expansion();
    double[] coefficients = expansion.machines().get(0).coefficients();
    double primal =
        Dense.dot(coefficients, Optimality.sums(KERNEL, expansion.support(), coefficients)) / 2
            + c
                * IntStream.range(0, many.size())
                    .mapToDouble(
                        row ->
                            Math.max(
                                0,
                                1
                                    - (2 * classes.get(row) - 1)
                                        * model.predict(many.get(row)).score()))
                    .sum();
    assertThat(1 + model.report().objective().orElseThrow() / primal).isBetween(0.0, 1.01e-3);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aMachineThatLearnedNothingGivesTheSharesOfTheClasses(boolean streams) {
    List<Vector> many = Generated.vectors(random, Generated.Shape.NARROW, 6000);
    List<Integer> classes = many.stream().map(x -> random.nextDouble() < 0.3 ? 1 : 0).toList();
    Classifier<Vector, Integer> model =
        Svc.with(Kernels.linear())
            .approximate(20)
            .probability(0)
            .resources(resources(streams))
            .fit(many, classes);
    assertThat(rows)
        .allSatisfy(
            row -> assertThat(model.predict(row).probability(1)).isCloseTo(0.3, within(0.02)));
  }
}
