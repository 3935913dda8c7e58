package org.gramian.internal.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.gramian.Generated;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.run.Run;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoordinatorTest {
  private static final int SHARDS = 3;
  private static final int ROWS = 400;

  private final Random random = new Random(2);
  private final List<Vector> rows =
      Generated.vectors(random, Generated.Shape.NARROW, SHARDS * ROWS);

  /** Shards in this process, of which one is lost in every so many rounds. */
  private Coordinator.Shards<Vector> shards(Kernel<Vector> kernel, Problem whole, int lossEvery) {
    Map<Integer, Shard<Vector>> alive = new HashMap<>();
    return (round, moved) -> {
      if (!round.complete() && round.number() % lossEvery == 0) {
        alive.remove(random.nextInt(SHARDS));
      }
      List<Shard.Offered<Vector>> offers = new ArrayList<>();
      for (int s = 0; s < SHARDS; s++) {
        alive.computeIfPresent(s, (number, shard) -> shard.follows(round) ? shard : null);
        if (round.complete()) {
          alive.computeIfAbsent(
              s,
              number ->
                  new Shard<>(
                      number,
                      kernel,
                      rows.subList(number * ROWS, (number + 1) * ROWS),
                      part(whole, number),
                      round));
        }
        if (alive.containsKey(s)) {
          offers.add(alive.get(s).advance(round, moved));
        }
      }
      return Optional.of(offers).filter(all -> all.size() == SHARDS);
    };
  }

  private static Problem part(Problem whole, int number) {
    UnaryOperator<double[]> own =
        all -> Arrays.copyOfRange(all, number * ROWS, (number + 1) * ROWS);
    return new Problem(
        IntStream.range(0, ROWS).toArray(),
        own.apply(whole.targets()),
        own.apply(whole.lower()),
        own.apply(whole.upper()),
        whole.epsilon(),
        whole.sums());
  }

  private static Coordinator.Settings settings(Problem whole, double tolerance) {
    return new Coordinator.Settings(
        whole.epsilon(), whole.sums(), tolerance, 64, 64.0 / ROWS, 10_000, 1 << 20);
  }

  @ParameterizedTest
  @CsvSource({
    "true, 0.3, 1000000",
    "true, 0.3, 4",
    "true, 1, 1000000",
    "false, 0.2, 1000000",
    "false, 0.2, 4",
    "false, 1, 1000000"
  })
  void fillsTheSumsOfTheNuFormsOnItsWayToTheOptimum(boolean twoSided, double nu, int lossEvery) {
    double[] signs =
        Arrays.stream(Generated.targets(random, rows))
            .map(y -> twoSided ? Math.signum(y) : 1)
            .toArray();
    Problem plain =
        new Problem(
            IntStream.range(0, rows.size()).toArray(),
            new double[signs.length],
            Arrays.stream(signs).map(y -> Math.min(0, y)).toArray(),
            Arrays.stream(signs).map(y -> Math.max(0, y)).toArray(),
            0,
            new double[] {nu * signs.length});
    Problem problem = twoSided ? plain.twoSided(plain.targets(), nu) : plain;
    Kernel<Vector> kernel = Kernels.gaussian(0.7);
    try (Run run = new Run(Resources.defaults())) {
      Solution alone =
          new Solver(
                  Preparation.gram(kernel, rows, Origin.FIXED), Backend.PLAIN, run.workers(), 1e-5)
              .solve(
                  problem,
                  new double[rows.size()],
                  new Solver.Allowance(0, run::secondsLeft, false),
                  (fraction, gap) -> {});
      Coordinator.Result<Vector> other =
          new Coordinator<>(
                  Kernels.gaussian(1),
                  shards(Kernels.gaussian(1), problem, lossEvery),
                  settings(problem, 1e-3),
                  Optional.empty(),
                  run)
              .solve((fraction, gap) -> {});
      for (Optional<Coordinator.Result<Vector>> start :
          List.of(Optional.<Coordinator.Result<Vector>>empty(), Optional.of(other))) {
        Coordinator.Result<Vector> spread =
            new Coordinator<>(
                    kernel, shards(kernel, problem, lossEvery), settings(problem, 1e-5), start, run)
                .solve((fraction, gap) -> {});
        assertThat(spread.outcome()).isEqualTo(Outcome.CONVERGED);
        assertThat(spread.objective()).isCloseTo(alone.objective(), withinPercentage(1e-3));
        assertThat(Arrays.stream(spread.coefficients()).filter(beta -> beta > 0).sum())
            .isCloseTo(problem.sums()[0], within(1e-6));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "false, 1e-3, 1000000",
    "true, 1e-3, 1000000",
    "false, 1e-3, 5",
    "true, 1e-3, 5",
    "false, 1e-8, 1000000"
  })
  void reachesTheOptimumOfOneMachineAlsoWhenShardsAreLost(
      boolean regression, double tolerance, int lossEvery) {
    double[] values = Generated.targets(random, rows);
    double[] targets = regression ? values : Arrays.stream(values).map(Math::signum).toArray();
    Problem problem =
        new Problem(
            IntStream.range(0, rows.size()).toArray(),
            targets,
            Arrays.stream(targets).map(target -> regression || target < 0 ? -2 : 0).toArray(),
            Arrays.stream(targets).map(target -> regression || target > 0 ? 2 : 0).toArray(),
            regression ? 0.1 : 0);
    Kernel<Vector> kernel = Kernels.gaussian(0.7);
    try (Run run = new Run(Resources.defaults())) {
      Solution alone =
          new Solver(
                  Preparation.gram(kernel, rows, Origin.FREE),
                  Backend.PLAIN,
                  run.workers(),
                  tolerance)
              .solve(
                  problem,
                  new double[rows.size()],
                  new Solver.Allowance(0, run::secondsLeft, false),
                  (fraction, gap) -> {});
      Coordinator.Result<Vector> spread =
          new Coordinator<>(
                  kernel,
                  shards(kernel, problem, lossEvery),
                  settings(problem, tolerance),
                  Optional.empty(),
                  run)
              .solve((fraction, gap) -> {});
      assertThat(spread.outcome()).isEqualTo(Outcome.CONVERGED);
      assertThat(spread.objective()).isCloseTo(alone.objective(), withinPercentage(1e-3));
      assertThat(spread.bias()).isCloseTo(alone.bias(), within(10 * tolerance + 1e-5));
      assertThat(Arrays.stream(spread.coefficients()).sum()).isCloseTo(0, within(1e-9));
    }
  }

  @Test
  void aHugeCostKeepsSmallCoefficients() {
    double[] targets = rows.stream().mapToDouble(row -> row.get(0) > 0 ? 1 : -1).toArray();
    Problem problem =
        new Problem(
            IntStream.range(0, rows.size()).toArray(),
            targets,
            Arrays.stream(targets).map(y -> Math.min(0, 1e15 * y)).toArray(),
            Arrays.stream(targets).map(y -> Math.max(0, 1e15 * y)).toArray(),
            0);
    Kernel<Vector> kernel = Kernels.gaussian(5);
    try (Run run = new Run(Resources.defaults())) {
      assertThat(
              new Coordinator<>(
                      kernel,
                      shards(kernel, problem, 1_000_000),
                      settings(problem, 1e-3),
                      Optional.empty(),
                      run)
                  .solve((fraction, gap) -> {})
                  .outcome())
          .isEqualTo(Outcome.CONVERGED);
    }
  }
}
