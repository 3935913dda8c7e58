package org.gramian.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.gramian.Generated;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.internal.linear.RidgeSystem;
import org.gramian.internal.machine.Expanded;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.gramian.model.Classifier;
import org.gramian.model.FitReport;
import org.gramian.model.Regressor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RidgeTest {
  static List<Kernel<Vector>> kernels() {
    return Generated.kernels();
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void agreesWithADirectSolution(Kernel<Vector> kernel) {
    Random random = new Random(5);
    List<Vector> rows = Generated.vectors(random, Generated.Shape.NARROW, 120);
    double[] targets = Generated.targets(random, rows);
    double[] weights = random.doubles(rows.size(), 0.1, 3).toArray();
    double mean =
        IntStream.range(0, rows.size()).mapToDouble(i -> weights[i] * targets[i]).sum()
            / Arrays.stream(weights).sum();
    DMatrixRMaj system = new DMatrixRMaj(rows.size(), rows.size());
    for (int i = 0; i < rows.size(); i++) {
      for (int j = 0; j < rows.size(); j++) {
        system.set(
            i, j, kernel.apply(rows.get(i), rows.get(j)) + (i == j ? 1 / (50 * weights[i]) : 0));
      }
    }
    DMatrixRMaj beta = new DMatrixRMaj(rows.size(), 1);
    CommonOps_DDRM.solve(
        system, new DMatrixRMaj(Arrays.stream(targets).map(y -> y - mean).toArray()), beta);

    Regressor<Vector> model = Ridge.with(kernel).c(50).fit(rows, targets, weights);

    for (Vector x : Generated.vectors(random, Generated.Shape.NARROW, 20)) {
      double expected =
          mean
              + IntStream.range(0, rows.size())
                  .mapToDouble(i -> beta.get(i) * kernel.apply(rows.get(i), x))
                  .sum();
      assertThat(model.predict(x)).isCloseTo(expected, within(1e-7));
    }
  }

  @Test
  void aSmallRidgeHasTheSameBitsWithAnyMemory() {
    Random random = new Random(6);
    List<Vector> rows = Generated.vectors(random, Generated.Shape.NARROW, 900);
    double[] targets = Generated.targets(random, rows);
    Ridge<Vector> ridge = Ridge.with(Kernels.gaussian(6)).c(10);
    Regressor<Vector> model = ridge.fit(rows, targets);

    double[] predictions = model.predictAll(rows);
    double[] beta = ((Expanded<Vector>) model).expansion().machines().get(0).coefficients();
    for (int i = 0; i < beta.length; i++) {
      assertThat(beta[i]).isCloseTo(10 * (targets[i] - predictions[i]), within(1e-7));
    }
    assertThat(
            ridge
                .resources(Resources.defaults().threads(1).memory(0))
                .fit(rows, targets)
                .predictAll(rows))
        .containsExactly(predictions);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1 << 28})
  void moreRowsThanAlwaysHaveRoomAreSolvedWithAndWithoutTheFactor(long memory) {
    Random random = new Random(7);
    List<Vector> rows = Generated.vectors(random, Generated.Shape.NARROW, RidgeSystem.SMALL + 50);
    double[] targets = Generated.targets(random, rows);
    Regressor<Vector> model =
        Ridge.with(Kernels.gaussian(1.5))
            .c(20)
            .resources(Resources.defaults().memory(memory))
            .fit(rows, targets);
    double[] beta = ((Expanded<Vector>) model).expansion().machines().get(0).coefficients();
    for (int i = 0; i < beta.length; i += 100) {
      assertThat(beta[i]).isCloseTo(20 * (targets[i] - model.predict(rows.get(i))), within(1e-6));
    }
  }

  @Test
  void leavingOneOutEqualsFittingWithoutIt() {
    Random random = new Random(8);
    List<Vector> rows = Generated.vectors(random, Generated.Shape.NARROW, 150);
    double[] targets = Generated.targets(random, rows);
    Ridge<Vector> ridge = Ridge.with(Kernels.matern(1.5, 1)).c(30);
    double[] predictions = ridge.leaveOneOut(rows, targets);
    for (int row = 0; row < rows.size(); row += 7) {
      double[] weights = new double[rows.size()];
      Arrays.fill(weights, 1);
      weights[row] = 0;
      assertThat(predictions[row])
          .isCloseTo(ridge.fit(rows, targets, weights).predict(rows.get(row)), within(1e-8));
    }
  }

  @Test
  void aClassifierIsARidgeForEachClass() {
    Random random = new Random(9);
    List<Vector> rows = Generated.vectors(random, Generated.Shape.NARROW, 90);
    List<Integer> labels = Generated.labels(random, rows, 3);
    Classifier<Vector, Integer> model =
        RidgeClassifier.with(Kernels.gaussian(1)).c(5).fit(rows, labels);
    Vector x = Vector.of(0.1, -0.2, 0.3);
    for (int label : List.of(0, 1, 2)) {
      double[] signs = labels.stream().mapToDouble(own -> own == label ? 1 : -1).toArray();
      assertThat(model.predict(x).score(label))
          .isCloseTo(
              Ridge.with(Kernels.gaussian(1)).c(5).fit(rows, signs).predict(x), within(1e-9));
    }
  }

  @Test
  void aTimeLimitIsReportedAndEqualTargetsNeedNoSteps() {
    List<Vector> rows = Generated.line(0, 1, 2);
    Ridge<Vector> hurried =
        Ridge.with(Kernels.linear()).resources(Resources.defaults().timeLimit(Duration.ZERO));
    assertThat(hurried.fit(rows, new double[] {1, 2, 4}).report().stop())
        .isEqualTo(FitReport.Stop.TIME_LIMIT);
    assertThat(hurried.fit(rows, new double[] {7, 7, 7}).predict(Vector.of(9))).isEqualTo(7);
  }
}
