package org.gramian.internal.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkingSetsTest {
  private static final int SIZE = 2001;
  private static final int CAPACITY = 128;

  /** Variable i has the residual i. The even ones can only rise, and the odd ones only fall. */
  private static int[] drawn(double level) {
    int[] all = IntStream.range(0, SIZE).toArray();
    Problem problem =
        new Problem(
            all,
            Arrays.stream(all).asDoubleStream().toArray(),
            Arrays.stream(all).mapToDouble(i -> -(i % 2)).toArray(),
            Arrays.stream(all).mapToDouble(i -> 1 - i % 2).toArray(),
            0);
    return new WorkingSets(new Variables(problem), CAPACITY)
        .drawn(all, new double[] {level}, new SplittableRandom(1));
  }

  @Test
  void aDrawnSetHasTheWorstPairAndViolatorsFromTheWholeRange() {
    int[] set = drawn(1000);
    assertThat(set).hasSize(CAPACITY).doesNotHaveDuplicates().contains(1, SIZE - 1);
    assertThat(Arrays.stream(set))
        .allMatch(i -> (i % 2 == 0 ? i > 1000 : i < 1000) || Math.abs(i - 1000) < CAPACITY / 4);
    assertThat(set)
        .as("the nearest to the level, which balance the others")
        .contains(998, 1000, 1001);
    assertThat(Arrays.stream(set).map(i -> i / 200).distinct()).hasSizeGreaterThanOrEqualTo(10);
  }

  @Test
  void withoutViolatorsOfOneKindADrawnSetHasTheBestPartners() {
    assertThat(Arrays.stream(drawn(SIZE)).filter(i -> i % 2 == 0))
        .hasSizeGreaterThan(CAPACITY / 4)
        .allMatch(i -> i > SIZE - CAPACITY);
  }
}
