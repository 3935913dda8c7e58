package org.gramian.data.internal.fit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.InseparableException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.data.Role;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Bounds;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.MatrixField;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.predict.Truth;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.ColumnWarnings;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.schema.TargetWarnings;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.fit.Fit;
import org.gramian.internal.fit.Fitted;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.fold.Kinship;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Expanded;
import org.gramian.internal.option.ClassWeights;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.KernelChoice;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.WeightedRows;

/** Options applied to one data set, with their defaults settled, for fitting to any of its rows. */
public final class Fitting {

  private final Options options;
  private final Schema schema;
  private final Features features;
  private final List<Row> rows;
  private final Supplier<Kinship> kinship;

  private final Common common;

  /**
   * What all the fits of one data set share.
   *
   * @param given the options as the user gave them
   * @param positive is the same in every fold, whichever class is rarer there
   */
  private record Common(Options given, Lazy<Target> target, Lazy<Optional<Label>> positive) {}

  /** What some rows teach, and how the machines that learn it will answer. */
  public record Teaching(
      Lesson lesson, Function<Optional<ClassScheme>, ModelParts.Output> output) {}

  public Fitting(Options given, TrainingData data) {
    Listener listener = given.resources().listener();
    boolean needsTarget = needsTarget(given);
    this.schema = data.screened(given, needsTarget);
    schema.remarks().report(listener);
    LearnerType learner =
        given.given(Learners.LEARNER).orElseGet(() -> LearnerChoice.of(schema, given));
    if (!given.has(Learners.LEARNER)) {
      if (learner.classifies()) {
        TargetWarnings.refuseTooManyClasses(schema);
      }
      listener.note(Message.of("The learner is " + learner.name() + " (", Remedies.LEARNER, ")."));
    }
    this.rows = schema.rows();
    Lazy<Target> target =
        new Lazy<>(
            () ->
                needsTarget
                    ? schema.target()
                    : Target.of(schema.target().column(), Truth.OUTLIERS));
    this.common = new Common(given, target, new Lazy<>(this::positiveOfAll));
    Options marked =
        Recipe.marked(
            given.with(Learners.LEARNER, learner), schema.column(Role.WEIGHT).isPresent());
    Recipe.check(marked);
    this.options = Learners.settled(marked, WeightedRows.typical(weights()));
    Recipe.checkThreshold(options, () -> positive().isPresent());

    this.features = new Features(options, schema);
    features.explain(!learner.classifies());
    this.kinship = new Lazy<>(() -> findKinship(data.source().column(Role.ID).isPresent()));
    if (learner.target() == LearnerType.Target.CLASSES && !schema.isSample()) {
      TargetWarnings.of(schema, isUnweighted(options)).forEach(listener::note);
    }
    new ColumnWarnings(schema, Optional.of(learner).filter(unused -> needsTarget))
        .of(features.columns(kind -> kind != Field.Kind.MATRIX), features.scaling() == Scaling.NONE)
        .forEach(listener::note);
  }

  private Fitting(
      Fitting settled,
      Options options,
      Features features,
      List<Row> rows,
      Supplier<Kinship> kinship) {
    this.options = options;
    this.schema = settled.schema;
    this.common = settled.common;
    this.features = features;
    this.rows = rows;
    this.kinship = kinship;
  }

  /** Says whether the classes could have weights, and have none. */
  public static boolean isUnweighted(Options options) {
    return options.get(Option.CLASS_WEIGHT).equals(ClassWeights.EQUAL)
        && Learners.takes(options.get(Learners.LEARNER), Option.CLASS_WEIGHT);
  }

  static boolean needsTarget(Options given) {
    return given
        .given(Learners.LEARNER)
        .filter(named -> named.target() == LearnerType.Target.NONE)
        .isEmpty();
  }

  private Kinship findKinship(boolean namedId) {
    Listener listener = options.resources().listener();
    Ties ties = new Ties(schema, listener);
    Optional<ColumnRef> calendar = ties.calendar();
    calendar.ifPresent(
        column ->
            listener.note("The rows are in the order of " + Text.quoted(column.name()) + "."));
    return ties.kinship(features.plan(), namedId).at(calendar.map(ties::times));
  }

  /** Returns the same with another kernel or other numbers, and says nothing of it. */
  public Fitting with(Options changed) {
    return new Fitting(
        this, Recipe.marked(changed, false), new Features(changed, schema), rows, kinship);
  }

  public Fitting with(UnaryOperator<Kinship> change) {
    return new Fitting(this, options, features, rows, new Lazy<>(() -> change.apply(kinship())));
  }

  public Fitting with(Resources resources) {
    return new Fitting(this, options.with(Option.RESOURCES, resources), features, rows, kinship);
  }

  /** Returns the same for some of its rows. */
  public Fitting on(int[] some, Resources resources) {
    return new Fitting(
        this,
        options.with(Option.RESOURCES, resources),
        features,
        Fold.select(rows, some),
        new Lazy<>(() -> kinship().of(some)));
  }

  public List<Row> rows() {
    return rows;
  }

  public Kinship kinship() {
    return kinship.get();
  }

  /**
   * Returns the options under another learner, unless it would refuse these rows or one of the
   * user's options.
   *
   * @param dropped those of the user's options that are not to count
   */
  public Optional<Options> under(LearnerType other, List<Option<?>> dropped) {
    Options given = common.given.with(Learners.LEARNER, other);
    for (Option<?> option : dropped) {
      given = given.without(option);
    }
    Options marked = Recipe.marked(given, options.has(Option.WEIGHT));
    try {
      Recipe.check(marked);
      Options settled = Learners.settled(marked, WeightedRows.typical(weights()));
      other.tasks(with(settled).teaching().lesson, settled);
      return Optional.of(settled);
    } catch (InputException refused) {
      return Optional.empty();
    }
  }

  /** Says whether the user gave an option. */
  public boolean wasGiven(Option<?> option) {
    return common.given.has(option);
  }

  /** Returns the targets to score held-out rows by. */
  public Truth truth() {
    if (schema.column(Role.TARGET).isEmpty()) {
      throw new InputException(
          Message.of(
              "scoring a one-class model needs a column that marks the outliers. Name it with ",
              Remedies.TARGET,
              "."));
    }
    return Truth.of(
        learner(), positive().map(Label::toString), target(), rows, options.resources().listener());
  }

  /** Says of each row whether its target is so wild that it would decide a search by itself. */
  public IntPredicate wildTargets() {
    if (learner().classifies()) {
      return row -> false;
    }
    double[] targets = target().numbers(rows);
    Bounds bounds = features.targetBounds(targets);
    return row -> bounds.isWild(targets[row]);
  }

  private Optional<Label> positive() {
    return common.positive.get();
  }

  private Optional<Label> positiveOfAll() {
    if (learner().target() != LearnerType.Target.CLASSES) {
      return Optional.of(Truth.OUTLIERS.get(1)).filter(usual -> learner().classifies());
    }
    Lazy<Map<Label, Integer>> sizes = new Lazy<>(() -> target().sizes(rows));
    Optional<Label> positive =
        new NamedOptions(options, schema, target().classes())
            .positive(label -> sizes.get().getOrDefault(label, 0));
    positive.ifPresent(
        label -> namingTheFile(() -> Classes.find(target().classes(), label, "take as positive")));
    return positive;
  }

  public Options options() {
    return options;
  }

  public LearnerType learner() {
    return options.get(Learners.LEARNER);
  }

  public Features features() {
    return features;
  }

  public Schema schema() {
    return schema;
  }

  private Target target() {
    return common.target.get();
  }

  /** Fits, and tells what was chosen and what looks wrong. */
  public ModelParts fitAloud() {
    return told(fit());
  }

  ModelParts told(ModelParts model) {
    Listener listener = options.resources().listener();
    if (!options.has(Recipe.KERNEL)) {
      listener.note(
          Message.of(
              "The kernel is " + Text.abridged(model.kernel()),
              features.plan().hasWidth() && !learner().equals(Learners.GP)
                  ? ", with a width from the data ("
                  : " (",
              Remedies.KERNEL,
              ")."));
    }
    if (!options.has(Option.POSITIVE) && Learners.takes(learner(), Option.POSITIVE)) {
      model
          .positiveClass()
          .ifPresent(
              name ->
                  listener.note(
                      Message.of(
                          "The positive class is " + Text.quoted(name) + " (",
                          Remedies.POSITIVE,
                          ").")));
    }
    if (learner().equals(Learners.GP)) {
      ProcessLearning.tellScales(model, listener);
    }
    FitWarnings.of(model).forEach(listener::note);
    return model;
  }

  public ModelParts fit() {
    return prepared(
        (encoded, teaching, fit) -> {
          Optional<Expanded<Example>> start = earlier(encoded);
          Optional<ProcessLearning.Learned> learned =
              Optional.of(learner())
                  .filter(Learners.GP::equals)
                  .map(
                      gp ->
                          namingTheFile(
                              () ->
                                  new ProcessLearning(options, features.plan(), teaching.lesson)
                                      .of(encoded)));
          Fit<Example> settled =
              learned
                  .map(
                      own ->
                          new Fit<>(
                              own.options(), own.kernel().choice(), fit.examples(), fit.lesson()))
                  .orElse(fit);
          Fitted<Example> fitted = namingTheFile(() -> settled.run(start));
          ModelParts model =
              new Assembly(settled.options(), schema, features.scaling(), rows)
                  .of(
                      learned.map(own -> encoded.with(own.kernel())).orElse(encoded),
                      fitted,
                      teaching.output.apply(fitted.scheme()));
          return learned.filter(own -> !own.finished()).isPresent() ? model.outOfTime() : model;
        });
  }

  Optional<Expanded<Example>> earlier(Features.Encoded encoded) {
    return options
        .given(Recipe.EARLIER)
        .map(
            earlier ->
                new EarlierModel(earlier)
                    .over(schema.header(), rows, encoded.examples(), options.resources()));
  }

  /** Answers each row as the ridge of the rows that do not belong with it would. */
  public List<Answer> leftOut() {
    return prepared(
        (encoded, teaching, fit) -> {
          List<double[]> values = namingTheFile(() -> fit.leftOut(kinship().units()));
          ModelParts.Output output = teaching.output.apply(fit.scheme());
          return IntStream.range(0, rows.size())
              .mapToObj(
                  row ->
                      Answer.of(output, values.stream().mapToDouble(own -> own[row]).toArray())
                          .required(rows.get(row)))
              .toList();
        });
  }

  private interface Job<V> {
    V run(Features.Encoded encoded, Teaching teaching, Fit<Example> fit);
  }

  private <V> V prepared(Job<V> job) {
    Lazy<Teaching> teaching = new Lazy<>(this::teaching);
    Optional<TaughtFeatures> teacher =
        features.plan().learnsMetric() && learner().target() != LearnerType.Target.NONE
            ? Optional.of(
                new TaughtFeatures(features, rows, teaching.get().lesson, options.resources()))
            : Optional.empty();
    Features.Encoded encoded =
        teacher
            .map(TaughtFeatures::fit)
            .orElseGet(() -> features.fit(rows, options.resources().listener()));
    if (encoded.preprocessing().takesMatrix()) {
      MatrixField.checkSymmetric(rows);
    }
    KernelChoice<Example> kernel =
        teacher.map(own -> own.relearning(encoded)).orElse(encoded.kernel().choice());
    return job.run(
        encoded,
        teaching.get(),
        new Fit<>(options, kernel, encoded.examples(), teaching.get().lesson));
  }

  double[] weights() {
    return schema
        .column(Role.WEIGHT)
        .map(weight -> rows.stream().mapToDouble(weight::weight).toArray())
        .orElseGet(() -> WeightedRows.equalWeights(rows.size()));
  }

  private ModelParts.Output classes(Labels labels, Optional<ClassScheme> scheme) {
    ModelParts.Output plain = new ModelParts.Classes(labels, scheme.orElseThrow());
    return options.given(Recipe.THRESHOLD).map(plain::cutAt).orElse(plain);
  }

  public Teaching teaching() {
    // Without a C to make up for it, the size of the weights would change what the tolerance means.
    double[] given = weights();
    double[] weights =
        Learners.takes(learner(), Option.C)
            ? given
            : Dense.times(1 / WeightedRows.typical(given), given);
    if (learner().target() == LearnerType.Target.NONE) {
      return new Teaching(
          Lesson.withoutTargets(weights), scheme -> classes(Truth.OUTLIERS, scheme));
    }
    if (learner().target() == LearnerType.Target.NUMBERS) {
      double[] targets = target().numbers(rows);
      boolean squaredLoss = learner().hasSquaredLoss();
      Scale scale = features.targetScale(target(), rows, squaredLoss);
      return new Teaching(
          Lesson.of(features.scaledTargets(targets, scale, squaredLoss), weights),
          none -> new ModelParts.Quantity(scale));
    }
    List<Label> labels = target().labels(rows);
    Options spelt =
        new NamedOptions(options, schema, target().classes()).spelt(this::positive, labels);
    Classes<Label> classes = namingTheFile(() -> Classes.of(labels, weights, spelt));
    Labels names = new Labels(classes.labels());
    return new Teaching(Lesson.of(classes).with(kinship), scheme -> classes(names, scheme));
  }

  /** Adds the file's name to a learner's complaint, since the learner knows only examples. */
  <V> V namingTheFile(Supplier<V> learn) {
    try {
      return learn.get();
    } catch (InseparableException e) {
      throw new InseparableException(schema.header().source() + ": " + e.getMessage());
    } catch (InputException e) {
      throw new InputException(Message.of(schema.header().source(), ": ", e.message()), e);
    }
  }
}
