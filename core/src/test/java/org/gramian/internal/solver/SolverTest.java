package org.gramian.internal.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.gramian.Generated;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.run.Workers;
import org.gramian.kernel.Kernels;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SolverTest {
  @ParameterizedTest
  @EnumSource(Generated.Shape.class)
  void theSolutionHasTheSameBitsOnEveryBackEndThreadCountAndBudget(Generated.Shape shape) {
    Random random = new Random(8);
    List<Vector> vectors = Generated.vectors(random, shape, 1500);
    double[] upper = random.doubles(1500, 1, 20).toArray();
    double[] lower = Arrays.stream(upper).map(bound -> -bound).toArray();
    Problem problem =
        new Problem(
            IntStream.range(0, 1500).toArray(),
            Generated.targets(random, vectors),
            lower,
            upper,
            0.3);
    Gram<Vector> gram = Preparation.gram(Kernels.gaussian(0.5), vectors, Origin.FREE);
    List<Solution> solutions = new ArrayList<>();
    for (Backend backend : Generated.backends()) {
      for (long cacheBytes : new long[] {0, 300_000, 1L << 32}) {
        try (Workers workers = new Workers(1 + solutions.size() % 4)) {
          solutions.add(
              new Solver(gram, backend, workers, 1e-3)
                  .solve(
                      problem,
                      new double[1500],
                      new Solver.Allowance(cacheBytes, () -> Double.POSITIVE_INFINITY, false),
                      (fraction, gap) -> {}));
        }
      }
    }
    assertThat(solutions.get(0).outcome()).isEqualTo(Outcome.CONVERGED);
    assertThat(solutions)
        .allSatisfy(one -> assertThat(one).usingRecursiveComparison().isEqualTo(solutions.get(0)));
  }
}
