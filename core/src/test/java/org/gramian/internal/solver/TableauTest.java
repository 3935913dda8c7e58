package org.gramian.internal.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.gramian.internal.run.Workers;
import org.junit.jupiter.api.Test;

class TableauTest {
  private static final int SIZE = 150;

  /** The sweep operator, by its definition. The last column is the one beside. */
  private static void sweep(double[][] matrix, int k, int sign) {
    double pivot = matrix[k][k];
    for (int i = 0; i < SIZE; i++) {
      for (int j = 0; j <= SIZE; j++) {
        matrix[i][j] -= i == k || j == k ? 0 : matrix[i][k] * matrix[k][j] / pivot;
      }
    }
    for (int j = 0; j <= SIZE; j++) {
      matrix[k][j] *= sign / pivot;
    }
    for (int i = 0; i < SIZE; i++) {
      matrix[i][k] = i == k ? -1 / pivot : matrix[k][i];
    }
  }

  @Test
  void pivotsAndNewPlacesAgreeWithTheDefinition() {
    Random random = new Random(0);
    double[] points = random.doubles(SIZE).toArray();
    double[] right = random.doubles(SIZE).toArray();
    double[][] matrix = new double[SIZE][SIZE + 1];
    for (int i = 0; i < SIZE; i++) {
      for (int j = 0; j < SIZE; j++) {
        matrix[i][j] = Math.exp(-Math.abs(points[i] - points[j])) + (i == j ? 0.1 : 0);
      }
      matrix[i][SIZE] = right[i];
    }
    int half = SIZE / 2;
    try (Workers workers = new Workers(2)) {
      Tableau tableau = new Tableau(workers);
      double[] beside = Arrays.copyOf(right, half);
      double[][] later =
          IntStream.range(half, SIZE)
              .mapToObj(i -> Arrays.copyOf(matrix[i], SIZE))
              .toArray(double[][]::new);
      tableau.extend(
          IntStream.range(0, half)
              .mapToObj(i -> Arrays.copyOf(matrix[i], half))
              .toArray(double[][]::new),
          beside);
      boolean[] swept = new boolean[SIZE];
      for (int turn = 0; turn < half + 200; turn++) {
        if (turn == half) {
          tableau.keep(IntStream.range(0, half).toArray());
          beside = right.clone();
          tableau.extend(later, beside);
        }
        int place = turn < half ? turn : random.nextInt(SIZE);
        double[] column = new double[tableau.size()];
        tableau.column(place, column);
        assertThat(column)
            .containsExactly(Arrays.copyOf(matrix[place], column.length), within(1e-8));
        tableau.pivot(place, swept[place] ? -1 : 1, column, beside);
        sweep(matrix, place, swept[place] ? -1 : 1);
        swept[place] = !swept[place];
      }
      assertThat(beside)
          .containsExactly(
              Arrays.stream(matrix).mapToDouble(row -> row[SIZE]).toArray(), within(1e-8));
    }
  }
}
