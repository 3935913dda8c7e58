package org.gramian.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.gramian.Generated;
import org.gramian.Vector;
import org.gramian.internal.train.WeightedRows;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.gramian.model.Classifier;
import org.gramian.model.FitReport;
import org.gramian.model.Regressor;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Fits generated problems, and recomputes the optimality conditions in double, pair by pair. */
class OptimalityTest {
  /** A wrapper gives equal vectors identities of their own. */
  private record Point(Vector vector) {}

  private static final class Drawn {
    final Random random;
    final List<Vector> vectors;
    final List<Point> points;
    final Kernel<Point> kernel;
    final double c;
    final double tolerance;
    final double[] weights;

    Drawn(int seed) {
      random = new Random(1_000_003L * seed);
      int size = 6 + random.nextInt(seed % 3 == 0 ? 900 : 120);
      vectors = Generated.vectors(random, List.of(Generated.Shape.values()).get(seed % 4), size);
      points = vectors.stream().map(Point::new).toList();
      kernel = Generated.kernels().get(seed / 4 % 5).on(Point::vector);
      c = Math.pow(10, random.nextDouble(-2, 2));
      tolerance = random.nextBoolean() ? 1e-3 : 1e-7;
      weights =
          random.nextBoolean()
              ? random.doubles(size, 0.1, 3).toArray()
              : WeightedRows.equalWeights(size);
    }
  }

  static IntStream seeds() {
    return IntStream.range(0, 40);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void classification(int seed) {
    Drawn drawn = new Drawn(seed);
    List<Integer> labels = Generated.labels(drawn.random, drawn.vectors, 2);
    Classifier<Point, Integer> model =
        Svc.with(drawn.kernel)
            .c(drawn.c)
            .tolerance(drawn.tolerance)
            .classWeight(Map.of(1, 2.0))
            .fit(drawn.points, labels, drawn.weights);
    double[] beta = Optimality.coefficients(model, 0, drawn.points);
    double[] sums = Optimality.sums(drawn.kernel, drawn.points, beta);
    double objective = 0;
    for (int i = 0; i < beta.length; i++) {
      double y = labels.get(i) == 1 ? 1 : -1;
      double value = sums[i] + model.report().bias().orElseThrow();
      double bound = drawn.c * drawn.weights[i] * (y > 0 ? 2 : 1);
      assertThat(Optimality.classificationViolation(y * beta[i], bound, y * value))
          .isLessThanOrEqualTo(drawn.tolerance);
      assertThat(model.predict(drawn.points.get(i)).score()).isCloseTo(value, within(1e-8));
      objective += beta[i] * (sums[i] / 2 - y);
    }
    assertSolved(model.report(), beta, objective, drawn);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void regression(int seed) {
    Drawn drawn = new Drawn(seed);
    double[] targets = Generated.targets(drawn.random, drawn.vectors);
    double epsilon = 0.15 * drawn.random.nextInt(3);
    Regressor<Point> model =
        Svr.with(drawn.kernel)
            .c(drawn.c)
            .epsilon(epsilon)
            .tolerance(drawn.tolerance)
            .fit(drawn.points, targets, drawn.weights);
    double[] beta = Optimality.coefficients(model, 0, drawn.points);
    double[] sums = Optimality.sums(drawn.kernel, drawn.points, beta);
    double objective = 0;
    for (int i = 0; i < beta.length; i++) {
      double value = sums[i] + model.report().bias().orElseThrow();
      assertThat(
              Optimality.regressionViolation(
                  beta[i], drawn.c * drawn.weights[i], targets[i] - value, epsilon))
          .isLessThanOrEqualTo(drawn.tolerance);
      assertThat(model.predict(drawn.points.get(i))).isCloseTo(value, within(1e-8));
      objective += beta[i] * (sums[i] / 2 - targets[i]) + epsilon * Math.abs(beta[i]);
    }
    assertSolved(model.report(), beta, objective, drawn);
  }

  private static void assertSolved(FitReport report, double[] beta, double objective, Drawn drawn) {
    assertThat(report.stop()).isEqualTo(FitReport.Stop.CONVERGED);
    assertThat(report.gap()).isBetween(0.0, drawn.tolerance);
    assertThat(Arrays.stream(beta).sum()).isCloseTo(0, within(1e-9 * drawn.c));
    assertThat(report.objective().orElseThrow()).isCloseTo(objective, withinPercentage(0.01));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void aHardMarginLeavesNoRowInside(int seed) {
    List<Vector> vectors =
        Generated.vectors(new Random(seed), Generated.Shape.NARROW, 700).stream()
            .distinct()
            .filter(x -> Math.abs(x.dot(x) - 1) > 0.01)
            .toList();
    List<Boolean> outside = vectors.stream().map(x -> x.dot(x) > 1).toList();
    Kernel<Vector> kernel = seed % 2 == 0 ? Kernels.gaussian(0.5) : Kernels.polynomial(2, 1, 1);
    Classifier<Vector, Boolean> model =
        Svc.with(kernel).c(Double.POSITIVE_INFINITY).fit(vectors, outside);
    double[] beta = Optimality.coefficients(model, 0, vectors);
    double[] sums = Optimality.sums(kernel, vectors, beta);
    for (int i = 0; i < beta.length; i++) {
      double y = outside.get(i) ? 1 : -1;
      double margin = y * (sums[i] + model.report().bias().orElseThrow());
      assertThat(Optimality.classificationViolation(y * beta[i], Double.POSITIVE_INFINITY, margin))
          .isLessThanOrEqualTo(1e-3);
    }
  }
}
