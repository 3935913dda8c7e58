package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.data.internal.encode.Bounds;
import org.gramian.data.internal.encode.Scale;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.Lesson;

/**
 * How the outcomes of any rows become their part of a problem over all rows.
 *
 * @param settings the text of the learner's own options, by their names
 * @param classOf the position of each spelling's class
 * @param factors what the weights of each class are multiplied by. Without classes there is one
 * @param weight the sum of all the rows' weights, as they were written
 */
record Syllabus(
    String learner,
    Map<String, String> settings,
    Map<String, Integer> classOf,
    double[] factors,
    int positive,
    Bounds bounds,
    Scale scale,
    double weight)
    implements Serializable {
  /** Returns the problem, whose examples are positions among the rows. */
  Problem problem(Outcomes rows, Share share) {
    LearnerType type = Learners.find(learner).orElseThrow();
    Options options =
        factors.length == 2 ? Options.NONE.with(Option.POSITIVE, positive) : Options.NONE;
    for (Option<?> option :
        Stream.concat(type.parameters().stream(), Stream.of(Option.MULTICLASS)).toList()) {
      options =
          settings.containsKey(option.name())
              ? options.withText(option, settings.get(option.name()))
              : options;
    }
    int[] classes = classes(rows);
    double[] weights = new double[classes.length];
    Arrays.setAll(weights, row -> rows.weights()[row] * factors[classes[row]]);
    if (type.target() == LearnerType.Target.CLASSES) {
      Classes<Integer> all =
          new Classes<>(
              IntStream.range(0, factors.length).boxed().toList(),
              Arrays.stream(classes).boxed().toList(),
              weights,
              options);
      return type.tasks(Lesson.of(all.only(row -> rows.folds()[row] != share.heldOut())), options)
          .list()
          .get(share.machine())
          .problem()
          .get();
    }
    // One more row stands for all the others, since a bound may depend on the whole weight.
    double[] withRest = Arrays.copyOf(weights, weights.length + 1);
    withRest[weights.length] = Math.max(0, weight * factors[0] - Arrays.stream(weights).sum());
    Problem whole =
        type.tasks(Lesson.of(Arrays.copyOf(targets(rows), withRest.length), withRest), options)
            .list()
            .get(share.machine())
            .problem()
            .get();
    return whole.only(
        IntStream.range(0, whole.size())
            .filter(i -> whole.examples()[i] < weights.length)
            .toArray());
  }

  int[] classes(Outcomes rows) {
    int[] ofCode =
        rows.spellings().stream()
            .mapToInt(text -> Objects.requireNonNull(classOf.get(text)))
            .toArray();
    int[] classes = new int[rows.size()];
    Arrays.setAll(classes, row -> ofCode[rows.codes()[row]]);
    return classes;
  }

  double[] targets(Outcomes rows) {
    return Arrays.stream(rows.targets()).map(bounds::drawnIn).map(scale::apply).toArray();
  }
}
