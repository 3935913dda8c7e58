package org.gramian.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.model.Multiclass;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Trainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of the commands that fit models. */
final class LearningOptions {
  @Mixin KernelOptions kernel = new KernelOptions();

  @Option(
      names = "--learner",
      paramLabel = "NAME",
      description =
          "svc, svr, nu-svc, nu-svr, one-class, ridge or perceptron (default: svc for classes, svr for fractions and counts).")
  @Nullable String learner;

  @Option(
      names = "-C",
      paramLabel = "COST",
      description = "The cost of errors (default: 1); inf is the hard margin.")
  @Nullable String c;

  @Option(
      names = "--epsilon",
      paramLabel = "E",
      description = "The error that svr ignores, in units of the scaled target (default: 0.1).")
  @Nullable String epsilon;

  @Option(
      names = "--nu",
      paramLabel = "SHARE",
      description =
          "For nu-svc, nu-svr and one-class: the most rows that may be errors, and the fewest that are support vectors (default: 0.5).")
  @Nullable String nu;

  @Option(
      names = "--probability",
      description = "Also fit the classes' probabilities, on five inner folds.")
  boolean probability;

  @Option(
      names = "--tolerance",
      paramLabel = "GAP",
      description = "The gap at which a fit has converged (default: 0.001).")
  @Nullable String tolerance;

  @Option(
      names = "--approximate",
      paramLabel = "RANK",
      description =
          "Approximate the kernel with this many rows, such as 1000, for data too large to fit exactly.")
  @Nullable Integer rank;

  @Option(names = "--rate", paramLabel = "ETA", description = "The perceptron's step (default: 1).")
  @Nullable String rate;

  @Option(
      names = "--epochs",
      paramLabel = "N",
      description = "The perceptron's most passes over the rows (default: 100).")
  @Nullable Integer epochs;

  @Option(
      names = "--average",
      description = "Make the perceptron's model the mean over all its steps.")
  boolean average;

  @Option(
      names = "--class-weight",
      paramLabel = "WEIGHTS",
      description = "balanced, or factors on C such as a=2,b=1.")
  @Nullable String classWeights;

  @Option(
      names = "--weight",
      paramLabel = "COLUMN",
      description = "The column with each row's factor on C.")
  @Nullable String weight;

  @Option(
      names = "--positive",
      paramLabel = "CLASS",
      description = "The class that scores above zero stand for.")
  @Nullable String positive;

  @Option(
      names = "--multiclass",
      paramLabel = "HOW",
      description = "ovo, one against one (the default), or ovr, one against the rest.")
  @Nullable String multiclass;

  @Mixin ThreadOptions threads = new ThreadOptions();

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      description =
          "The most to spend on cached kernel values, such as 2g (default: half the free heap).")
  @Nullable String memory;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      description = "Stop fitting after this time, such as 10m, with exit status 3.")
  @Nullable String timeLimit;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Seeds the folds of cv, tune and --probability (default: 0).")
  long seed;

  DataSource weighted(DataSource source) {
    return weight == null ? source : source.weight(weight);
  }

  Trainer trainer(Listener listener) {
    Trainer trainer = kernel.trainer().resources(resources(listener));
    if (learner != null) {
      trainer = trainer.learner(Values.choice("--learner", learner, List.of(Learner.values())));
    }
    if (c != null) {
      trainer = trainer.c(Values.number("-C", c));
    }
    if (epsilon != null) {
      trainer = trainer.epsilon(Values.number("--epsilon", epsilon));
    }
    if (nu != null) {
      trainer = trainer.nu(Values.number("--nu", nu));
    }
    if (probability) {
      trainer = trainer.probability(seed);
    }
    if (tolerance != null) {
      trainer = trainer.tolerance(Values.number("--tolerance", tolerance));
    }
    if (rank != null) {
      trainer = trainer.approximate(rank);
    }
    if (rate != null) {
      trainer = trainer.rate(Values.number("--rate", rate));
    }
    if (epochs != null) {
      trainer = trainer.epochs(epochs);
    }
    if (average) {
      trainer = trainer.average();
    }
    if (positive != null) {
      trainer = trainer.positive(positive);
    }
    if (multiclass != null) {
      boolean pairs = Values.word("--multiclass", multiclass, List.of("ovo", "ovr")).equals("ovo");
      trainer =
          trainer.multiclass(pairs ? Multiclass.ONE_AGAINST_ONE : Multiclass.ONE_AGAINST_REST);
    }
    return classWeights == null ? trainer : withClassWeights(trainer, classWeights);
  }

  private static Trainer withClassWeights(Trainer trainer, String text) {
    if (text.equals("balanced")) {
      return trainer.balanced();
    }
    Map<String, Double> weights = new LinkedHashMap<>();
    Values.pairs("--class-weight", List.of(text.split(",", -1)), "balanced or CLASS=WEIGHT,...")
        .forEach((name, weight) -> weights.put(name, Values.number("--class-weight", weight)));
    return trainer.classWeight(weights);
  }

  private Resources resources(Listener listener) {
    Resources resources = threads.resources(listener);
    if (memory != null) {
      resources = resources.memory(Values.bytes("--memory", memory));
    }
    return timeLimit == null
        ? resources
        : resources.timeLimit(Values.duration("--time-limit", timeLimit));
  }
}
