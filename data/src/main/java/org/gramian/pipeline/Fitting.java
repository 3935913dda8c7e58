package org.gramian.pipeline;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.gramian.InputException;
import org.gramian.InseparableException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.data.Role;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.MatrixField;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.expect.Expectations;
import org.gramian.data.internal.io.Remedies;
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
import org.gramian.evaluate.Folds;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.text.Text;
import org.gramian.internal.train.WeightedRows;

/** A recipe applied to one data set, with its defaults settled, for fitting to any of its rows. */
final class Fitting {
  private static final Labels OUTLIERS = new Labels(List.of(Label.of("-1"), Label.of("1")));

  private final Recipe recipe;
  private final Listener listener;
  private final Schema schema;
  private final Learner learner;
  private final Features features;
  private final Lazy<Target> target;

  Fitting(Recipe recipe, Dataset data) {
    this.recipe = recipe;
    this.listener = recipe.resources.listener();
    boolean needsTarget = !recipe.learner.equals(Optional.of(Learner.ONE_CLASS));
    this.schema = Screening.schema(data, recipe, needsTarget);
    schema.remarks().report(listener);
    this.learner = recipe.learner.orElseGet(() -> LearnerChoice.of(schema, recipe));
    if (recipe.learner.isEmpty()) {
      if (classifies()) {
        TargetWarnings.refuseTooManyClasses(schema);
      }
      listener.note(
          Message.of("The learner is " + Text.word(learner) + " (", Remedies.LEARNER, ")."));
    }
    this.target =
        new Lazy<>(
            () -> needsTarget ? schema.target() : Target.of(schema.target().column(), OUTLIERS));
    recipe.checkSuits(learner, schema.column(Role.WEIGHT).isPresent());

    this.features = new Features(recipe, schema);
    features.explain(recipe, !classifies());
    Optional<Learner> taught = needsTarget ? Optional.of(learner) : Optional.empty();
    if (needsTarget && classifies()) {
      TargetWarnings.of(
              schema,
              !recipe.balanced
                  && recipe.classWeights.isEmpty()
                  && LearnerSetting.CLASS_WEIGHT.suits(learner))
          .forEach(listener::note);
    }
    new ColumnWarnings(schema, taught)
        .of(features.columns(kind -> kind != Field.Kind.MATRIX), features.scaling() == Scaling.NONE)
        .forEach(listener::note);
  }

  private Fitting(Fitting settled, Recipe recipe) {
    this.recipe = recipe;
    this.listener = settled.listener;
    this.schema = settled.schema;
    this.learner = settled.learner;
    this.target = settled.target;
    this.features = new Features(recipe, schema);
  }

  /** Returns the same with another kernel or other numbers, and says nothing of it. */
  Fitting with(Recipe changed) {
    return new Fitting(this, changed);
  }

  Learner learner() {
    return learner;
  }

  Features features() {
    return features;
  }

  double[] weights(List<Row> rows) {
    Optional<ColumnRef> weight = schema.column(Role.WEIGHT);
    return weight.isPresent()
        ? rows.stream().mapToDouble(weight.get()::weight).toArray()
        : WeightedRows.equalWeights(rows.size());
  }

  Schema schema() {
    return schema;
  }

  Target target() {
    return target.get();
  }

  /** Returns the class that the user named as the positive one, as the data spells it. */
  Optional<Label> positive() {
    return recipe.positive.map(name -> target().classes().named(name));
  }

  boolean classifies() {
    return learner.classifies();
  }

  /** Divides the rows, which must have targets to score the held-out ones by. */
  Folds folds(Split split) {
    if (learner == Learner.ONE_CLASS && !marksOutliers()) {
      throw new InputException(
          Message.of(
              "scoring a one-class model needs a column that marks usual rows with 1 and outliers with -1. Name it with ",
              Remedies.TARGET,
              "."));
    }
    return split.of(schema, target(), classifies());
  }

  private boolean marksOutliers() {
    return schema.column(Role.TARGET).isPresent()
        && OUTLIERS.containsAll(target().labels(schema.rows()));
  }

  Model fitAll() {
    Model model = fit(schema.rows(), recipe.resources);
    if (recipe.kernel.isEmpty()) {
      listener.note(
          Message.of(
              "The kernel is " + model.kernel(),
              model.kernel().startsWith("gaussian") ? ", with a width from the data (" : " (",
              Remedies.KERNEL,
              ")."));
    }
    if (recipe.positive.isEmpty() && LearnerSetting.POSITIVE.suits(learner)) {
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
    model.warnings().forEach(listener::note);
    return model;
  }

  Model fit(List<Row> rows, Resources resources) {
    Features.Fitted fitted = features.fit(rows, resources.listener());
    if (fitted.preprocessing().takesMatrix()) {
      MatrixField.checkSymmetric(rows);
    }
    Optional<Machines.Result> start =
        recipe.earlier.map(
            earlier ->
                new Machines.Result(
                    new EarlierModel(earlier)
                        .over(schema.header(), rows, fitted.examples(), resources),
                    earlier.output()));
    Machines machines = new Machines(recipe, fitted, weights(rows), resources, start);
    if (learner == Learner.ONE_CLASS) {
      return model(rows, fitted, machines::oneClass);
    }
    if (!classifies()) {
      double[] targets = target().numbers(rows);
      return model(
          rows,
          fitted,
          () ->
              machines.regression(
                  learner, targets, Scale.fit(features.scaling(), targets, 0, target().name())));
    }
    List<Label> labels = target().labels(rows);
    return model(
        rows,
        fitted,
        () ->
            learner == Learner.PERCEPTRON
                ? machines.perceptron(labels, positive())
                : machines.svc(learner, labels, classWeightsFor(labels), positive()));
  }

  /** Leaves out the weights of rare classes that are in the data but not in this fold. */
  Map<Label, Double> classWeightsFor(List<Label> labels) {
    if (recipe.classWeights.isEmpty()) {
      return Map.of();
    }
    Set<Label> heldOut = new HashSet<>(target().classes());
    heldOut.removeAll(new HashSet<>(labels));
    Map<Label, Double> weights = new TreeMap<>();
    recipe.classWeights.forEach(
        (name, weight) -> {
          if (weights.put(target().classes().named(name.toString()), weight) != null) {
            throw new InputException("class " + Text.quoted(name) + " has two weights. Keep one.");
          }
        });
    weights.keySet().removeAll(heldOut);
    return weights;
  }

  /**
   * Builds the model from its kernel's text, as loading does, so the two cannot differ. Fields that
   * only a kernel of weight zero read are dropped on the way.
   */
  private Model model(List<Row> rows, Features.Fitted fitted, Supplier<Machines.Result> learn) {
    Machines.Result result = namingTheFile(learn);
    String text = result.expansion().kernel().toString();
    Preprocessing all = fitted.preprocessing();
    KernelPlan printed = features.plan().printed(result.expansion().kernel());
    int[] kept = printed.fields(all.columns()).stream().mapToInt(all::positionOf).toArray();
    Preprocessing needed =
        new Preprocessing(Arrays.stream(kept).mapToObj(all.fields()::get).toList());
    List<Example> support =
        result.expansion().support().stream()
            .map(
                example ->
                    new Example(
                        Arrays.stream(kept)
                            .mapToObj(f -> all.fields().get(f).asSupport(example.fields().get(f)))
                            .toList()))
            .toList();
    KernelPlan.Given restored = printed.restore(needed, support);
    Expansion<Example> expansion = result.expansion().over(restored.kernel(), support);
    Map<String, String> settings = recipe.describe(learner, features.scaling());
    schema.column(Role.WEIGHT).ifPresent(column -> settings.put("weight", column.name()));
    settings.putAll(schema.header().choices());
    ModelParts.Columns columns =
        new ModelParts.Columns(
            schema.column(Role.TARGET).map(ColumnRef::name).orElse(""),
            schema.column(Role.ID).map(ColumnRef::name),
            schema.unnamedColumns(),
            false);
    return new Model(
        new ModelParts(
            learner,
            Collections.unmodifiableMap(settings),
            columns,
            needed,
            Expectations.of(all, fitted.examples(), rows).only(needed.columns()),
            text,
            restored.inputCheck(),
            expansion,
            result.output(),
            new Provenance(
                schema.names(rowsOf(result.expansion().support(), rows, fitted.examples())),
                fitted.kernel() instanceof KernelPlan.Learned learned ? learned.parts() : List.of(),
                Optional.empty())));
  }

  /**
   * Returns the row of each support vector, or none if they are no rows, as a primal perceptron's
   * are not.
   */
  private static List<Row> rowsOf(List<Example> support, List<Row> rows, List<Example> examples) {
    IdentityHashMap<Example, Integer> places = new IdentityHashMap<>(support.size());
    support.forEach(example -> places.put(example, places.size()));
    Row[] found = new Row[support.size()];
    for (int row = 0; row < rows.size(); row++) {
      Integer place = places.get(examples.get(row));
      if (place != null) {
        found[place] = rows.get(row);
      }
    }
    return Arrays.asList(found).contains(null) ? List.of() : List.of(found);
  }

  /** Adds the file's name to a learner's complaint, since the learner knows only examples. */
  private Machines.Result namingTheFile(Supplier<Machines.Result> learn) {
    try {
      return learn.get();
    } catch (InseparableException e) {
      throw new InseparableException(schema.header().source() + ": " + e.getMessage());
    } catch (InputException e) {
      throw new InputException(Message.of(schema.header().source(), ": ", e.message()), e);
    }
  }
}
