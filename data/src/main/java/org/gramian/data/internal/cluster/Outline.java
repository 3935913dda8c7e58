package org.gramian.data.internal.cluster;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.fit.SampleFitting;
import org.gramian.data.internal.predict.Truth;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.schema.Spellings;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.schema.TargetWarnings;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.fold.Kinship;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Task;

/**
 * What all the rows teach, as one row for each class with the weight of them all. Its problems have
 * the sums and the mean of the real ones.
 */
final class Outline {
  private final LearnerType learner;
  private final Options options;
  private final Labels labels;
  private final List<Census.Folded> classes;
  private final double unit;
  private final double mean;
  private final Syllabus syllabus;

  Outline(SampleFitting sample, Encoding encoding, Census census) {
    if (census.rows() == 0) {
      throw new InputException("every weight is zero. Give some rows a weight above zero.");
    }
    this.learner = sample.fitting().learner();
    boolean hasClasses = learner.target() == LearnerType.Target.CLASSES;
    this.labels =
        hasClasses
            ? Target.classes(
                census.counts(), sample.fitting().schema().target().name(), encoding.isDeclared())
            : new Labels(List.of(Label.of("")));
    this.classes = Stream.generate(Census.Folded::new).limit(labels.size()).toList();
    Map<String, Integer> classOf = new HashMap<>();
    census.classes.forEach(
        (text, folded) ->
            classes
                .get(
                    classOf.computeIfAbsent(
                        text, own -> labels.exactly(labels.named(own).toString())))
                .add(folded));
    double typical = census.cappedWeights / (double) census.rows();
    Options settled = sample.options(typical);
    this.options =
        hasClasses
            ? sample.withClasses(settled, labels, label -> rows(labels.indexOf(label), Share.WHOLE))
            : settled;
    // Without a C to make up for it, the size of the weights would change what the tolerance means.
    this.unit = Learners.takes(learner, Option.C) ? 1 : typical;
    double weight = Arrays.stream(weights(Share.WHOLE)).sum() * unit;
    Scale scale =
        learner.target() == LearnerType.Target.NUMBERS
            ? census.targets.scale(sample.scaling(), sample.fitting().schema().target().name())
            : Scale.NONE;
    this.mean = scale.apply(census.weightedTargets / weight);
    Optional<Classes<?>> whole = lesson(Share.WHOLE).classes();
    Map<String, String> settings = new HashMap<>();
    Stream.concat(learner.parameters().stream(), Stream.of(Option.MULTICLASS))
        .forEach(
            option -> options.text(option).ifPresent(text -> settings.put(option.name(), text)));
    this.syllabus =
        new Syllabus(
            learner.name(),
            settings,
            classOf,
            IntStream.range(0, labels.size())
                .mapToDouble(c -> whole.map(own -> own.factor(c)).orElse(1.0) / unit)
                .toArray(),
            whole.map(own -> own.scheme().positive()).orElse(0),
            encoding.bounds(),
            scale,
            weight);
  }

  /** Points out what a sample could not show of the targets. */
  void warn(SampleFitting sample, Encoding encoding, Census census) {
    Listener listener = options.resources().listener();
    if (learner.target() == LearnerType.Target.CLASSES) {
      Map<Label, Integer> sizes =
          labels.stream()
              .collect(
                  Collectors.toMap(
                      label -> label,
                      label ->
                          (int)
                              Math.min(
                                  Integer.MAX_VALUE, rows(labels.indexOf(label), Share.WHOLE))));
      TargetWarnings.of(
              sample.fitting().schema().target().name(),
              sizes,
              Optional.of(new Spellings(census.counts(), text -> true, Label::of))
                  .filter(unused -> !encoding.isDeclared()),
              Fitting.isUnweighted(options))
          .forEach(listener::note);
    } else if (census.targets.wild() > 0) {
      listener.note(
          "Warning: the target is far from the rest in "
              + Numbers.count(census.targets.wild(), "row", "rows")
              + ". The rest run from "
              + Numbers.rounded(census.targets.least(), 4)
              + " to "
              + Numbers.rounded(census.targets.most(), 4)
              + ", and they alone set the scale.");
    }
  }

  Options options() {
    return options;
  }

  Syllabus syllabus() {
    return syllabus;
  }

  private static double without(int fold, double[] byFold) {
    return IntStream.range(0, byFold.length)
        .filter(f -> f != fold)
        .mapToDouble(f -> byFold[f])
        .sum();
  }

  /** Returns a class's rows outside a fold. */
  long rows(int c, int heldOut) {
    return (long) without(heldOut, classes.get(c).rows());
  }

  private double[] weights(int heldOut) {
    return classes.stream()
        .mapToDouble(folded -> without(heldOut, folded.weights()) / unit)
        .toArray();
  }

  /** A fold has the class weights of the whole. */
  Lesson lesson(int heldOut) {
    if (learner.target() != LearnerType.Target.CLASSES) {
      return Lesson.of(new double[] {mean}, weights(heldOut));
    }
    Classes<Label> whole = new Classes<>(labels, labels, weights(Share.WHOLE), options);
    double[] weights = weights(heldOut);
    Arrays.setAll(weights, c -> weights[c] * whole.factor(c));
    return Lesson.of(
        heldOut == Share.WHOLE
            ? whole
            : new Classes<>(labels, labels, weights, options.without(Option.CLASS_WEIGHT)));
  }

  /** Returns the lesson of the rows themselves. */
  Lesson lesson(Outcomes rows) {
    double[] weights = Dense.times(1 / unit, rows.weights());
    return learner.target() == LearnerType.Target.CLASSES
        ? Lesson.of(
                new Classes<>(
                    labels,
                    Arrays.stream(syllabus.classes(rows)).mapToObj(labels::get).toList(),
                    weights,
                    options))
            .with(() -> Kinship.none(rows.size()).joining(row -> Optional.of(rows.folds()[row])))
        : Lesson.of(syllabus.targets(rows), weights);
  }

  /** Returns the machines without a fold, each with the number of its rows for a size. */
  List<Rounds.Assignment> assignments(int heldOut) {
    List<Task> tasks = learner.tasks(lesson(heldOut), options).list();
    return IntStream.range(0, tasks.size())
        .mapToObj(
            m ->
                new Rounds.Assignment(
                    new Share(m, heldOut),
                    tasks
                        .get(m)
                        .standingFor(
                            Arrays.stream(tasks.get(m).problem().get().examples())
                                .mapToLong(c -> rows(c, heldOut))
                                .sum())))
        .toList();
  }

  ModelParts.Output output(Optional<ClassScheme> scheme) {
    ModelParts.Output plain =
        scheme
            .<ModelParts.Output>map(
                own ->
                    new ModelParts.Classes(
                        learner.target() == LearnerType.Target.NONE ? Truth.OUTLIERS : labels, own))
            .orElse(new ModelParts.Quantity(syllabus.scale()));
    return options.given(Recipe.THRESHOLD).map(plain::cutAt).orElse(plain);
  }
}
