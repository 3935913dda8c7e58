package org.gramian.pipeline;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.gramian.InputException;
import org.gramian.InseparableException;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.data.Role;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Column;
import org.gramian.data.internal.table.Label;
import org.gramian.data.internal.table.Schema;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.KernelClassifier;
import org.gramian.internal.machine.KernelRegressor;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.learn.Svc;
import org.gramian.learn.Svr;
import org.gramian.model.Multiclass;

/** A recipe applied to one data set, with its defaults settled, for fitting to any of its rows. */
final class Fitting {
  private static final double USUAL_EPSILON = 0.1;

  private final Recipe recipe;
  private final Listener listener;
  private final Schema schema;
  private final Learner learner;
  private final Features features;

  Fitting(Recipe recipe, Dataset data) {
    this.recipe = recipe;
    this.listener = recipe.resources.listener();
    this.schema = new Schema(data.table(), true, listener);
    this.learner = recipe.learner.orElseGet(schema::usualLearner);
    if (recipe.learner.isEmpty()) {
      listener.note("The learner is " + Text.word(learner) + " (--learner).");
    }
    refuseSettingsOfOtherLearners();
    this.features = new Features(recipe, schema);
  }

  private void refuseSettingsOfOtherLearners() {
    Map<String, Boolean> misplaced = new TreeMap<>();
    if (learner == Learner.SVC) {
      misplaced.put("--epsilon", recipe.epsilon.isPresent());
    } else {
      misplaced.put("--class-weight", recipe.balanced || !recipe.classWeights.isEmpty());
      misplaced.put("--multiclass", recipe.multiclass.isPresent());
      misplaced.put("--positive", recipe.positive.isPresent());
    }
    misplaced.forEach(
        (flag, given) -> {
          if (given) {
            throw new InputException(
                flag
                    + " means nothing to the learner "
                    + Text.word(learner)
                    + ". Leave it out, or choose another with --learner.");
          }
        });
  }

  Schema schema() {
    return schema;
  }

  boolean classifies() {
    return learner == Learner.SVC;
  }

  Model fitAll() {
    Model model = fit(schema.rows(), recipe.resources);
    if (recipe.kernel.isEmpty()) {
      listener.note("The kernel is " + model.kernel() + ", with a width from the data (--kernel).");
    }
    if (recipe.positive.isEmpty()) {
      model
          .positiveClass()
          .ifPresent(
              name ->
                  listener.note("The positive class is " + Text.quoted(name) + " (--positive)."));
    }
    return model;
  }

  Model fit(List<Row> rows, Resources resources) {
    Features.Fitted fitted = features.fit(rows);
    Optional<Column> weight = schema.column(Role.WEIGHT);
    double[] weights =
        rows.stream()
            .mapToDouble(row -> weight.isPresent() ? weight.get().weight(row) : 1)
            .toArray();
    return classifies()
        ? classify(rows, fitted, weights, resources)
        : regress(rows, fitted, weights, resources);
  }

  private Model classify(
      List<Row> rows, Features.Fitted fitted, double[] weights, Resources resources) {
    List<Label> labels = schema.target().labels(rows);
    Svc<Example> svc =
        Svc.with(fitted.kernel().kernel())
            .c(recipe.c)
            .tolerance(recipe.tolerance)
            .multiclass(recipe.multiclass.orElse(Multiclass.ONE_AGAINST_ONE))
            .resources(resources);
    Svc<Example> weighted =
        recipe.balanced ? svc.balanced() : svc.classWeights(classWeightsFor(labels));
    Svc<Example> named = recipe.positive.map(weighted::positive).orElse(weighted);
    KernelClassifier<Example, Label> classifier =
        (KernelClassifier<Example, Label>)
            naming(() -> named.fit(fitted.examples(), labels, weights));
    return model(
        fitted,
        classifier.expansion(),
        new ModelParts.Classes(classifier.classes(), classifier.scheme()));
  }

  /** Leaves out the weights of rare classes that are in the data but not in this fold. */
  private Map<Label, Double> classWeightsFor(List<Label> labels) {
    if (recipe.classWeights.isEmpty()) {
      return Map.of();
    }
    Set<Label> heldOut = new HashSet<>(schema.target().labels(schema.rows()));
    heldOut.removeAll(new HashSet<>(labels));
    Map<Label, Double> weights = new TreeMap<>(recipe.classWeights);
    weights.keySet().removeAll(heldOut);
    return weights;
  }

  private Model regress(
      List<Row> rows, Features.Fitted fitted, double[] weights, Resources resources) {
    double[] targets = schema.target().numbers(rows);
    Scale scale = Scale.fit(features.scaling(), targets, 0, schema.target().name());
    double[] scaled = Arrays.stream(targets).map(scale::apply).toArray();
    Svr<Example> svr =
        Svr.with(fitted.kernel().kernel())
            .c(recipe.c)
            .epsilon(recipe.epsilon.orElse(USUAL_EPSILON))
            .tolerance(recipe.tolerance)
            .resources(resources);
    KernelRegressor<Example> regressor =
        (KernelRegressor<Example>) naming(() -> svr.fit(fitted.examples(), scaled, weights));
    return model(fitted, regressor.expansion(), new ModelParts.Quantity(scale));
  }

  /** Adds the file's name to a learner's complaint, since the learner knows only examples. */
  private <M> M naming(Supplier<M> fit) {
    try {
      return fit.get();
    } catch (InseparableException e) {
      throw new InseparableException(schema.header().source() + ": " + e.getMessage());
    } catch (InputException e) {
      throw new InputException(schema.header().source() + ": " + e.getMessage(), e);
    }
  }

  private Model model(
      Features.Fitted fitted, Expansion<Example> expansion, ModelParts.Output output) {
    ModelParts.Columns columns =
        new ModelParts.Columns(
            schema.target().name(),
            schema.column(Role.ID).map(Column::name),
            schema.hasHeaderRow());
    return new Model(
        new ModelParts(
            learner,
            settings(),
            columns,
            fitted.preprocessing(),
            fitted.kernel().text(),
            expansion,
            output));
  }

  private Map<String, String> settings() {
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("C", Numbers.exact(recipe.c));
    if (!classifies()) {
      settings.put("epsilon", Numbers.exact(recipe.epsilon.orElse(USUAL_EPSILON)));
    }
    settings.put("tolerance", Numbers.exact(recipe.tolerance));
    settings.put("scale", Text.word(features.scaling()));
    StringJoiner weights = new StringJoiner(",");
    recipe.classWeights.forEach(
        (label, weight) -> weights.add(label + "=" + Numbers.exact(weight)));
    if (recipe.balanced || weights.length() > 0) {
      settings.put("class-weight", recipe.balanced ? "balanced" : weights.toString());
    }
    if (recipe.multiclass.equals(Optional.of(Multiclass.ONE_AGAINST_REST))) {
      settings.put("multiclass", "ovr");
    }
    schema.column(Role.WEIGHT).ifPresent(column -> settings.put("weight", column.name()));
    return Collections.unmodifiableMap(settings);
  }
}
