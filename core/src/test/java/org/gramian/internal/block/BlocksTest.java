package org.gramian.internal.block;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Generated;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.run.Workers;
import org.gramian.kernel.Kernel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BlocksTest {
  private static final int SIZE = 333;
  private static final int[] ALL = IntStream.range(0, SIZE).toArray();

  static Stream<Arguments> problems() {
    return Arrays.stream(Generated.Shape.values())
        .flatMap(shape -> Generated.kernels().stream().map(kernel -> Arguments.of(shape, kernel)));
  }

  @ParameterizedTest
  @MethodSource("problems")
  void blocksEqualPairwiseValuesWithTheSameBitsOnBothBackEnds(
      Generated.Shape shape, Kernel<Vector> kernel) {
    Random random = new Random(shape.name().hashCode());
    List<Vector> vectors = Generated.vectors(random, shape, SIZE);
    Gram<Vector> gram = Preparation.gram(kernel, vectors, Origin.FIXED);
    int[] rows = random.ints(0, SIZE).distinct().limit(271).toArray();
    double[] expected =
        Arrays.stream(rows)
            .boxed()
            .flatMapToDouble(
                i ->
                    Arrays.stream(rows)
                        .mapToDouble(j -> kernel.apply(vectors.get(i), vectors.get(j))))
            .toArray();
    double scale = gram.largestDiagonal();
    List<double[]> rough = new ArrayList<>();
    List<double[]> exact = new ArrayList<>();
    try (Workers workers = new Workers(2)) {
      for (Backend backend : Generated.backends()) {
        rough.add(block(Blocks.rough(gram, backend, workers).over(ALL, 0), rows));
        exact.add(block(Blocks.exact(gram, backend, workers).over(ALL, 0), rows));
      }
    }
    assertThat(largestDifference(rough.get(0), expected)).isLessThan(1e-5 * scale);
    assertThat(largestDifference(exact.get(0), expected)).isLessThan(1e-13 * scale);
    assertThat(rough.get(1)).isEqualTo(rough.get(0));
    assertThat(exact.get(1)).isEqualTo(exact.get(0));
  }

  @ParameterizedTest
  @MethodSource("problems")
  void productsAreRightAndNeitherThreadsNorCacheChangeABit(
      Generated.Shape shape, Kernel<Vector> kernel) {
    List<Vector> vectors = Generated.vectors(new Random(5), shape, SIZE);
    Gram<Vector> gram = Preparation.gram(kernel, vectors, Origin.FIXED);
    double[] expected =
        products(
            columns ->
                (rows, weights, target) -> {
                  for (int j : columns) {
                    for (int k = 0; k < rows.length; k++) {
                      target[j] -= weights[k] * kernel.apply(vectors.get(rows[k]), vectors.get(j));
                    }
                  }
                });
    List<double[]> results = new ArrayList<>();
    for (Backend backend : Generated.backends()) {
      for (long cacheBytes : new long[] {0, 60_000, 1L << 32}) {
        try (Workers workers = new Workers(1 + results.size() % 3)) {
          results.add(
              products(Blocks.rough(gram, backend, workers).over(ALL, cacheBytes)::lastingColumns));
        }
      }
    }
    assertThat(largestDifference(results.get(0), expected))
        .isLessThan(1e-4 * gram.largestDiagonal());
    assertThat(results).allSatisfy(result -> assertThat(result).isEqualTo(results.get(0)));
  }

  @Test
  void aCachedRowServesFewerColumnsWithoutTheKernel() {
    AtomicInteger calls = new AtomicInteger();
    Kernel<Integer> counting = (x, y) -> 0 * calls.incrementAndGet() + Math.min(x, y);
    Gram<Integer> gram =
        Preparation.gram(counting, Arrays.stream(ALL).boxed().toList(), Origin.FIXED);
    try (Workers workers = new Workers(1)) {
      KernelMatrix<float[]> matrix = Blocks.rough(gram, Backend.PLAIN, workers).over(ALL, 1 << 20);
      matrix
          .lastingColumns(ALL)
          .subtractProduct(new int[] {7, 9}, new double[] {1, 1}, new double[SIZE]);
      calls.set(0);
      assertThat(block(matrix, new int[] {9, 7})).containsExactly(9, 7, 7, 7);
      assertThat(calls).hasValue(0);
    }
  }

  @Test
  void theCacheStaysWithinItsBudget() {
    RowCache<float[]> cache = new RowCache<>(Backend.PLAIN.floats(), SIZE, 10_000);
    RowCache<float[]>.View view = cache.view(ALL);
    for (int row = 0; row < 50; row++) {
      cache.beginRequest();
      assertThat(view.reserve(row)).isNotNull();
    }
    List<Integer> kept =
        IntStream.range(0, 50).filter(row -> view.find(row) != null).boxed().toList();
    assertThat(kept).containsExactly(44, 45, 46, 47, 48, 49);
    assertThat(view.reserve(50)).as("room while all rows are in use").isNull();
  }

  /** Runs the same products as a solver might: all columns, then fewer, then all again. */
  private static double[] products(Function<int[], KernelMatrix.Columns> columnsOf) {
    Random random = new Random(6);
    double[] target = new double[SIZE];
    for (int stride : new int[] {1, 2, 4, 1}) {
      KernelMatrix.Columns columns =
          columnsOf.apply(Arrays.stream(ALL).filter(j -> j % stride == 0).toArray());
      for (int round = 0; round < 3; round++) {
        int[] rows = random.ints(0, SIZE).distinct().limit(1 + random.nextInt(90)).toArray();
        columns.subtractProduct(rows, random.doubles(rows.length, -1, 1).toArray(), target);
      }
    }
    return target;
  }

  private static <A> double[] block(KernelMatrix<A> matrix, int[] rows) {
    A[] block = matrix.arithmetic().rows(rows.length, rows.length);
    matrix.block(rows, block);
    return Arrays.stream(block)
        .flatMapToDouble(
            row ->
                IntStream.range(0, rows.length).mapToDouble(c -> matrix.arithmetic().get(row, c)))
        .toArray();
  }

  private static double largestDifference(double[] first, double[] second) {
    return IntStream.range(0, second.length)
        .mapToDouble(k -> Math.abs(first[k] - second[k]))
        .max()
        .orElseThrow();
  }

  @ParameterizedTest
  @MethodSource("problems")
  void sharedRowsGiveTheBitsOfComputedOnes(Generated.Shape shape, Kernel<Vector> kernel) {
    Gram<Vector> gram =
        Preparation.gram(kernel, Generated.vectors(new Random(5), shape, 2400), Origin.FIXED);
    List<int[]> groups =
        IntStream.range(0, 4)
            .mapToObj(group -> IntStream.range(0, 2400).filter(row -> row % 4 == group).toArray())
            .toList();
    int[] rows = new Random(1).ints(0, SIZE).distinct().limit(70).toArray();
    try (Workers workers = new Workers(2)) {
      Blocks<?, float[]> direct = Blocks.rough(gram, Backend.PLAIN, workers);
      for (long budget : new long[] {200_000, 1L << 32}) {
        Blocks<?, float[]> shared =
            Blocks.rough(
                gram,
                Backend.PLAIN,
                workers,
                Optional.of(new Sharing(groups, budget, Optional.empty())));
        for (int[] examples :
            List.of(
                groups.get(1), IntStream.range(0, 2400).filter(row -> row % 4 != 2).toArray())) {
          assertThat(products(shared.over(examples, 0)::lastingColumns))
              .isEqualTo(products(direct.over(examples, 0)::lastingColumns));
          assertThat(block(shared.over(examples, 0), rows))
              .isEqualTo(block(direct.over(examples, 0), rows));
          shared.finished(examples);
        }
      }
    }
  }
}
