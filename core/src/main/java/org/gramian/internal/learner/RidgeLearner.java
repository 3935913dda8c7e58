package org.gramian.internal.learner;

import java.util.List;
import org.gramian.internal.approximate.Loss;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.require.Require;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Tasks;

/** Kernel ridge regression, whose bias is the mean of the targets under the costs. */
final class RidgeLearner implements LearnerType {
  @Override
  public String name() {
    return "ridge";
  }

  @Override
  public Target target() {
    return Target.NUMBERS;
  }

  @Override
  public List<Option<?>> parameters() {
    return List.of(Option.C);
  }

  @Override
  public boolean hasSquaredLoss() {
    return true;
  }

  @Override
  public Tasks tasks(Lesson lesson, Options options) {
    double c = Require.positive("for ridge, C", options.get(Option.C));
    return Tasks.single(
        Problem.regression(lesson.numbers(), Dense.times(c, lesson.weights()), 0),
        Origin.FIXED,
        Loss.SQUARED);
  }
}
