package org.gramian.internal.learner;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.internal.approximate.Loss;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Tasks;

/** The one-class machine of Schölkopf, Platt, Shawe-Taylor, Smola and Williamson (2001). */
final class OneClassLearner implements LearnerType {
  @Override
  public String name() {
    return "one-class";
  }

  @Override
  public Target target() {
    return Target.NONE;
  }

  @Override
  public List<Option<?>> parameters() {
    return List.of(Option.NU);
  }

  @Override
  public Tasks tasks(Lesson lesson, Options options) {
    int rows = lesson.weights().length;
    double[] sum = {options.get(Option.NU) * Arrays.stream(lesson.weights()).sum()};
    return Tasks.single(
        new Problem(
            IntStream.range(0, rows).toArray(),
            new double[rows],
            new double[rows],
            lesson.weights(),
            0,
            sum),
        Origin.FIXED,
        Loss.HINGE);
  }
}
