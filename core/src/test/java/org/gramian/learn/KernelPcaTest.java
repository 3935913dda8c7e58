package org.gramian.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.gramian.Generated;
import org.gramian.Vector;
import org.gramian.internal.linear.Eigen;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.gramian.model.Embedding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class KernelPcaTest {
  static List<Kernel<Vector>> kernels() {
    return Generated.kernels();
  }

  private static double[][] centred(Kernel<Vector> kernel, List<Vector> rows) {
    double[][] k =
        rows.stream()
            .map(x -> rows.stream().mapToDouble(y -> kernel.apply(x, y)).toArray())
            .toArray(double[][]::new);
    double[] means =
        Arrays.stream(k).mapToDouble(row -> Arrays.stream(row).average().orElseThrow()).toArray();
    double all = Arrays.stream(means).average().orElseThrow();
    for (int i = 0; i < k.length; i++) {
      for (int j = 0; j < k.length; j++) {
        k[i][j] += all - means[i] - means[j];
      }
    }
    return k;
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void agreesWithTheWholeDecomposition(Kernel<Vector> kernel) {
    List<Vector> rows = Generated.vectors(new Random(7), Generated.Shape.WIDE, 150);
    Eigen whole = Eigen.of(centred(kernel, rows));

    Embedding<Vector> embedding = KernelPca.with(kernel).components(4).fit(rows);

    List<double[]> coordinates = embedding.embedAll(rows);
    for (int c = 0; c < 4; c++) {
      double[] axis = whole.vectors()[c];
      double furthest =
          Arrays.stream(axis).boxed().max(Comparator.comparingDouble(Math::abs)).orElseThrow();
      assertThat(embedding.eigenvalues().get(c)).isCloseTo(whole.values()[c], within(1e-9));
      for (int i = 0; i < axis.length; i++) {
        assertThat(coordinates.get(i)[c])
            .isCloseTo(
                Math.signum(furthest) * Math.sqrt(whole.values()[c]) * axis[i], within(1e-7));
      }
    }
  }

  @Test
  void aRepeatedEigenvalueGivesBothOfItsAxes() {
    List<Vector> circle =
        IntStream.range(0, 200)
            .mapToObj(k -> Vector.of(Math.cos(k * Math.PI / 100), Math.sin(k * Math.PI / 100)))
            .toList();
    List<double[]> points = KernelPca.with(Kernels.gaussian(2)).fit(circle).embedAll(circle);
    double radius = Math.hypot(points.get(0)[0], points.get(0)[1]);
    assertThat(radius).isGreaterThan(0.1);
    assertThat(points)
        .allSatisfy(
            point -> assertThat(Math.hypot(point[0], point[1])).isCloseTo(radius, within(1e-8)));
  }

  @Test
  void newRowsAreProjectedWhateverTheOffsetAndAxesBeyondTheRankAreZero() {
    Embedding<Vector> line =
        KernelPca.with(Kernels.linear()).fit(Generated.line(1e9, 1e9 + 1, 1e9 + 5));
    assertThat(line.embed(Vector.of(1e9 + 12))).containsExactly(new double[] {10, 0}, within(1e-5));
    assertThat(line.eigenvalues().get(1)).isZero();
  }

  @Test
  void tooFewRowsAreRefused() {
    assertThatThrownBy(() -> KernelPca.with(Kernels.linear()).fit(Generated.line(0, 1)))
        .hasMessageContaining("2 components need more rows");
  }
}
