package org.gramian.internal.learner;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gramian.internal.approximate.Loss;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.require.Require;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Tasks;

/**
 * Support vector regression.
 *
 * @param tube ε, or ν in its place
 */
record SvrLearner(String name, Option<Double> tube) implements LearnerType {
  @Override
  public Target target() {
    return Target.NUMBERS;
  }

  @Override
  public List<Option<?>> parameters() {
    return List.of(Option.C, tube);
  }

  @Override
  public Tasks tasks(Lesson lesson, Options options) {
    Problem whole =
        Problem.regression(
            lesson.numbers(),
            Dense.times(options.get(Option.C), lesson.weights()),
            options.get(Option.EPSILON));
    return Tasks.single(
        tube.equals(Option.NU) ? split(whole, options.get(tube)) : whole, Origin.FREE, Loss.HINGE);
  }

  /** Gives each row a variable on either side. Both are in use only where ε comes to zero. */
  private static Problem split(Problem whole, double nu) {
    int[] rows = IntStream.range(0, 2 * whole.size()).map(i -> i / 2).toArray();
    double[] lower = new double[rows.length];
    double[] upper = new double[rows.length];
    for (int row = 0; row < whole.size(); row++) {
      upper[2 * row] = Require.finite("with nu, C", whole.upper()[row]);
      lower[2 * row + 1] = whole.lower()[row];
    }
    double[] targets = Arrays.stream(rows).mapToDouble(row -> whole.targets()[row]).toArray();
    return new Problem(rows, targets, lower, upper, 0).twoSided(targets, nu / 2);
  }

  /** With an infinite C, equal examples cannot have targets further apart than the tube is wide. */
  @Override
  public void check(List<?> examples, Lesson lesson, Options options) {
    if (tube.equals(Option.EPSILON) && options.get(Option.C).isInfinite()) {
      Map<Object, DoubleSummaryStatistics> ranges = new HashMap<>();
      for (int row = 0; row < examples.size(); row++) {
        ranges
            .computeIfAbsent(examples.get(row), unused -> new DoubleSummaryStatistics())
            .accept(lesson.numbers()[row]);
      }
      double width = 2 * options.get(tube) + options.get(Option.TOLERANCE);
      if (ranges.values().stream().anyMatch(range -> range.getMax() - range.getMin() > width)) {
        throw Tasks.unreachable();
      }
    }
  }
}
