package org.gramian.internal.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.gramian.Generated;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.internal.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MetricLearningTest {
  private static final int ROWS = 300;

  private final Random random = new Random(1);
  private final List<Vector> rows =
      Stream.generate(() -> Vector.of(random.doubles(6, -1, 1).toArray())).limit(ROWS).toList();
  private final double[] weights = random.doubles(ROWS, 0.5, 1.5).toArray();
  private final double[] targets =
      rows.stream().mapToDouble(x -> Math.sin(2 * (x.get(1) - x.get(4)))).toArray();

  private Projection learned(List<Vector> vectors, boolean full, int rounds, int threads) {
    MetricLearning learning = new MetricLearning(vectors, full);
    try (Run run = new Run(Resources.defaults().threads(threads))) {
      learning.learn(rounds, List.of(targets), weights, run);
    }
    return learning.after(rounds);
  }

  private static double kernel(Projection metric, Vector x, Vector y) {
    return Math.exp(-Math.sqrt(metric.apply(x).squaredDistance(metric.apply(y))) / Slopes.LENGTH);
  }

  /** Returns the ridge's slope at a row along a direction, without the row's own term. */
  private double slope(Projection metric, double[] beta, int row, double[] direction) {
    double step = 1e-5;
    double sum = 0;
    for (int sign : new int[] {-1, 1}) {
      Vector moved =
          Vector.of(
              IntStream.range(0, 6)
                  .mapToDouble(f -> rows.get(row).get(f) + sign * step * direction[f])
                  .toArray());
      for (int other = 0; other < ROWS; other++) {
        sum += other == row ? 0 : sign * beta[other] * kernel(metric, moved, rows.get(other));
      }
    }
    return sum / (2 * step);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theCubeOfTheNextMetricIsTheSquareOfTheGradientsOuterProducts(boolean full) {
    Projection last = learned(rows, full, 1, 2);
    DMatrixRMaj system = new DMatrixRMaj(ROWS, ROWS);
    for (int i = 0; i < ROWS; i++) {
      for (int j = 0; j < ROWS; j++) {
        system.set(
            i,
            j,
            kernel(last, rows.get(i), rows.get(j)) + (i == j ? Slopes.RIDGE / weights[i] : 0));
      }
    }
    DMatrixRMaj beta = new DMatrixRMaj(ROWS, 1);
    CommonOps_DDRM.solve(system, new DMatrixRMaj(targets), beta);
    Projection next = learned(rows, full, 2, 2);
    // Along these axes every feature has a standard deviation of 1.
    double[][] axes = new double[6][6];
    double[][] slopes = new double[6][ROWS];
    for (int f = 0; f < 6; f++) {
      int own = f;
      double mean = rows.stream().mapToDouble(x -> x.get(own)).average().orElseThrow();
      axes[f][f] =
          Math.sqrt(
              rows.stream()
                  .mapToDouble(x -> Math.pow(x.get(own) - mean, 2))
                  .average()
                  .orElseThrow());
      Arrays.setAll(
          slopes[f], row -> Math.sqrt(weights[row]) * slope(last, beta.data, row, axes[own]));
    }
    DMatrixRMaj products =
        CommonOps_DDRM.multTransB(new DMatrixRMaj(slopes), new DMatrixRMaj(slopes), null);
    DMatrixRMaj metric = new DMatrixRMaj(6, 6);
    for (int i = 0; i < 6; i++) {
      for (int j = 0; j < 6; j++) {
        metric.set(i, j, next.apply(Vector.of(axes[i])).dot(next.apply(Vector.of(axes[j]))));
        products.set(i, j, full || i == j ? products.get(i, j) : 0);
      }
    }
    assertThat(power(metric, 3)).containsExactly(power(products, 2), within(1e-6));
  }

  /** Returns the entries of a power, scaled to a trace of 1. */
  private static double[] power(DMatrixRMaj matrix, int exponent) {
    DMatrixRMaj product = matrix;
    for (int k = 1; k < exponent; k++) {
      product = CommonOps_DDRM.mult(product, matrix, null);
    }
    CommonOps_DDRM.divide(product, CommonOps_DDRM.trace(product));
    return product.data;
  }

  @Test
  void aFullMetricFindsTheOneDirectionThatMatters() {
    Projection metric = learned(rows, true, 4, 2);
    Vector along = metric.apply(Vector.of(0, 1, 0, 0, -1, 0));
    Vector across = metric.apply(Vector.of(1, 1, 1, 1, 1, 1));
    assertThat(across.dot(across)).isLessThan(0.01 * along.dot(along));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void neitherThreadsNorUnitsChangeIt(boolean full) {
    Projection metric = learned(rows, full, 3, 3);
    assertThat(learned(rows, full, 3, 1).apply(rows.get(0))).isEqualTo(metric.apply(rows.get(0)));
    List<Vector> converted =
        rows.stream()
            .map(
                x ->
                    Vector.of(
                        IntStream.range(0, 6)
                            .mapToDouble(f -> Math.pow(10, f) * (x.get(f) + 50))
                            .toArray()))
            .toList();
    Projection other = learned(converted, full, 3, 3);
    assertThat(other.apply(converted.get(0)).squaredDistance(other.apply(converted.get(1))))
        .isCloseTo(
            metric.apply(rows.get(0)).squaredDistance(metric.apply(rows.get(1))), within(1e-6));
  }

  @Test
  void stepsRiseBetweenQuantilesOrBetweenAFewValues() {
    Steps quantiles = Steps.fit(2, Generated.line(0, 1, 4, 9, 16));
    assertThat(Generated.line(-5, 1, 10, 1e99).stream().map(quantiles::apply))
        .containsExactly(Vector.of(0, 0), Vector.of(0.25, 0), Vector.of(1, 0.5), Vector.of(1, 1));
    Steps levels = Steps.fit(2, Generated.line(4, 1, 4, 2, 4, 4, 4));
    assertThat(levels.apply(Vector.of(3))).isEqualTo(Vector.of(1, 0.5));
  }
}
