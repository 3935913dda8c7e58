package org.gramian.internal.learner;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.internal.approximate.Loss;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Task;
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
  public Options defaults() {
    return Options.NONE.with(Option.NU, 0.05);
  }

  @Override
  public Tasks tasks(Lesson lesson, Options options) {
    int rows = lesson.weights().length;
    double nu = options.get(Option.NU);
    boolean asLibsvm = options.has(Option.AS_LIBSVM);
    // With a sum under 1 no bound is reached, and the whole solution could lie within the
    // tolerance.
    double[] bounds =
        Dense.times(
            asLibsvm ? 1 : Math.max(1, 1 / (nu * Arrays.stream(lesson.weights()).sum())),
            lesson.weights());
    double sum = nu * Arrays.stream(bounds).sum();
    // No coefficient can pass the sum, and a far higher bound only makes the loss stiff.
    Arrays.setAll(bounds, row -> Math.min(bounds[row], 2 * sum));
    Problem problem =
        new Problem(
            IntStream.range(0, rows).toArray(),
            new double[rows],
            new double[rows],
            bounds,
            0,
            new double[] {sum});
    return Tasks.single(problem, Origin.FIXED, Loss.HINGE)
        .ending(asLibsvm ? Task.Ending.AS_SOLVED : Task.Ending.ENCLOSING);
  }
}
