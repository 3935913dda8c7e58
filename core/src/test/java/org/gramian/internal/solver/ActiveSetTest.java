package org.gramian.internal.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.gramian.Generated;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.block.Blocks;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.run.Workers;
import org.gramian.kernel.Kernels;
import org.junit.jupiter.api.Test;

class ActiveSetTest {
  @Test
  void aFirstSmallProductCannotReserveAllTheTimeForWaking() {
    int size = 20_000;
    double[] ones = new double[size];
    Arrays.fill(ones, 1);
    Variables variables = new Variables(Problem.regression(ones, ones, 0));
    Gram<?> gram =
        Preparation.gram(
            Kernels.gaussian(1),
            Generated.vectors(new Random(0), Generated.Shape.NARROW, size),
            Origin.FIXED);
    try (Workers workers = new Workers(1)) {
      long start = System.nanoTime();
      ActiveSet active =
          new ActiveSet(
              variables, Blocks.rough(gram, Backend.PLAIN, workers).over(variables.all(), 0));
      active.narrowToSample();
      for (int i : active.members()) {
        variables.set(i, 1);
      }
      active.apply(new Variables.Moves(new int[] {active.members()[0]}, new double[] {1}));

      assertThat(active.shareJoined()).isLessThan(0.1);
      assertThat(active.secondsToWake())
          .isPositive()
          .isLessThanOrEqualTo((System.nanoTime() - start) / 1e9);
    }
  }
}
