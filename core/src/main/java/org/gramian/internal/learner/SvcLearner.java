package org.gramian.internal.learner;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gramian.InputException;
import org.gramian.InseparableException;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Task;
import org.gramian.internal.train.Tasks;

/**
 * Support vector classification.
 *
 * @param cost C, or ν in its place
 */
record SvcLearner(String name, Option<Double> cost) implements LearnerType {
  @Override
  public Target target() {
    return Target.CLASSES;
  }

  @Override
  public List<Option<?>> parameters() {
    return List.of(cost);
  }

  @Override
  public Tasks tasks(Lesson lesson, Options options) {
    Classes<?> classes = lesson.classes().orElseThrow();
    return cost.equals(Option.NU)
        ? Tasks.ofContests(
                classes,
                1,
                Origin.FREE,
                problem -> problem.twoSided(new double[problem.size()], options.get(cost)))
            .ending(Task.Ending.UNIT_MARGIN)
        : Tasks.ofContests(classes, options.get(cost), Origin.FREE, problem -> problem);
  }

  @Override
  public void check(List<?> examples, Lesson lesson, Options options) {
    Classes<?> classes = lesson.classes().orElseThrow();
    if (cost.equals(Option.NU) && options.get(cost) > classes.largestNu()) {
      throw new InputException(
          "nu is "
              + Numbers.exact(options.get(cost))
              + ", but classes of these sizes allow at most "
              + Numbers.rounded(Math.floor(1e6 * classes.largestNu()) / 1e6, 6)
              + ", twice the smaller one's share of a pair. Lower nu, or balance the classes.");
    }
    if (options.get(cost).isInfinite()) {
      refuseContradictions(examples, classes);
    }
  }

  /** Under a flexible kernel the solver would take very long to find this out. */
  private static void refuseContradictions(List<?> examples, Classes<?> classes) {
    Map<Object, Integer> classOf = new HashMap<>();
    for (int row = 0; row < examples.size(); row++) {
      Integer earlier = classOf.putIfAbsent(examples.get(row), classes.of(row));
      if (earlier != null && earlier != classes.of(row)) {
        throw new InseparableException(
            "no kernel can separate "
                + classes.describe(new ClassScheme.Contest(earlier, classes.of(row)))
                + ", since equal examples are in both, so there is no hard margin. Use a finite C.");
      }
    }
  }
}
