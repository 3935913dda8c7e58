package org.gramian.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.gramian.Generated;
import org.gramian.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class KernelsTest {
  private static final Vector X = Vector.of(1, 2);
  private static final Vector Y = Vector.of(3, -1);

  @Test
  void valuesFollowTheFormulas() {
    assertThat(Kernels.linear().apply(X, Y)).isEqualTo(1);
    assertThat(Kernels.polynomial(3, 0.5, 2).apply(X, Y)).isEqualTo(15.625);
    assertThat(Kernels.gaussian(0.1).apply(X, Y)).isCloseTo(Math.exp(-1.3), within(1e-15));
    assertThat(Kernels.gaussianWithSigma(2)).isEqualTo(Kernels.gaussian(0.125));
  }

  @ParameterizedTest
  @EnumSource(Generated.Shape.class)
  void theDefaultWidthIsOneOverTheMeanSquaredDistance(Generated.Shape shape) {
    List<Vector> vectors = Generated.vectors(new Random(1), shape, 40);
    double sum =
        vectors.stream()
            .flatMapToDouble(x -> vectors.stream().mapToDouble(x::squaredDistance))
            .sum();
    double value = Kernels.linear().gaussianFor(vectors).apply(Vector.of(0), Vector.of(1));
    assertThat(-Math.log(value)).isCloseTo(40 * 39 / sum, withinPercentage(1e-9));
  }

  @Test
  void theDefaultWidthSurvivesOffsetsAndEqualRows() {
    assertThat(Kernels.linear().gaussianFor(Generated.line(1e12, 1e12 + 2)))
        .isEqualTo(Kernels.gaussian(0.25));
    assertThat(Kernels.linear().gaussianFor(Generated.line(5, 5))).isEqualTo(Kernels.gaussian(1));
  }

  @Test
  void badParametersAreNamed() {
    assertThatThrownBy(() -> Kernels.gaussian(-2))
        .hasMessage("gamma must be a positive number, but is -2.");
    assertThatThrownBy(() -> Kernels.polynomial(0, 1, 1)).hasMessageContaining("degree");
  }

  @ParameterizedTest
  @EnumSource(Generated.Shape.class)
  void aMatrixAgainstOtherRowsEqualsThePairwiseValues(Generated.Shape shape) {
    Random random = new Random(2);
    List<Vector> columns = Generated.vectors(random, shape, 300);
    List<Vector> rows = new ArrayList<>(Generated.vectors(random, shape, 70));
    rows.add(Vector.sparse(new int[] {0, 1 << 30}, new double[] {0.5, 0.8}));
    for (Kernel<Vector> kernel : Generated.kernels()) {
      double[][] expected =
          rows.stream()
              .map(x -> columns.stream().mapToDouble(y -> kernel.apply(x, y)).toArray())
              .toArray(double[][]::new);
      double[][] values = GramMatrix.against(kernel, columns).values(rows);
      for (int row = 0; row < expected.length; row++) {
        assertThat(values[row]).containsExactly(expected[row], within(1e-12));
      }
    }
  }

  /** The values are those of scikit-learn's Matern with a length_scale of 2. */
  @ParameterizedTest
  @CsvSource({"0.5, 0.16484071454660573", "1.5, 0.1815835380345919", "2.5, 0.18549304868664646"})
  void maternIsRightForPairsAndInTiles(double nu, double expected) {
    Kernel<Vector> kernel = Kernels.matern(nu, 2);
    assertThat(kernel.apply(X, Y)).isCloseTo(expected, within(1e-15));
    for (Generated.Shape shape : Generated.Shape.values()) {
      List<Vector> rows = Generated.vectors(new Random(3), shape, 80);
      double[][] values = GramMatrix.against(kernel, rows).values(rows);
      for (int row = 0; row < values.length; row++) {
        Vector x = rows.get(row);
        assertThat(values[row])
            .containsExactly(
                rows.stream().mapToDouble(y -> kernel.apply(x, y)).toArray(),
                within(nu < 1 ? 1e-7 : 1e-12));
      }
    }
  }

  @Test
  void aGaussianIsRightForClustersThatAreVeryFarApart() {
    List<Vector> points = Generated.line(0, 1, 1e9, 1e9 + 1);
    double[][] values = GramMatrix.against(Kernels.gaussian(1), points).values(points);
    assertThat(values[0]).containsExactly(new double[] {1, Math.exp(-1), 0, 0}, within(1e-15));
    assertThat(values[3]).containsExactly(new double[] {0, 0, Math.exp(-1), 1}, within(1e-15));
  }

  @Test
  void aKernelOnAFieldComparesThatField() {
    Kernel<String> lengths = Kernels.linear().on(text -> Vector.of(text.length()));
    assertThat(GramMatrix.against(lengths, List.of("a", "abc")).values(List.of("xy"))[0])
        .containsExactly(2, 6);
  }

  @Test
  void aScaledPrecomputedKernelTakesNewRows() {
    assertThat(
            GramMatrix.against(Kernels.precomputed().times(2), List.of(Vector.of(1, 5)))
                .values(List.of(Vector.of(0, 3)))[0])
        .containsExactly(6);
  }
}
