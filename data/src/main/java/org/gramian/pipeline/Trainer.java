package org.gramian.pipeline;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.table.Label;
import org.gramian.data.internal.table.Schema;
import org.gramian.internal.text.Require;
import org.gramian.internal.text.Text;
import org.gramian.kernel.GramMatrix;
import org.gramian.model.Multiclass;

/**
 * An immutable set of settings for learning from a {@link Dataset}. What is not set is chosen from
 * the data, and the {@link Listener} in its {@link Resources} hears each choice.
 */
public final class Trainer {
  private final Recipe recipe;

  private Trainer(Recipe recipe) {
    this.recipe = recipe;
  }

  public static Trainer defaults() {
    return new Trainer(new Recipe());
  }

  private Trainer with(Consumer<Recipe> change) {
    Recipe next = recipe.copy();
    change.accept(next);
    return new Trainer(next);
  }

  /** Sets the kernel, in the kernel language. The default is {@code gaussian()}. */
  public Trainer kernel(String expression) {
    return with(next -> next.kernel = Optional.of(new KernelPlan(expression)));
  }

  /** Sets the learner. The default is {@link Dataset#usualLearner}. */
  public Trainer learner(Learner learner) {
    return with(next -> next.learner = Optional.of(learner));
  }

  /** Sets the scaling. The default is standard for tables and none for LIBSVM files. */
  public Trainer scaling(Scaling scaling) {
    return with(next -> next.scaling = Optional.of(scaling));
  }

  /** Sets C, by default 1. Positive infinity asks for the hard margin. */
  public Trainer c(double c) {
    return with(next -> next.c = Require.positiveOrInfinite("C", c));
  }

  /** Sets regression's ε, by default 0.1, in the units of the scaled target. */
  public Trainer epsilon(double epsilon) {
    return with(next -> next.epsilon = OptionalDouble.of(Require.notNegative("epsilon", epsilon)));
  }

  /** Sets the gap at which a fit has converged, by default 0.001. */
  public Trainer tolerance(double tolerance) {
    return with(next -> next.tolerance = Require.positive("the tolerance", tolerance));
  }

  public Trainer multiclass(Multiclass multiclass) {
    return with(next -> next.multiclass = Optional.of(multiclass));
  }

  /** Names the one of two classes that scores above zero stand for. */
  public Trainer positive(String label) {
    return with(next -> next.positive = Optional.of(Label.of(label)));
  }

  /** Multiplies C for the classes named. The others keep the weight 1. */
  public Trainer classWeights(Map<String, Double> weights) {
    SortedMap<Label, Double> byLabel = new TreeMap<>();
    weights.forEach(
        (name, weight) -> {
          if (byLabel.put(Label.of(name), Require.positive("the weight of class " + name, weight))
              != null) {
            throw new InputException("class " + Text.quoted(name) + " has two weights. Keep one.");
          }
        });
    return with(
        next -> {
          next.classWeights = byLabel;
          next.balanced = false;
        });
  }

  /** Weights the classes so that each has the same total weight. */
  public Trainer balanced() {
    return with(
        next -> {
          next.classWeights = new TreeMap<>();
          next.balanced = true;
        });
  }

  public Trainer resources(Resources resources) {
    return with(next -> next.resources = resources);
  }

  /**
   * Fits the preprocessing, the kernel and the machine. A model is returned even if a limit stopped
   * the fit: see its report.
   *
   * @throws InputException if the data and the settings do not go together
   */
  public Model fit(Dataset data) {
    return new Fitting(recipe, data).fitAll();
  }

  /** Returns the names of the {@link Evaluation#metrics} that a model of this data will have. */
  public List<String> metrics(Dataset data) {
    return Evaluation.metricNames(recipe.learner.orElseGet(data::usualLearner) == Learner.SVC);
  }

  /**
   * Predicts every row with a model that was fitted without it, preprocessing included. The folds
   * share the time limit.
   */
  public CrossValidation crossValidate(Dataset data, Split split) {
    return CrossValidation.run(new Fitting(recipe, data), split, recipe.resources);
  }

  /**
   * Hands over the rows of the kernel matrix, in order and in double precision. The scaling and any
   * default width are fitted to the data of the columns, which stand for training rows.
   */
  public void gram(Dataset rows, Dataset columns, Consumer<double[]> consumer) {
    Listener listener = recipe.resources.listener();
    Schema schema = new Schema(columns.table(), false, listener);
    Features.Fitted fitted = new Features(recipe, schema).fit(schema.rows());
    listener.note("The kernel is " + Text.printable(fitted.kernel().text()) + " (--kernel).");
    List<Example> examples =
        rows == columns
            ? fitted.examples()
            : fitted.preprocessing().in(rows.table().header()).encode(rows.table().rows());
    GramMatrix.against(fitted.kernel().kernel(), fitted.examples())
        .resources(recipe.resources)
        .forEachRow(examples, consumer);
  }
}
