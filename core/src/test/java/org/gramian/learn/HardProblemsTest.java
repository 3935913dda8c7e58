package org.gramian.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Generated;
import org.gramian.InputException;
import org.gramian.InseparableException;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.gramian.model.Classification;
import org.gramian.model.Classifier;
import org.gramian.model.FitReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small inputs on which solvers are known to go wrong, run for ever or overflow. */
@Timeout(120)
class HardProblemsTest {
  private static final List<Vector> FOUR = Generated.line(0, 1, 2, 3);
  private static final List<Integer> ALTERNATING = List.of(1, -1, 1, -1);

  @Test
  void aLargeOffsetDoesNotSpoilALinearMachine() {
    Classifier<Vector, Integer> model =
        Svc.with(Kernels.linear()).c(10).fit(Generated.line(50001, 50000), List.of(1, -1));
    assertThat(model.report().bias().orElseThrow()).isCloseTo(-100001, within(1e-6));
    assertThat(model.predict(Vector.of(50001)).score()).isCloseTo(1, within(1e-9));
    assertThat(model.predict(Vector.of(50000)).score()).isCloseTo(-1, within(1e-9));
    assertThat(model.predict(Vector.of(0)).score()).isCloseTo(-100001, within(1e-6));
  }

  @Test
  void norAMachineWithAnyOtherKernel() {
    for (Kernel<Vector> kernel :
        List.of(Kernels.gaussian(1), Kernels.polynomial(3, 1, 1), Vector::dot)) {
      List<Vector> pair = Generated.line(50001, 50000);
      Classifier<Vector, Integer> model = Svc.with(kernel).c(10).fit(pair, List.of(1, -1));
      assertThat(model.report().converged()).isTrue();
      assertThat(model.predict(pair.get(0)).score()).isCloseTo(1, within(1e-3));
      assertThat(model.predict(pair.get(1)).score()).isCloseTo(-1, within(1e-3));
    }
  }

  @ParameterizedTest
  @CsvSource({"1.7e9, 1", "0, 1e-25", "0, 1e25", "1e30, 1e24", "1e6, 1"})
  void shiftingOrStretchingTheDataChangesNoScore(double offset, double unit) {
    Random random = new Random(4);
    List<Vector> plain = Generated.vectors(random, Generated.Shape.NARROW, 300);
    List<Integer> labels = Generated.labels(random, plain, 2);
    List<Vector> moved =
        plain.stream()
            .map(
                x ->
                    Vector.of(
                        IntStream.range(0, 5).mapToDouble(f -> offset + unit * x.get(f)).toArray()))
            .toList();
    double squared = unit * unit;
    assertSameScores(
        Svc.with(Kernels.linear()),
        plain,
        labels,
        Svc.with(Kernels.linear()).c(1 / squared),
        moved,
        labels);
    assertSameScores(
        Svc.with(Kernels.gaussian(1)),
        plain,
        labels,
        Svc.with(Kernels.gaussian(1 / squared)),
        moved,
        labels);
  }

  private static void assertSameScores(
      Svc<Vector> first,
      List<Vector> plain,
      List<Integer> labels,
      Svc<Vector> second,
      List<Vector> moved,
      List<Integer> movedLabels) {
    Classifier<Vector, Integer> expected = first.tolerance(1e-6).fit(plain, labels);
    Classifier<Vector, Integer> model = second.tolerance(1e-6).fit(moved, movedLabels);
    assertThat(model.report().converged()).isTrue();
    for (int i = 0; i < plain.size(); i++) {
      assertThat(model.predict(moved.get(i)).score())
          .isCloseTo(expected.predict(plain.get(i)).score(), within(1e-3));
    }
  }

  @Test
  void whatDoublePrecisionCannotSolveIsNotCalledConverged() {
    FitReport report =
        Svc.with(Kernels.polynomial(3, 1, 1))
            .c(10)
            .fit(Generated.line(1e9 + 1, 1e9), List.of(1, -1))
            .report();
    assertThat(report.stop()).isEqualTo(FitReport.Stop.PRECISION_LIMIT);
    assertThat(report.gap()).isGreaterThan(1e-3);
    assertThat(
            Svc.with(Kernels.gaussian(0.3))
                .c(100)
                .tolerance(1e-20)
                .fit(FOUR, ALTERNATING)
                .report()
                .stop())
        .isEqualTo(FitReport.Stop.PRECISION_LIMIT);
  }

  @Test
  void aTightToleranceIsReachedWithAWideTube() {
    Random random = new Random(9);
    List<Vector> vectors = Generated.vectors(random, Generated.Shape.NARROW, 400);
    double[] targets = Arrays.stream(Generated.targets(random, vectors)).map(t -> 40 * t).toArray();
    assertThat(
            Svr.with(Kernels.gaussian(0.25))
                .c(64)
                .epsilon(4)
                .tolerance(1e-7)
                .fit(vectors, targets)
                .report()
                .converged())
        .isTrue();
  }

  @Test
  void aHugeCOnOverlappingClassesEndsAndSaysThatItDidNotConverge() {
    FitReport report = Svc.with(Kernels.linear()).c(1e10).fit(FOUR, ALTERNATING).report();
    assertThat(report.stop()).isEqualTo(FitReport.Stop.STEP_LIMIT);
    assertThat(report.gap()).isGreaterThan(1e-3);
  }

  @Test
  void aLargeCOnThemReachesTheKnownSolution() {
    Classifier<Vector, Integer> model = Svc.with(Kernels.linear()).c(1e4).fit(FOUR, ALTERNATING);
    assertThat(model.predict(Vector.of(0)).score()).isCloseTo(1, within(1e-3));
    assertThat(model.predict(Vector.of(1)).score()).isCloseTo(1 - 2.0 / 3, within(1e-3));
  }

  @Test
  void anInterruptEndsAFitThatWouldRunForDays() {
    Listener interrupting =
        new Listener() {
          @Override
          public void progress(double fraction, double gap) {
            Thread.currentThread().interrupt();
          }
        };
    Resources endless = Resources.defaults().timeLimit(Duration.ofDays(9)).listener(interrupting);
    assertThatThrownBy(
            () -> Svc.with(Kernels.linear()).c(1e15).resources(endless).fit(FOUR, ALTERNATING))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void aTimeLimitReturnsTheModelSoFar() {
    Resources brief = Resources.defaults().timeLimit(Duration.ofMillis(200));
    FitReport report =
        Svc.with(Kernels.linear()).c(1e15).resources(brief).fit(FOUR, ALTERNATING).report();
    assertThat(report.stop()).isEqualTo(FitReport.Stop.TIME_LIMIT);
    assertThat(report.gap()).isGreaterThan(1e-3);
  }

  @Test
  void anEndlessMachineLeavesTimeForTheOthers() {
    Resources limited = Resources.defaults().threads(1).timeLimit(Duration.ofSeconds(4));
    Classifier<Vector, Integer> model =
        Svc.with(Kernels.linear())
            .c(1e15)
            .resources(limited)
            .fit(Generated.line(0, 1, 2, 3, 9), List.of(1, 2, 1, 2, 3));
    assertThat(model.report().stop()).isEqualTo(FitReport.Stop.TIME_LIMIT);
    assertThat(model.predict(Vector.of(9)).label()).isEqualTo(3);
  }

  @Test
  void aHardMarginOnInseparableDataIsReportedAsSuch() {
    Random random = new Random(5);
    List<Vector> cloud =
        Generated.vectors(random, Generated.Shape.NARROW, 3000).stream().distinct().toList();
    List<Integer> noisy = Generated.labels(random, cloud, 3);
    double hard = Double.POSITIVE_INFINITY;
    List<Runnable> fits =
        List.of(
            () -> Svc.with(Kernels.linear()).c(hard).fit(FOUR, ALTERNATING),
            () -> Svc.with(Kernels.linear()).c(hard).fit(Generated.line(0, 0), List.of(1, 2)),
            () ->
                Svc.with(Kernels.gaussian(1))
                    .c(hard)
                    .fit(Generated.line(0, 1, 1, 2), List.of(1, 1, 2, 2)),
            () -> Svc.with(Kernels.linear()).c(hard).fit(cloud, noisy),
            () -> Svc.with(Kernels.polynomial(3, 1, 1)).c(hard).fit(cloud, noisy),
            () -> Svr.with(Kernels.linear()).c(hard).fit(FOUR, new double[] {0, 1, 0, 1}));
    assertThat(fits)
        .allSatisfy(fit -> assertThatThrownBy(fit::run).isInstanceOf(InseparableException.class));
  }

  @Test
  void equalExamplesThatContradictRuleOutAHardMarginAtOnce() {
    List<Vector> points = Generated.line(0, 1, 1, 2);
    assertThatThrownBy(
            () ->
                Svc.with(Kernels.gaussian(1))
                    .c(Double.POSITIVE_INFINITY)
                    .fit(points, List.of(1, 1, 2, 2)))
        .hasMessageContaining("equal examples");
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e6, 1e12})
  void anOutlierFarOnItsOwnSideChangesNothing(double far) {
    Random random = new Random(2);
    List<Vector> plain = Generated.vectors(random, Generated.Shape.NARROW, 200);
    List<Integer> labels =
        plain.stream().map(x -> x.get(0) + 0.3 * random.nextGaussian() > 0.1 ? 1 : 0).toList();
    assertSameScores(
        Svc.with(Kernels.linear()),
        plain,
        labels,
        Svc.with(Kernels.linear()),
        Stream.concat(plain.stream(), Stream.of(Vector.of(far))).toList(),
        Stream.concat(labels.stream(), Stream.of(1)).toList());
  }

  @Test
  void aNarrowHardMarginIsFound() {
    List<Vector> points = Generated.line(-1, 0, 1e-4, 1);
    Classifier<Vector, Integer> model =
        Svc.with(Kernels.linear()).c(Double.POSITIVE_INFINITY).fit(points, List.of(0, 0, 1, 1));
    assertThat(model.predict(points.get(2)).score()).isCloseTo(1, within(1e-3));
  }

  @Test
  void rowCountsAndBudgetsPassThirtyTwoBits() {
    Random random = new Random(6);
    List<Boolean> labels = Stream.generate(random::nextBoolean).limit(47_000).toList();
    List<Vector> apart =
        labels.stream()
            .map(high -> Vector.of(random.doubles(100).map(x -> high ? x + 0.5 : x).toArray()))
            .toList();
    List<String> notes = new ArrayList<>();
    Classifier<Vector, Boolean> model =
        Svc.with(Kernels.gaussian(0.01))
            .c(10)
            .resources(Resources.defaults().memory(4L << 30).listener(Generated.noting(notes)))
            .fit(apart, labels);
    assertThat(model.report().converged()).isTrue();
    assertThat(model.predictAll(apart).stream().map(Classification::label).toList())
        .isEqualTo(labels);
    assertThat(notes).singleElement().asString().contains("lowered from 4,096 MB");
  }

  @Test
  void fiftyThousandClassesAreRefusedInFavourOfRegression() {
    List<Integer> labels = IntStream.range(0, 50_000).boxed().toList();
    assertThatThrownBy(
            () -> Svc.with(Kernels.linear()).fit(labels.stream().map(Vector::of).toList(), labels))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("50,000 classes")
        .hasMessageContaining("regression");
  }

  @Test
  void kernelValuesThatAreNotFiniteAreRefused() {
    Kernel<Vector> broken = (x, y) -> x.equals(y) ? 1 : Double.NaN;
    assertThatThrownBy(() -> Svc.with(broken).fit(FOUR, ALTERNATING))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("NaN");
    assertThatThrownBy(
            () -> Svc.with(Kernels.polynomial(9, 1, 1)).fit(Generated.line(1e40, 0), List.of(0, 1)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("Scale the data");
  }
}
