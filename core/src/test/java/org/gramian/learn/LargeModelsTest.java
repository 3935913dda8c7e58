package org.gramian.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.internal.machine.Expanded;
import org.gramian.internal.machine.Machine;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.gramian.model.Classification;
import org.gramian.model.Classifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Problems large enough for working sets, shared rows, a sampled audit and scores in float. */
class LargeModelsTest {
  private static final Kernel<Vector> KERNEL = Kernels.gaussian(0.01);

  private final Random random = new Random(11);

  private List<Vector> vectors(int rows, int features) {
    return Stream.generate(() -> Vector.of(random.doubles(features, -1, 1).toArray()))
        .limit(rows)
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"40, 0.5", "40, 20", "120, 3"})
  void theReportedGapBoundsTheTrueOneAndScoresAreWellWithinIt(int features, double c) {
    List<Vector> vectors = vectors(2600, features);
    List<Boolean> labels =
        vectors.stream().map(x -> x.get(0) + 2 * random.nextGaussian() > 0).toList();
    Classifier<Vector, Boolean> model = Svc.with(KERNEL).c(c).fit(vectors, labels);
    double[] beta = Optimality.coefficients(model, 0, vectors);
    double[] sums = Optimality.sums(KERNEL, vectors, beta);
    List<Classification<Boolean>> predictions = model.predictAll(vectors);
    double top = Double.NEGATIVE_INFINITY;
    double bottom = Double.POSITIVE_INFINITY;
    for (int i = 0; i < beta.length; i++) {
      double residual = (labels.get(i) ? 1 : -1) - sums[i];
      top = beta[i] < (labels.get(i) ? c : 0) ? Math.max(top, residual) : top;
      bottom = beta[i] > (labels.get(i) ? 0 : -c) ? Math.min(bottom, residual) : bottom;
      assertThat(predictions.get(i).score())
          .isCloseTo(
              sums[i] + model.report().bias().orElseThrow(), within(model.report().gap() / 2));
    }
    assertThat(model.report().gap()).isBetween(top - bottom, 1e-3);
    assertThat(model.predict(vectors.get(77)).score()).isEqualTo(predictions.get(77).score());
    assertThat(model.predict(Vector.of(1e60)).score())
        .isCloseTo(model.report().bias().orElseThrow(), within(1e-9));
  }

  @Test
  void classPairsGiveTheSameModelWithAndWithoutSharedRows() {
    List<Vector> vectors = vectors(2700, 100);
    List<Integer> labels = vectors.stream().map(x -> (int) (1.5 * (x.get(0) + 1))).toList();
    List<List<Machine>> machines =
        Stream.of(Resources.defaults(), Resources.defaults().memory(0).threads(1))
            .map(
                resources ->
                    ((Expanded<?>) Svc.with(KERNEL).c(5).resources(resources).fit(vectors, labels))
                        .expansion()
                        .machines())
            .toList();
    assertThat(machines.get(0)).usingRecursiveComparison().isEqualTo(machines.get(1));
  }

  @Test
  void aWarmStartNeedsFewerKernelValues() {
    List<Vector> vectors = vectors(3000, 2);
    List<Boolean> labels =
        vectors.stream().map(x -> x.dot(x) + 0.05 * random.nextGaussian() > 0.6).toList();
    LongAdder calls = new LongAdder();
    Svc<Vector> svc =
        Svc.<Vector>with(
                (x, y) -> {
                  calls.increment();
                  return Math.exp(-x.squaredDistance(y));
                })
            .c(10)
            .resources(Resources.defaults().memory(0));
    Classifier<Vector, Boolean> earlier =
        svc.fit(vectors.subList(0, 2950), labels.subList(0, 2950));
    calls.reset();
    double cold = svc.fit(vectors, labels).report().objective().orElseThrow();
    long coldCalls = calls.sumThenReset();
    assertThat(svc.warmStart(earlier).fit(vectors, labels).report().objective().orElseThrow())
        .isCloseTo(cold, withinPercentage(0.01));
    assertThat(calls.sum()).isLessThan(coldCalls * 2 / 3);
  }
}
