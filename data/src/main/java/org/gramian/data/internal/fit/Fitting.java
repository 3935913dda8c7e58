package org.gramian.data.internal.fit;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.gramian.InputException;
import org.gramian.InseparableException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.data.Role;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.MatrixField;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.expect.Expectations;
import org.gramian.data.internal.language.FittedKernel;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.ColumnWarnings;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.schema.TargetWarnings;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.store.Provenance;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.fit.Fit;
import org.gramian.internal.fit.Fitted;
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
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.WeightedRows;

/** Options applied to one data set, with their defaults settled, for fitting to any of its rows. */
public final class Fitting {
  public static final Labels OUTLIERS = new Labels(List.of(Label.of("-1"), Label.of("1")));

  private final Options options;
  private final Schema schema;
  private final Features features;
  private final Lazy<Target> target;

  /** What some rows teach, and how the machines that learn it will answer. */
  public record Teaching(
      Lesson lesson, Function<Optional<ClassScheme>, ModelParts.Output> output) {}

  public Fitting(Options given, TrainingData data) {
    Listener listener = given.resources().listener();
    boolean needsTarget =
        given
            .given(Learners.LEARNER)
            .filter(named -> named.target() == LearnerType.Target.NONE)
            .isEmpty();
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
    this.target =
        new Lazy<>(
            () -> needsTarget ? schema.target() : Target.of(schema.target().column(), OUTLIERS));
    this.options =
        Recipe.marked(
            given.with(Learners.LEARNER, learner), schema.column(Role.WEIGHT).isPresent());
    Recipe.check(options);

    this.features = new Features(options, schema);
    features.explain(!learner.classifies());
    if (learner.target() == LearnerType.Target.CLASSES) {
      TargetWarnings.of(
              schema,
              options.get(Option.CLASS_WEIGHT).equals(ClassWeights.EQUAL)
                  && Learners.takes(learner, Option.CLASS_WEIGHT))
          .forEach(listener::note);
    }
    new ColumnWarnings(schema, Optional.of(learner).filter(unused -> needsTarget))
        .of(features.columns(kind -> kind != Field.Kind.MATRIX), features.scaling() == Scaling.NONE)
        .forEach(listener::note);
  }

  private Fitting(Fitting settled, Options options) {
    this.options = Recipe.marked(options, false);
    this.schema = settled.schema;
    this.target = settled.target;
    this.features = new Features(options, schema);
  }

  /** Returns the same with another kernel or other numbers, and says nothing of it. */
  public Fitting with(Options changed) {
    return new Fitting(this, changed);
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

  public Target target() {
    return target.get();
  }

  public ModelParts fitAll() {
    Listener listener = options.resources().listener();
    ModelParts model = fit(schema.rows(), options.resources());
    if (!options.has(Recipe.KERNEL)) {
      listener.note(
          Message.of(
              "The kernel is " + model.kernel(),
              features.plan().hasWidth() ? ", with a width from the data (" : " (",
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
    FitWarnings.of(model).forEach(listener::note);
    return model;
  }

  public ModelParts fit(List<Row> rows, Resources resources) {
    Features.Encoded encoded = features.fit(rows, resources.listener());
    if (encoded.preprocessing().takesMatrix()) {
      MatrixField.checkSymmetric(rows);
    }
    Teaching teaching = teaching(rows);
    Optional<Expanded<Example>> start =
        options
            .given(Recipe.EARLIER)
            .map(
                earlier ->
                    new EarlierModel(earlier)
                        .over(schema.header(), rows, encoded.examples(), resources));
    Fit<Example> fit =
        new Fit<>(
            options.with(Option.RESOURCES, resources),
            encoded.kernel().choice(),
            encoded.examples(),
            teaching.lesson);
    Fitted<Example> fitted = namingTheFile(() -> fit.run(start));
    return model(rows, encoded, fitted, teaching.output.apply(fitted.scheme()));
  }

  public Teaching teaching(List<Row> rows) {
    double[] weights =
        schema
            .column(Role.WEIGHT)
            .map(weight -> rows.stream().mapToDouble(weight::weight).toArray())
            .orElseGet(() -> WeightedRows.equalWeights(rows.size()));
    if (learner().target() == LearnerType.Target.NONE) {
      return new Teaching(
          Lesson.withoutTargets(weights),
          scheme -> new ModelParts.Classes(OUTLIERS, scheme.orElseThrow()));
    }
    if (learner().target() == LearnerType.Target.NUMBERS) {
      double[] targets = target().numbers(rows);
      boolean squaredLoss = learner().equals(Learners.RIDGE);
      Scale scale = features.targetScale(target(), rows, squaredLoss);
      return new Teaching(
          Lesson.of(features.scaledTargets(targets, scale, squaredLoss), weights),
          none -> new ModelParts.Quantity(scale));
    }
    List<Label> labels = target().labels(rows);
    Options spelt = speltAsInData(labels);
    Classes<Label> classes = namingTheFile(() -> Classes.of(labels, weights, spelt));
    Labels names = new Labels(classes.labels());
    return new Teaching(
        Lesson.of(classes), scheme -> new ModelParts.Classes(names, scheme.orElseThrow()));
  }

  /**
   * Finds the classes that the user named. It leaves out the weights of rare ones that this fold
   * lacks.
   */
  private Options speltAsInData(List<Label> labels) {
    Labels known = target().classes();
    Options spelt =
        options
            .given(Option.POSITIVE)
            .map(name -> options.with(Option.POSITIVE, known.named(name.toString())))
            .orElse(options);
    Map<Label, Double> weights = new TreeMap<>();
    options
        .get(Option.CLASS_WEIGHT)
        .named()
        .forEach(
            (name, weight) -> {
              if (weights.put(known.named(name.toString()), weight) != null) {
                throw new InputException(
                    "class " + Text.quoted(name) + " has two weights. Keep one.");
              }
            });
    if (weights.isEmpty()) {
      return spelt;
    }
    Set<Label> present = new HashSet<>(labels);
    weights.keySet().removeIf(label -> known.contains(label) && !present.contains(label));
    return spelt.with(Option.CLASS_WEIGHT, ClassWeights.of(weights));
  }

  /**
   * Builds the kernel as loading does. Fields that only a kernel of weight zero read are dropped.
   */
  private ModelParts model(
      List<Row> rows, Features.Encoded encoded, Fitted<Example> fitted, ModelParts.Output output) {
    KernelPlan settled = encoded.kernel().plan();
    KernelPlan plan = settled.learnsWeights() ? settled.weighted(fitted.factors()) : settled;
    Preprocessing all = encoded.preprocessing();
    int[] kept = plan.fields().stream().mapToInt(all::positionOf).toArray();
    Preprocessing needed =
        new Preprocessing(Arrays.stream(kept).mapToObj(all.fields()::get).toList());
    List<Example> support =
        fitted.expansion().support().stream()
            .map(
                example ->
                    needed.asSupport(
                        new Example(Arrays.stream(kept).mapToObj(example.fields()::get).toList())))
            .toList();
    FittedKernel kernel = plan.restore(needed, support);
    Map<String, String> settings = Learners.describe(learner(), options);
    settings.put(Recipe.SCALE.name(), Text.word(features.scaling()));
    schema
        .column(Role.WEIGHT)
        .ifPresent(column -> settings.put(Option.WEIGHT.name(), column.name()));
    settings.putAll(schema.header().choices());
    return new ModelParts(
        learner(),
        Collections.unmodifiableMap(settings),
        new ModelParts.Columns(
            schema.column(Role.TARGET).map(ColumnRef::name).orElse(""),
            schema.column(Role.ID).map(ColumnRef::name),
            schema.unnamedColumns(),
            false),
        needed,
        Expectations.of(all, encoded.examples(), rows).only(needed.columns()),
        kernel,
        fitted.expansion().over(kernel.given(), support),
        output,
        new Provenance(
            schema.names(Arrays.stream(fitted.supportRows()).mapToObj(rows::get).toList()),
            encoded.kernel().mixed(),
            Optional.empty()));
  }

  /** Adds the file's name to a learner's complaint, since the learner knows only examples. */
  private <V> V namingTheFile(Supplier<V> learn) {
    try {
      return learn.get();
    } catch (InseparableException e) {
      throw new InseparableException(schema.header().source() + ": " + e.getMessage());
    } catch (InputException e) {
      throw new InputException(Message.of(schema.header().source(), ": ", e.message()), e);
    }
  }
}
