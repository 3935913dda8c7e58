package org.gramian.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Generated;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.gramian.model.Classifier;
import org.gramian.model.FitReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MklTest {
  private static final int GRID = 12;

  /** Fits with fixed weights, or learns them. */
  private record Learner(
      Function<Kernel<Vector>, FitReport> fixed, Function<Mkl<Vector>, FitReport> learned) {}

  private static Kernel<Vector> onColumn(Kernel<Vector> kernel, int column) {
    return kernel.on(x -> Vector.of(x.get(column)));
  }

  @ParameterizedTest
  @CsvSource({
    "true, 1, 1",
    "true, 2, 2",
    "false, 1, 3",
    "false, 2, 4",
    "true, 1, 5",
    "false, 1.3, 6"
  })
  void noFixedWeightingOnAFineGridIsBetter(boolean classify, double p, int seed) {
    Random random = new Random(seed);
    List<Vector> vectors = Generated.vectors(random, Generated.Shape.NARROW, 120);
    List<Integer> labels = Generated.labels(random, vectors, 2);
    double[] targets = Generated.targets(random, vectors);
    Learner learner =
        classify
            ? new Learner(
                kernel -> Svc.with(kernel).c(5).tolerance(1e-6).fit(vectors, labels).report(),
                mkl -> Svc.with(mkl).c(5).tolerance(1e-6).fit(vectors, labels).report())
            : new Learner(
                kernel -> Svr.with(kernel).tolerance(1e-6).fit(vectors, targets).report(),
                mkl -> Svr.with(mkl).tolerance(1e-6).fit(vectors, targets).report());
    List<Kernel<Vector>> kernels =
        List.of(
            Kernels.linear().times(40),
            onColumn(Kernels.gaussian(2), 0),
            Kernels.polynomial(2, 1, 0));
    FitReport learned = learner.learned().apply(Mkl.of(kernels).p(p));
    double[] weights = learned.kernelWeights().stream().mapToDouble(Double::doubleValue).toArray();
    double objective = learned.objective().orElseThrow();
    assertThat(learned.converged()).isTrue();
    assertThat(norm(weights, p)).isCloseTo(1, within(1e-12));
    assertThat(learner.fixed().apply(mixed(kernels, weights, p, vectors)).objective().orElseThrow())
        .isCloseTo(objective, withinPercentage(1e-3));
    for (int first = 0; first <= GRID; first++) {
      for (int second = 0; first + second <= GRID; second++) {
        Kernel<Vector> fixed =
            mixed(kernels, new double[] {first, second, GRID - first - second}, p, vectors);
        assertThat(learner.fixed().apply(fixed).objective().orElseThrow())
            .isLessThanOrEqualTo(objective + 1e-5 * Math.abs(objective));
      }
    }
  }

  private static double norm(double[] weights, double p) {
    return Math.pow(Arrays.stream(weights).map(weight -> Math.pow(weight, p)).sum(), 1 / p);
  }

  /** The definition: weights of norm 1, on kernels that are divided by their mean self-value. */
  private static Kernel<Vector> mixed(
      List<Kernel<Vector>> kernels, double[] weights, double p, List<Vector> rows) {
    return IntStream.range(0, weights.length)
        .filter(m -> weights[m] > 0)
        .mapToObj(
            m ->
                kernels
                    .get(m)
                    .times(
                        weights[m]
                            / norm(weights, p)
                            / rows.stream()
                                .mapToDouble(x -> kernels.get(m).apply(x, x))
                                .average()
                                .orElseThrow()))
        .reduce(Kernel::plus)
        .orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4})
  void oneInformativeKernelAmongNineOnNoiseGetsByFarTheMost(int classes) {
    Random random = new Random(3);
    List<Vector> vectors =
        Stream.generate(() -> Vector.of(random.doubles(10).toArray())).limit(400).toList();
    List<Integer> labels = vectors.stream().map(x -> (int) (4 * x.get(6)) % classes).toList();
    List<Kernel<Vector>> kernels =
        IntStream.range(0, 10).mapToObj(column -> onColumn(Kernels.gaussian(20), column)).toList();
    FitReport report = Svc.with(Mkl.of(kernels)).fit(vectors, labels).report();
    assertThat(report.converged()).isTrue();
    assertThat(report.kernelWeights().get(6)).isGreaterThan(0.9);
  }

  @Test
  void aKernelOfWeightZeroIsNeverCalledAtPrediction() {
    AtomicInteger calls = new AtomicInteger();
    Kernel<Vector> useless = (x, y) -> 0 * calls.incrementAndGet() + 1;
    Classifier<Vector, Integer> model =
        Svc.with(Mkl.of(List.of(useless, Kernels.linear())))
            .fit(Generated.line(0, 1, 2, 3), List.of(0, 0, 1, 1));
    assertThat(model.report().kernelWeights()).containsExactly(0.0, 1.0);
    calls.set(0);
    assertThat(model.predict(Vector.of(5)).label()).isEqualTo(1);
    assertThat(calls).hasValue(0);
  }

  @Test
  void aHardMarginKeepsEveryKernelThatItNeeds() {
    List<Vector> corners =
        List.of(
            Vector.of(0, 0), Vector.of(0, 9), Vector.of(1, 0), Vector.of(1, 9), Vector.of(0, 10));
    Mkl<Vector> both =
        Mkl.of(List.of(onColumn(Kernels.linear(), 0), onColumn(Kernels.linear(), 1)));
    FitReport report =
        Svc.with(both).c(Double.POSITIVE_INFINITY).fit(corners, List.of(0, 0, 0, 1, 1)).report();
    assertThat(report.converged()).isTrue();
    assertThat(report.kernelWeights()).allSatisfy(weight -> assertThat(weight).isPositive());
  }

  @Test
  void threadsAndMemoryChangeNoWeight() {
    Random random = new Random(4);
    List<Vector> vectors = Generated.vectors(random, Generated.Shape.WIDE, 500);
    List<Integer> labels = Generated.labels(random, vectors, 3);
    Svc<Vector> svc =
        Svc.with(
            Mkl.of(List.of(Kernels.linear(), Kernels.gaussian(1), onColumn(Kernels.linear(), 0))));
    assertThat(
            svc.resources(Resources.defaults().threads(1).memory(0)).fit(vectors, labels).report())
        .isEqualTo(svc.resources(Resources.defaults().threads(3)).fit(vectors, labels).report());
  }
}
