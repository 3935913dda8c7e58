package org.gramian.data.internal.language;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.data.Arguments;
import org.gramian.data.internal.encode.Field;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.metric.MetricLearning;
import org.gramian.internal.metric.Steps;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Shuffle;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.Lesson;

/**
 * Learns the open metrics of kernels from one list of training rows. It keeps its rounds for the
 * next kernel, and is for one thread at a time.
 */
public final class MetricTeacher {
  /** A round takes time in the cube of the rows, so it learns from a sample. */
  private static final int MOST_ROWS = 4000;

  /** More classes than this each get so many random signs for their targets. */
  private static final int MOST_OUTPUTS = 12;

  private final int[] sample;
  private final List<double[]> targets;
  private final double[] weights;
  private final Run run;
  private final Map<Form, Course> courses = new HashMap<>();
  private boolean hurried;

  private record Form(Field.Spec field, int steps, boolean full) {}

  private record Course(
      Optional<Steps> steps, MetricLearning learning, Map<Arguments, Arguments> settled) {
    static Course of(Arguments given, List<Vector> sample) {
      Optional<Steps> steps =
          Optional.of(given.whole(MetricType.STEPS))
              .filter(most -> most > 0)
              .map(most -> Steps.fit(most, sample));
      return new Course(
          steps,
          new MetricLearning(
              steps.map(own -> sample.stream().map(own::apply).toList()).orElse(sample),
              given.flag(MetricType.FULL)),
          new HashMap<>());
    }

    Arguments after(int rounds, Arguments given) {
      return MetricType.settled(given, steps, learning.after(rounds), rounds);
    }
  }

  /** Takes the rows of a lesson that the examples will stand for. */
  public MetricTeacher(Lesson lesson, int[] rows, Run run) {
    this.sample = sample(rows.length);
    this.run = run;
    int[] taught = Arrays.stream(sample).map(row -> rows[row]).toArray();
    double[] given = Arrays.stream(taught).mapToDouble(row -> lesson.weights()[row]).toArray();
    this.weights = Dense.times(given.length / Arrays.stream(given).sum(), given);
    this.targets =
        lesson
            .classes()
            .map(MetricTeacher::outputs)
            .orElseGet(() -> List.of(ofSizeOne(lesson.numbers())))
            .stream()
            .map(all -> centred(Arrays.stream(taught).mapToDouble(row -> all[row]).toArray()))
            .toList();
  }

  private static int[] sample(int rows) {
    return Arrays.stream(Shuffle.drawn(rows, MOST_ROWS)).sorted().toArray();
  }

  /** The squares of the slopes must neither overflow nor vanish. */
  private static double[] ofSizeOne(double[] numbers) {
    int exponent = Math.getExponent(Dense.largest(numbers));
    return Arrays.stream(numbers).map(value -> Math.scalb(value, -exponent)).toArray();
  }

  private static List<double[]> outputs(Classes<?> classes) {
    int count = classes.labels().size();
    SplittableRandom random = new SplittableRandom(0);
    return IntStream.range(0, count == 2 ? 1 : Math.min(count, MOST_OUTPUTS))
        .mapToObj(
            output -> {
              double[] codes = new double[count];
              Arrays.setAll(
                  codes, c -> count > MOST_OUTPUTS ? random.nextInt(2) : c == output ? 1 : 0);
              return IntStream.range(0, classes.rowCount())
                  .mapToDouble(row -> codes[classes.of(row)])
                  .toArray();
            })
        .toList();
  }

  private double[] centred(double[] values) {
    double mean = Dense.dot(weights, values) / values.length;
    return Arrays.stream(values).map(value -> value - mean).toArray();
  }

  /** Settles a metric where there are no targets to learn from. */
  static Arguments unlearned(Arguments given, List<Vector> training) {
    return Course.of(given, Fold.select(training, sample(training.size()))).after(0, given);
  }

  Arguments settle(Node leaf, List<Vector> training) {
    Arguments given = leaf.arguments();
    Course course =
        courses.computeIfAbsent(
            new Form(leaf.field(), given.whole(MetricType.STEPS), given.flag(MetricType.FULL)),
            form -> Course.of(given, Fold.select(training, sample)));
    int wanted = given.whole(MetricType.ROUNDS);
    course.learning.learn(wanted, targets, weights, run);
    int rounds = Math.min(wanted, course.learning.rounds());
    hurried |= rounds < wanted;
    return course.settled.computeIfAbsent(given, open -> course.after(rounds, open));
  }

  /** Says whether the time ran out before some metric had all its rounds. */
  public boolean wasHurried() {
    return hurried;
  }
}
