package org.gramian.internal.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.gramian.Resources;
import org.gramian.TimeLimitException;
import org.gramian.internal.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CholeskyTest {
  private static double entry(int row, int column) {
    return 1 / (1 + Math.abs(Math.sqrt(row) - Math.sqrt(column))) + (row == column ? 0.01 : 0);
  }

  private static void write(int from, int to, List<double[][]> tiles) {
    for (int row = from; row < to; row++) {
      for (int column = 0; column < to; column++) {
        tiles.get(column / Tiles.SIDE)[row - from][column % Tiles.SIDE] = entry(row, column);
      }
    }
  }

  private static double[] times(double[] vector) {
    return IntStream.range(0, vector.length)
        .mapToDouble(
            row ->
                IntStream.range(0, vector.length).mapToDouble(c -> entry(row, c) * vector[c]).sum())
        .toArray();
  }

  private static Optional<Cholesky> factor(int order, Cholesky.Matrix matrix, int threads) {
    try (Run run = new Run(Resources.defaults().threads(threads))) {
      return Cholesky.of(order, matrix, run);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 127, 128, 129, 300, 2200})
  void solvesAlikeOnAnyThreads(int order) {
    double[] targets = new Random(1).doubles(order).toArray();
    double[] solution = factor(order, CholeskyTest::write, 3).orElseThrow().solve(targets);
    assertThat(times(solution)).containsExactly(targets, within(1e-9));
    assertThat(factor(order, CholeskyTest::write, 1).orElseThrow().solve(targets))
        .containsExactly(solution);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 100, 290})
  void aSquareOfTheInverseHoldsTheSolutionsForUnitVectors(int from) {
    Cholesky factor = factor(300, CholeskyTest::write, 2).orElseThrow();
    int to = Math.min(300, from + 170);
    double[][] square = new Inverse(factor, new Tiles()).square(from, to);
    for (int row = from; row < to; row++) {
      double[] unit = new double[300];
      unit[row] = 1;
      assertThat(Arrays.copyOf(square[row - from], to - from))
          .containsExactly(Arrays.copyOfRange(factor.solve(unit), from, to), within(1e-9));
    }
  }

  @Test
  void aMatrixWithANegativeEigenvalueHasNone() {
    assertThat(factor(2, Cholesky.Matrix.within(new double[][] {{1, 2}, {2, 1}}, 0), 1)).isEmpty();
  }

  @Test
  void whatIsDoneWhenTheTimeRunsOutSolvesTheLeadingRows() {
    Cholesky factor =
        factor(
                2300,
                (from, to, tiles) -> {
                  if (to == 2300) {
                    throw new TimeLimitException();
                  }
                  write(from, to, tiles);
                },
                2)
            .orElseThrow();
    assertThat(factor.size()).isBetween(1, 2299);
    double[] targets = new Random(2).doubles(2300).toArray();
    double[] solution = factor.solve(targets);
    assertThat(times(Arrays.copyOf(solution, factor.size())))
        .containsExactly(Arrays.copyOf(targets, factor.size()), within(1e-9));
    assertThat(Arrays.copyOfRange(solution, factor.size(), 2300)).containsOnly(0);
  }
}
