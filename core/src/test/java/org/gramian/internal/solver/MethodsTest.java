package org.gramian.internal.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.gramian.Generated;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.gram.SparseRows;
import org.gramian.internal.run.Workers;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The sample, the sweeps and the finish, held against the optimality conditions under the pairwise
 * kernel.
 */
class MethodsTest {

  private static final double TOLERANCE = 1e-4;

  enum Form {
    CLASSES,
    REGRESSION,
    NU_CLASSES,
    ONE_CLASS
  }

  private static Problem problem(Form form, double[] targets, double[] costs) {
    int size = targets.length;
    int[] rows = IntStream.range(0, size).toArray();
    double median = Arrays.stream(targets).sorted().toArray()[size / 2];
    double[] signs = Arrays.stream(targets).map(target -> target > median ? 1 : -1).toArray();
    Problem classes =
        new Problem(
            rows,
            signs,
            Arrays.stream(rows).mapToDouble(i -> Math.min(0, signs[i] * costs[i])).toArray(),
            Arrays.stream(rows).mapToDouble(i -> Math.max(0, signs[i] * costs[i])).toArray(),
            0);
    return switch (form) {
      case CLASSES -> classes;
      case REGRESSION -> Problem.regression(targets, costs, 0.05);
      case NU_CLASSES -> classes.twoSided(new double[size], 0.2);
      case ONE_CLASS ->
          new Problem(
              rows,
              new double[size],
              new double[size],
              costs,
              0,
              new double[] {0.2 * Arrays.stream(costs).sum()});
    };
  }

  private static Solution solve(
      Kernel<Vector> kernel, List<Vector> vectors, Problem problem, Backend backend, int threads) {
    try (Workers workers = new Workers(threads)) {
      return new Solver(
              Preparation.gram(kernel, vectors, Origin.FIXED), backend, workers, TOLERANCE)
          .solve(
              problem,
              new double[problem.size()],
              new Solver.Allowance(1 << 24, () -> Double.POSITIVE_INFINITY, false),
              (fraction, gap) -> {});
    }
  }

  private static Solution optimum(
      Form form, Kernel<Vector> kernel, Generated.Shape shape, int rows, double c) {
    Random random = new Random(form.name().hashCode());
    List<Vector> vectors = Generated.vectors(random, shape, rows);
    Problem problem =
        problem(form, Generated.targets(random, vectors), random.doubles(rows, c / 2, c).toArray());
    Solution solution = solve(kernel, vectors, problem, Backend.PLAIN, 1);
    assertThat(solution.outcome()).isEqualTo(Outcome.CONVERGED);
    assertThat(solve(kernel, vectors, problem, Backends.chosen(), 3))
        .usingRecursiveComparison()
        .isEqualTo(solution);
    for (int side = 0; side < problem.sums().length; side++) {
      assertOptimal(kernel, vectors, problem, solution.coefficients(), side, c);
    }
    return solution;
  }

  private static void assertOptimal(
      Kernel<Vector> kernel,
      List<Vector> vectors,
      Problem problem,
      double[] beta,
      int side,
      double c) {
    double top = Double.NEGATIVE_INFINITY;
    double bottom = Double.POSITIVE_INFINITY;
    double sum = 0;
    double epsilon = problem.epsilon();
    int[] support = IntStream.range(0, beta.length).filter(j -> beta[j] != 0).toArray();
    for (int i :
        IntStream.range(0, beta.length).filter(row -> problem.side(row) == side).toArray()) {
      double residual =
          problem.targets()[i]
              - Arrays.stream(support)
                  .mapToDouble(j -> beta[j] * kernel.apply(vectors.get(i), vectors.get(j)))
                  .sum();
      assertThat(beta[i]).isBetween(problem.lower()[i] - 1e-300, problem.upper()[i] + 1e-300);
      top =
          beta[i] < problem.upper()[i] - 1e-12 * c
              ? Math.max(top, residual + (beta[i] < 0 ? epsilon : -epsilon))
              : top;
      bottom =
          beta[i] > problem.lower()[i] + 1e-12 * c
              ? Math.min(bottom, residual + (beta[i] > 0 ? -epsilon : epsilon))
              : bottom;
      sum += beta[i];
    }
    assertThat(top - bottom).isLessThanOrEqualTo(TOLERANCE);
    assertThat(sum).isCloseTo(problem.sums()[side], within(1e-9 * c));
  }

  /** Pair steps alone take millions of steps on these. */
  @ParameterizedTest
  @EnumSource(Form.class)
  void aLargeCIsFinishedInFewSteps(Form form) {
    assertThat(optimum(form, Kernels.gaussian(0.1), Generated.Shape.NARROW, 400, 1e5).steps())
        .isLessThan(1_000_000);
  }

  /** Its matrix is so nearly singular that tableaus fail, and must be undone and made anew. */
  @ParameterizedTest
  @EnumSource(Form.class)
  void aHugeCUnderAWideKernelIsFinishedToo(Form form) {
    optimum(form, Kernels.gaussian(0.003), Generated.Shape.NARROW, 400, 1e6);
  }

  @ParameterizedTest
  @EnumSource(Form.class)
  void aDescentThatBeginsOnASampleEndsAtTheOptimumOfAll(Form form) {
    optimum(form, Kernels.gaussian(0.3), Generated.Shape.NARROW, 2600, 3);
  }

  @Test
  void aClassThatTheSampleLacksIsLearned() {
    List<Vector> vectors = Generated.vectors(new Random(2), Generated.Shape.NARROW, 12_000);
    double[] targets = new double[vectors.size()];
    targets[targets.length - 1] = 1;
    double[] costs = new double[targets.length];
    Arrays.fill(costs, 10);
    Problem problem = problem(Form.CLASSES, targets, costs);
    Kernel<Vector> kernel = Kernels.gaussian(1);
    double[] beta = solve(kernel, vectors, problem, Backend.PLAIN, 1).coefficients();
    assertThat(beta[beta.length - 1]).isPositive();
    assertOptimal(kernel, vectors, problem, beta, 0, 10);
  }

  @ParameterizedTest
  @CsvSource({"CLASSES, 0.01", "CLASSES, 100", "REGRESSION, 1", "ONE_CLASS, 1"})
  void explicitFeaturesGiveTheOptimumOfTheirKernel(Form form, double c) {
    Gram<Vector> gram =
        Preparation.gram(
            Kernels.linear(),
            Generated.vectors(new Random(0), Generated.Shape.NARROW, 3500),
            Origin.FIXED);
    assertThat(LinearDescent.pays(gram.size(), gram.features().orElseThrow(), gram.traits()))
        .isTrue();
    optimum(form, Kernels.linear(), Generated.Shape.NARROW, gram.size(), c);
  }

  @ParameterizedTest
  @EnumSource(Generated.Shape.class)
  void theFeaturesOfASumOfCosinesHaveItsDotProducts(Generated.Shape shape) {
    Kernel<Vector> sum =
        Kernels.linear().normalized().times(2).plus(Kernels.linear()).plus(Kernels.constant(3));
    List<Vector> vectors = Generated.vectors(new Random(1), shape, 30);
    SparseRows features = Preparation.gram(sum, vectors, Origin.FIXED).features().orElseThrow();
    for (int i = 0; i < vectors.size(); i++) {
      double[] weights = new double[features.width()];
      features.addTo(weights, i, 1);
      for (int j = 0; j < vectors.size(); j++) {
        assertThat(features.dot(j, weights))
            .isCloseTo(sum.apply(vectors.get(i), vectors.get(j)), within(1e-12));
      }
    }
  }
}
