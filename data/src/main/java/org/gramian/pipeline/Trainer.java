package org.gramian.pipeline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.expect.Expectations;
import org.gramian.data.internal.expect.NewRows;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.io.Remedies;
import org.gramian.data.internal.language.DefaultKernel;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.require.Require;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.text.Numbers;
import org.gramian.kernel.FeatureMap;
import org.gramian.kernel.GramMatrix;
import org.gramian.kernel.Kernel;
import org.gramian.learn.KernelPca;
import org.gramian.model.Embedding;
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

  /** Returns a trainer with nothing set. */
  public static Trainer defaults() {
    return new Trainer(new Recipe());
  }

  private Trainer with(Consumer<Recipe> change) {
    Recipe next = recipe.copy();
    change.accept(next);
    return new Trainer(next);
  }

  /**
   * Sets the kernel, in the kernel language. The default is {@code gaussian()} for numbers and
   * categories, plus a kernel for each column of another type.
   */
  public Trainer kernel(String expression) {
    return with(next -> next.kernel = Optional.of(new KernelPlan(expression)));
  }

  /** Sets the learner. The default is {@link Dataset#usualLearner}. */
  public Trainer learner(Learner learner) {
    return with(next -> next.learner = Optional.of(learner));
  }

  /**
   * Sets the scaling. The default is none for LIBSVM files and kernel matrices. For tables it is
   * range under chi2 and intersection, and otherwise standard.
   */
  public Trainer scale(Scaling scaling) {
    return with(next -> next.scaling = Optional.of(scaling));
  }

  /** Sets C, by default 1. Positive infinity asks for the hard margin. */
  public Trainer c(double c) {
    return with(next -> next.c = OptionalDouble.of(Require.positiveOrInfinite("C", c)));
  }

  /** Sets regression's ε, by default 0.1, in the units of the scaled target. */
  public Trainer epsilon(double epsilon) {
    return with(next -> next.epsilon = OptionalDouble.of(Require.notNegative("epsilon", epsilon)));
  }

  /** Sets ν, by default 0.5, for the learners that have one. */
  public Trainer nu(double nu) {
    return with(next -> next.nu = OptionalDouble.of(Require.share("nu", nu)));
  }

  /** Gives a classifier probabilities, as {@link org.gramian.learn.Svc#probability} does. */
  public Trainer probability(long seed) {
    return with(next -> next.calibrationSeed = OptionalLong.of(seed));
  }

  /** Approximates the kernel, as {@link org.gramian.learn.Svc#approximate} does. */
  public Trainer approximate(int rank) {
    Require.positive("the rank", rank);
    return with(next -> next.rank = OptionalInt.of(rank));
  }

  /** Sets the gap at which a fit has converged, by default 0.001. */
  public Trainer tolerance(double tolerance) {
    return with(
        next -> next.tolerance = OptionalDouble.of(Require.positive("the tolerance", tolerance)));
  }

  /** Sets the perceptron's η, by default 1. */
  public Trainer rate(double rate) {
    return with(next -> next.rate = OptionalDouble.of(Require.positive("the rate", rate)));
  }

  /** Sets the perceptron's most passes over the rows, by default 100. */
  public Trainer epochs(int epochs) {
    Require.positive("the number of epochs", epochs);
    return with(next -> next.epochs = OptionalInt.of(epochs));
  }

  /** Makes the perceptron's model the mean over all its steps. */
  public Trainer average() {
    return with(next -> next.averaged = true);
  }

  /** Sets how more than two classes are told apart, by default one against one. */
  public Trainer multiclass(Multiclass multiclass) {
    return with(next -> next.multiclass = Optional.of(multiclass));
  }

  /** Names the one of two classes that scores above zero stand for. */
  public Trainer positive(String label) {
    return with(next -> next.positive = Optional.of(label));
  }

  /** Multiplies C for the classes named. The others keep the weight 1. */
  public Trainer classWeight(Map<String, Double> weights) {
    SortedMap<Label, Double> byLabel = new TreeMap<>();
    weights.forEach(
        (name, weight) ->
            byLabel.put(Label.of(name), Require.positive("the weight of class " + name, weight)));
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

  /**
   * Starts from an earlier model's coefficients for the rows that it shares with the new data. That
   * saves time after C changed or rows were added. It sets nothing else, and the optimum is the
   * same.
   */
  public Trainer warmStart(Model earlier) {
    return with(next -> next.earlier = Optional.of(earlier.parts()));
  }

  /** Sets the threads, the memory, the time limit and the listener. */
  public Trainer resources(Resources resources) {
    return with(next -> next.resources = resources);
  }

  /**
   * Fits the preprocessing, the kernel and the machine. A model is returned even if a limit stopped
   * the fit: see its report.
   *
   * @throws InputException if the data and the settings do not go together
   * @throws org.gramian.TimeLimitException if the time runs out before the solver starts
   */
  public Model fit(Dataset data) {
    return Deadline.within(recipe.resources, () -> new Fitting(recipe, data).fitAll());
  }

  /** Returns the names of the {@link Evaluation#metrics} that a model of this data will have. */
  public List<String> metrics(Dataset data) {
    return Evaluation.metricNames(
        recipe
            .learner
            .orElseGet(() -> LearnerChoice.of(Screening.schema(data, recipe, true), recipe))
            .classifies(),
        recipe.calibrationSeed.isPresent());
  }

  /**
   * Predicts every row with a model that was fitted without it, preprocessing included. The folds
   * share the time limit.
   */
  public CrossValidation crossValidate(Dataset data, Split split) {
    recipe.refuseWarmStart("cv");
    return Deadline.within(
        recipe.resources,
        () -> CrossValidation.run(new Fitting(recipe, data), split, recipe.resources));
  }

  /**
   * Cross-validates candidates, and fits the best to all the rows. The search takes at most four
   * fifths of any time limit.
   */
  public Tuning tune(Dataset data, Search search) {
    return Deadline.within(recipe.resources, () -> new Tuner(recipe, data, search).run());
  }

  /**
   * Returns the rows that {@link #gram} and {@link #features} describe: all but any skipped ones.
   */
  public Dataset usable(Dataset data) {
    return Screening.usable(data, recipe, false);
  }

  /**
   * Hands over the rows of the kernel matrix, in order and in double precision. The scaling and any
   * default width are fitted to the data of the columns, which stand for training rows.
   */
  public void gram(Dataset rows, Dataset columns, Consumer<double[]> consumer) {
    Features.Fitted fitted = withoutTarget(columns, DefaultKernel::of);
    Kernel<Example> kernel = fitted.fixedKernel();
    recipe
        .resources
        .listener()
        .note(Message.of("The kernel is " + kernel + " (", Remedies.KERNEL, ")."));
    GramMatrix<Example> matrix =
        GramMatrix.against(kernel, fitted.examples()).resources(recipe.resources);
    if (rows.equals(columns)) {
      matrix.forEachRow(consumer);
      return;
    }
    matrix.forEachRow(encoded(usable(rows).table(), fitted), consumer);
  }

  private List<Example> encoded(Table table, Features.Fitted fitted) {
    Remarks remarks = table.remarks();
    List<Example> examples =
        fitted
            .preprocessing()
            .in(table.header())
            .encode(table.rows(), recipe.resources.threads(), remarks);
    examples.forEach(example -> fitted.kernel().inputCheck().check(example, remarks));
    remarks.report(recipe.resources.listener());
    return examples;
  }

  /**
   * Returns the coordinates of each record along the leading axes of a kernel PCA, or none for one
   * that is empty or skipped. The axes, the scaling and any default width are fitted to the
   * training rows, which may be the same.
   */
  public List<double[]> embed(Dataset rows, Dataset training, int components) {
    Features.Fitted fitted = withoutTarget(training, DefaultKernel::of);
    Kernel<Example> kernel = fitted.fixedKernel();
    KernelPca<Example> analysis =
        KernelPca.with(kernel).components(components).resources(recipe.resources);
    recipe
        .resources
        .listener()
        .note(Message.of("The kernel is " + kernel + " (", Remedies.KERNEL, ")."));
    Table table = usable(rows).table();
    List<Example> examples =
        rows.equals(training) && table.rows().size() == fitted.examples().size()
            ? fitted.examples()
            : encoded(table, fitted);
    if (!rows.equals(training)) {
      NewRows check =
          new NewRows(
              Expectations.of(fitted.preprocessing(), fitted.examples(), training.table().rows()),
              fitted.preprocessing(),
              table.header());
      table.rows().forEach(check::add);
      check.finish();
    }
    Embedding<Example> embedding = analysis.fit(fitted.examples());
    recipe
        .resources
        .listener()
        .note(
            "The eigenvalues are "
                + embedding.eigenvalues().stream()
                    .map(value -> Numbers.rounded(value, 6))
                    .collect(Collectors.joining(", "))
                + ".");
    List<double[]> ofRows = embedding.embedAll(examples, recipe.resources);
    List<double[]> ofRecords = new ArrayList<>(Collections.nCopies(table.records(), new double[0]));
    for (int row = 0; row < ofRows.size(); row++) {
      ofRecords.set(table.rows().get(row).position(), ofRows.get(row));
    }
    return Collections.unmodifiableList(ofRecords);
  }

  /**
   * Returns the kernel's explicit features for each row in turn, without the zeros. The default
   * kernel here is linear, words, spectrum, subtree or wl, by the type of each column.
   *
   * @throws InputException if the feature map is infinite, unknown or too large
   */
  public Stream<Map<String, Double>> features(Dataset data) {
    Features.Fitted fitted = withoutTarget(data, DefaultKernel::listable);
    FeatureMap<Example> map = fitted.fixedKernel().featureMap(fitted.examples());
    return fitted.examples().stream()
        .map(
            example -> {
              Map<String, Double> features = new LinkedHashMap<>(map.features(example));
              features.values().removeIf(value -> value == 0);
              features.forEach((name, value) -> Require.finite("feature " + name, value));
              return features;
            });
  }

  /**
   * Tests the kernel on the data, or on a seeded sample if it has more rows than {@code mostRows}.
   */
  public Validity check(Dataset data, int mostRows, long seed) {
    Features.Fitted fitted = withoutTarget(data, DefaultKernel::of);
    return Validity.of(fitted.fixedKernel(), fitted.examples(), mostRows, seed, recipe.resources);
  }

  private Features.Fitted withoutTarget(Dataset data, Function<Schema, KernelPlan> usualKernel) {
    Schema schema = Screening.schema(data, recipe, false);
    schema.remarks().report(recipe.resources.listener());
    Features features = new Features(recipe, schema, usualKernel);
    features.explain(recipe, false);
    return features.fit(schema.rows(), recipe.resources.listener());
  }
}
