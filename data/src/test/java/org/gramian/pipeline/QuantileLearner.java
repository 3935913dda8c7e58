package org.gramian.pipeline;

import java.util.List;
import java.util.stream.IntStream;
import org.gramian.internal.approximate.Loss;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.require.Require;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Tasks;

/** A new learner in one file: quantile regression, with an option of its own. */
public final class QuantileLearner implements LearnerType {
  private static final Option<Double> QUANTILE =
      Option.number(
          "quantile", "SHARE", 0.5, Require::share, "The share of targets below the prediction");

  @Override
  public String name() {
    return "quantile";
  }

  @Override
  public Target target() {
    return Target.NUMBERS;
  }

  @Override
  public List<Option<?>> parameters() {
    return List.of(Option.C, QUANTILE);
  }

  @Override
  public Tasks tasks(Lesson lesson, Options options) {
    double c = options.get(Option.C);
    double share = options.get(QUANTILE);
    return Tasks.single(
        new Problem(
            IntStream.range(0, lesson.numbers().length).toArray(),
            lesson.numbers(),
            Dense.times(c * (share - 1), lesson.weights()),
            Dense.times(c * share, lesson.weights()),
            0),
        Origin.FREE,
        Loss.HINGE);
  }
}
