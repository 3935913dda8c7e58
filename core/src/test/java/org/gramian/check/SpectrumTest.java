package org.gramian.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.gramian.Generated;
import org.gramian.Vector;
import org.gramian.kernel.GramMatrix;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.junit.jupiter.api.Test;

class SpectrumTest {
  private static final Spectrum INVALID = Spectrum.of(new double[][] {{1, 2}, {2, 1}});

  @Test
  void anInvalidMatrixHasAWitnessAndTwoRepairs() {
    assertThat(INVALID.positiveSemidefinite()).isFalse();
    assertThat(INVALID.minEigenvalue()).isCloseTo(-1, within(1e-14));
    assertThat(INVALID.witness().orElseThrow())
        .containsExactly(new double[] {1, -1}, within(1e-14));
    assertThat(Arrays.stream(INVALID.clipped()).flatMapToDouble(Arrays::stream))
        .hasSize(4)
        .allSatisfy(k -> assertThat(k).isCloseTo(1.5, within(1e-14)));
    assertThat(Arrays.stream(INVALID.shifted()).flatMapToDouble(Arrays::stream))
        .hasSize(4)
        .allSatisfy(k -> assertThat(k).isCloseTo(2, within(1e-14)));
    assertThatThrownBy(INVALID::factor).hasMessageContaining("Repair it first");
  }

  @Test
  void theFactorOfALinearKernelHasARowForEachFeature() {
    List<Vector> vectors = Generated.vectors(new Random(1), Generated.Shape.NARROW, 60);
    Spectrum spectrum = Spectrum.of(Kernels.linear(), vectors);
    assertThat(spectrum.positiveSemidefinite()).isTrue();
    assertThat(spectrum.strictlyPositiveDefinite()).isFalse();
    assertThat(spectrum.witness()).isEmpty();
    double[][] factor = spectrum.factor();
    assertThat(factor.length).isEqualTo(spectrum.rank()).isEqualTo(5);
    for (int pair = 0; pair < 3600; pair++) {
      int i = pair / 60;
      int j = pair % 60;
      assertThat(Arrays.stream(factor).mapToDouble(row -> row[i] * row[j]).sum())
          .isCloseTo(vectors.get(i).dot(vectors.get(j)), within(1e-11));
    }
  }

  @Test
  void aGaussianOnDistinctPointsIsStrictlyDefiniteAtAnyScale() {
    for (double scale : new double[] {1, 1e-200, 1e200}) {
      assertThat(
              Spectrum.of(Kernels.gaussian(1).times(scale), Generated.line(0, 1, 2, 3))
                  .strictlyPositiveDefinite())
          .isTrue();
    }
  }

  @Test
  void aSpoiledRowIsBlamedAndTheWitnessProvesIt() {
    List<Vector> vectors = Generated.vectors(new Random(2), Generated.Shape.NARROW, 40);
    double[][] matrix = GramMatrix.against(Kernels.gaussian(1), vectors).values(vectors);
    matrix[17][17] = -0.5;
    Spectrum spectrum = Spectrum.of(matrix);
    assertThat(spectrum.rowsToBlame().get(0)).isEqualTo(17);
    double[] c = spectrum.witness().orElseThrow();
    assertThat(
            IntStream.range(0, 1600)
                .mapToDouble(k -> c[k / 40] * matrix[k / 40][k % 40] * c[k % 40])
                .sum())
        .isNegative();
    assertThat(Spectrum.of(spectrum.clipped()).positiveSemidefinite()).isTrue();
    assertThat(Spectrum.of(spectrum.shifted()).positiveSemidefinite()).isTrue();
  }

  @Test
  void asymmetryFailsUnlessItIsWithinTheTolerance() {
    Spectrum lopsided = Spectrum.of(new double[][] {{1, 0.5}, {0.500001, 1}});
    assertThat(lopsided.positiveSemidefinite()).isFalse();
    assertThat(lopsided.allowing(1e-6).positiveSemidefinite()).isTrue();
  }

  @Test
  void theContractCatchesEachKindOfBrokenKernel() {
    List<Double> numbers = List.of(0.0, 1.0, 3.0);
    AtomicInteger calls = new AtomicInteger();
    Map<String, Kernel<Double>> broken =
        Map.of(
            "not finite", (x, y) -> 1 / (x * y),
            "other order", (x, y) -> x,
            "eigenvalue", (x, y) -> Math.abs(x - y),
            "second call", (x, y) -> calls.incrementAndGet() > 9 ? 2 : 1);
    broken.forEach(
        (complaint, kernel) ->
            assertThatThrownBy(() -> KernelContract.verify(kernel, numbers))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(complaint));
    assertThatThrownBy(
            () ->
                KernelContract.verifyMap(
                    (Double x, Double y) -> x * y, x -> Map.of("x", 2 * x), numbers))
        .hasMessageContaining("examples 1 and 1");
  }
}
