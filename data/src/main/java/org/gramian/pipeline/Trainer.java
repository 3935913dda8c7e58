package org.gramian.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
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
import org.gramian.data.Threshold;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.expect.Expectations;
import org.gramian.data.internal.expect.NewRows;
import org.gramian.data.internal.fit.Features;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.fit.LearnerChoice;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.fit.TrainingData;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.language.DefaultKernel;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.predict.Metric;
import org.gramian.data.internal.predict.Scores;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.spill.LargeFit;
import org.gramian.data.internal.table.Table;
import org.gramian.data.internal.validate.Covering;
import org.gramian.data.internal.validate.Tuner;
import org.gramian.data.internal.validate.Validation;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.learner.ProcessLearner;
import org.gramian.internal.option.ClassWeights;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.perceptron.PerceptronEngine;
import org.gramian.internal.require.Require;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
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
  private final Options options;

  private Trainer(Options options) {
    this.options = options;
  }

  /** Returns a trainer with nothing set. */
  public static Trainer defaults() {
    return new Trainer(Options.NONE);
  }

  private <V> Trainer with(Option<V> option, V value) {
    return new Trainer(options.with(option, value));
  }

  /**
   * Sets an option by the name of its flag and from its text, as in {@code set("C", "10")}. One
   * that takes no value has the empty text.
   */
  public Trainer set(String name, String value) {
    return new Trainer(options.withText(Recipe.named(name), value));
  }

  /**
   * Sets the kernel, in the kernel language. The default is {@code gaussian()} for numbers and
   * categories, plus a kernel for each column of another type. A Gaussian process takes {@code
   * rational_quadratic(metric())} in its place.
   */
  public Trainer kernel(String expression) {
    return set(Recipe.KERNEL.name(), expression);
  }

  /** Sets the learner. The default is {@link Dataset#usualLearner}. */
  public Trainer learner(Learner learner) {
    return set(Learners.LEARNER.name(), Text.word(learner));
  }

  /**
   * Takes the targets for quantities even if they look like classes, and leaves the learner open.
   */
  public Trainer regression() {
    return with(Recipe.QUANTITIES, true);
  }

  /**
   * Sets the scaling. The default is none for LIBSVM files and kernel matrices. For tables it is
   * range under chi2 and intersection, and otherwise standard.
   */
  public Trainer scale(Scaling scaling) {
    return with(Recipe.SCALE, scaling);
  }

  /**
   * Sets C, by default 1 over the rows' mean weight. Positive infinity asks for the hard margin.
   */
  public Trainer c(double c) {
    return with(Option.C, c);
  }

  /** Sets regression's ε, by default 0.1, in the units of the scaled target. */
  public Trainer epsilon(double epsilon) {
    return with(Option.EPSILON, epsilon);
  }

  /** Sets ν for the learners that have one: by default 0.5, and 0.05 for one-class. */
  public Trainer nu(double nu) {
    return with(Option.NU, nu);
  }

  /** Gives a classifier probabilities, as {@link org.gramian.learn.Svc#probability} does. */
  public Trainer probability(long seed) {
    return with(Option.PROBABILITY, true).with(Option.SEED, seed);
  }

  /**
   * Sets the variance of a Gaussian process's noise, in the units of the scaled target. By default
   * it is learned.
   */
  public Trainer noise(double variance) {
    return with(ProcessLearner.NOISE, variance);
  }

  /**
   * Gives each prediction an interval or a set of classes that holds about this share of the
   * targets, such as 0.9, and a novelty. It takes five more fits.
   */
  public Trainer coverage(double share) {
    return with(Recipe.COVERAGE, share);
  }

  /** Seeds the inner folds of {@link #coverage} and {@link #probability}. The default is 0. */
  public Trainer seed(long seed) {
    return with(Option.SEED, seed);
  }

  /** Approximates the kernel, as {@link org.gramian.learn.Svc#approximate} does. */
  public Trainer approximate(int rank) {
    return with(Option.APPROXIMATE, rank);
  }

  /** Sets the gap at which a fit has converged, by default 0.001. */
  public Trainer tolerance(double tolerance) {
    return with(Option.TOLERANCE, tolerance);
  }

  /** Sets the perceptron's η, by default 1. */
  public Trainer rate(double rate) {
    return with(PerceptronEngine.RATE, rate);
  }

  /** Sets the perceptron's most passes over the rows, by default 100. */
  public Trainer epochs(int epochs) {
    return with(PerceptronEngine.EPOCHS, epochs);
  }

  /** Makes the perceptron's model the mean over all its steps. */
  public Trainer average() {
    return with(PerceptronEngine.AVERAGE, true);
  }

  /** Sets how more than two classes are told apart, by default one against one. */
  public Trainer multiclass(Multiclass multiclass) {
    return with(Option.MULTICLASS, multiclass);
  }

  /** Gives a model of two classes a cut between them, which it keeps. */
  public Trainer threshold(Threshold threshold) {
    return with(Recipe.THRESHOLD, threshold);
  }

  /** Names the one of two classes that scores above zero stand for. */
  public Trainer positive(String label) {
    return with(Option.POSITIVE, label);
  }

  /** Multiplies C for the classes named. The others keep the weight 1. */
  public Trainer classWeight(Map<String, Double> weights) {

    return with(Option.CLASS_WEIGHT, ClassWeights.of(weights));
  }

  /** Weights the classes so that each has the same total weight. */
  public Trainer balanced() {
    return with(Option.CLASS_WEIGHT, ClassWeights.BALANCED);
  }

  /**
   * Starts from an earlier model's coefficients for the rows that it shares with the new data. That
   * saves time after C changed or rows were added. It sets nothing else, and the optimum is the
   * same.
   */
  public Trainer warmStart(Model earlier) {
    return with(Recipe.EARLIER, earlier.parts());
  }

  /** Sets the threads, the memory, the time limit and the listener. */
  public Trainer resources(Resources resources) {
    return with(Option.RESOURCES, resources);
  }

  /**
   * Fits the preprocessing, the kernel and the machine. A model is returned even if a limit stopped
   * the fit: see its report.
   *
   * @throws InputException if the data and the settings do not go together
   * @throws org.gramian.TimeLimitException if the time runs out before the solver starts
   */
  public Model fit(Dataset data) {
    return new Model(
        Deadline.within(
            options.resources(),
            () -> Covering.fit(new Fitting(options, data.contents()), Fitting::fitAloud)));
  }

  /**
   * Reads a source and fits to it. An approximate fit does not hold a source of over 100,000 rows,
   * which wait in the {@linkplain Resources#spillFolder spill folder}.
   */
  public Model fit(DataSource source) throws IOException {
    return new Model(
        new LargeFit(options, source.settings())
            .fit(table -> fit(new Dataset(new TrainingData(table, source.settings()))).parts()));
  }

  /** Returns the names of the {@link Evaluation#metrics} that a model of this data will have. */
  public List<String> metrics(Dataset data) {
    boolean classifies =
        options
            .given(Learners.LEARNER)
            .orElseGet(() -> LearnerChoice.of(data.contents().screened(options, true), options))
            .classifies();
    return Stream.concat(
            Metric.of(classifies, options.get(Option.PROBABILITY)).stream(),
            options.has(Recipe.COVERAGE) ? Metric.ofCoverage(classifies).stream() : Stream.empty())
        .map(Metric::key)
        .toList();
  }

  /**
   * Predicts every row with a model that was fitted without it, preprocessing included. The folds
   * share the time limit.
   */
  public CrossValidation crossValidate(Dataset data, Split split) {
    Recipe.refuseWarmStart(options, "cv", "holds out rows that the model has seen");
    return Deadline.within(
        options.resources(),
        () -> {
          Validation validation = new Validation(new Fitting(options, data.contents()), split.rule);
          return new CrossValidation(
              validation,
              validation.of(
                  validation.fitting(),
                  options.resources(),
                  fold -> Covering.fit(fold, Fitting::fit)),
              List.of(),
              options.resources().listener());
        });
  }

  /**
   * Does the same with a search inside each fold, so that the choice of settings cannot flatter the
   * scores.
   */
  public CrossValidation crossValidate(Dataset data, Split split, Search search) {
    return Deadline.within(
        options.resources(),
        () -> {
          Validation validation =
              new Validation(Tuner.start(options, data.contents(), search.plan), split.rule);
          List<Optional<Trial>> chosen = new ArrayList<>();
          List<Validation.Held> held =
              validation.of(
                  validation.fitting(),
                  options.resources(),
                  fold -> {
                    Optional<Tuner.Result> result = Tuner.withinFold(fold, search.plan);
                    chosen.add(result.flatMap(found -> found.trials().best()).map(Trial::new));
                    return result
                        .map(Tuner.Result::model)
                        .orElseGet(() -> Covering.fit(fold, Fitting::fit));
                  });
          return new CrossValidation(validation, held, chosen, options.resources().listener());
        });
  }

  /**
   * Cross-validates candidates, and fits the best to all the rows. The search takes at most four
   * fifths of any time limit.
   */
  public Tuning tune(Dataset data, Search search) {
    return new Tuning(
        Deadline.within(
            options.resources(), () -> Tuner.tune(options, data.contents(), search.plan)));
  }

  /**
   * Scores each row of a ridge or a ridge classifier by the fit to all the other rows, in closed
   * form. Rows that would share a fold are left out together. The scaling and any width come from
   * all the rows. It has no auc or average precision, since a row's absence shifts its own score.
   */
  public Evaluation leaveOneOut(Dataset data) {
    return Deadline.within(
        options.resources(),
        () -> {
          Fitting fitting = new Fitting(options, data.contents());
          if (options.has(Recipe.COVERAGE)) {
            throw new InputException(
                Message.of(
                    "leaving rows out in closed form takes no ",
                    Remedies.COVERAGE,
                    ". Take folds."));
          }
          if (fitting.kinship().times().isPresent()) {
            throw new InputException(
                "leaving rows out would learn from later rows. Take folds, which go forward in time.");
          }
          Scores scores = Scores.of(fitting.truth(), fitting.leftOut());
          return new Evaluation(scores.replacing(Metric::ranks, metric -> OptionalDouble.empty()));
        });
  }

  /**
   * Returns the rows that {@link #gram} and {@link #features} describe: all but any skipped ones.
   */
  public Dataset usable(Dataset data) {
    return data.with(data.contents().usable(options, false));
  }

  /**
   * Hands over the rows of the kernel matrix, in order and in double precision. The scaling and any
   * default width are fitted to the data of the columns, which stand for training rows.
   */
  public void gram(Dataset rows, Dataset columns, Consumer<double[]> consumer) {
    Features.Encoded fitted = withoutTarget(columns, DefaultKernel::of);
    Kernel<Example> kernel = fitted.fixedKernel();
    announce(kernel);
    GramMatrix<Example> matrix =
        GramMatrix.against(kernel, fitted.examples()).resources(options.resources());
    if (rows.equals(columns)) {
      matrix.forEachRow(consumer);
      return;
    }
    matrix.forEachRow(encoded(usable(rows).table(), fitted), consumer);
  }

  private void announce(Kernel<Example> kernel) {
    options
        .resources()
        .listener()
        .note(Message.of("The kernel is " + Text.abridged(kernel) + " (", Remedies.KERNEL, ")."));
  }

  private List<Example> encoded(Table table, Features.Encoded fitted) {
    Remarks remarks = table.remarks();
    List<Example> examples =
        fitted
            .preprocessing()
            .in(table.header())
            .encode(table.rows(), options.resources().threads(), remarks);
    examples.forEach(example -> fitted.kernel().inputCheck().check(example, remarks));
    remarks.report(options.resources().listener());
    return examples;
  }

  /**
   * Returns the coordinates of each record along the leading axes of a kernel PCA, or none for one
   * that is empty or skipped. The axes, the scaling and any default width are fitted to the
   * training rows, which may be the same.
   */
  public List<double[]> embed(Dataset rows, Dataset training, int components) {
    Features.Encoded fitted = withoutTarget(training, DefaultKernel::of);
    Kernel<Example> kernel = fitted.fixedKernel();
    KernelPca<Example> analysis =
        KernelPca.with(kernel).components(components).resources(options.resources());
    announce(kernel);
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
    options
        .resources()
        .listener()
        .note(
            "The eigenvalues are "
                + embedding.eigenvalues().stream()
                    .map(value -> Numbers.rounded(value, 6))
                    .collect(Collectors.joining(", "))
                + ".");
    List<double[]> ofRows = embedding.embedAll(examples, options.resources());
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
    Features.Encoded fitted = withoutTarget(data, DefaultKernel::listable);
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
    Features.Encoded fitted = withoutTarget(data, DefaultKernel::of);
    return Validity.of(
        fitted.fixedKernel(), fitted.examples(), mostRows, seed, options.resources());
  }

  private Features.Encoded withoutTarget(Dataset data, Function<Schema, KernelPlan> usualKernel) {
    Schema schema = data.contents().screened(options, false);
    schema.remarks().report(options.resources().listener());
    Features features = new Features(options, schema, usualKernel);
    features.explain(false);
    return features.fit(schema.rows(), options.resources().listener());
  }
}
