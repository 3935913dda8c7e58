package org.gramian.learn;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.gramian.InputException;
import org.gramian.InseparableException;
import org.gramian.Resources;
import org.gramian.internal.machine.Calibration;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.KernelClassifier;
import org.gramian.internal.machine.PlattCurve;
import org.gramian.internal.require.Require;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Run;
import org.gramian.internal.train.Calibrator;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Tasks;
import org.gramian.internal.train.WarmStart;
import org.gramian.internal.train.WeightedRows;
import org.gramian.kernel.Kernel;
import org.gramian.model.Classifier;
import org.gramian.model.Multiclass;

/**
 * Support vector classification, for two classes or many.
 *
 * <pre>{@code
 * Classifier<Vector, String> model = Svc.with(Kernels.gaussian(0.5)).c(10).fit(examples, labels);
 * }</pre>
 *
 * <p>Each machine minimises ½ Σ αᵢαⱼyᵢyⱼk(xᵢ,xⱼ) - Σ αᵢ with Σ αᵢyᵢ = 0, and with each αᵢ between 0
 * and C times its row's weight and its class's weight. The ν form minimises the first term alone,
 * with C = 1 and Σ αᵢ fixed at ν times the sum of the weights; its machines are then scaled to a
 * margin of 1.
 */
public final class Svc<T> {
  /** About the share of a calibrated fit's time that its own machines take. */
  private static final double BEFORE_CALIBRATION = 0.3;

  private final Training<T> training;
  private final Settings settings;
  private final Classes.Settings classSettings;

  private final Optional<KernelClassifier<T, ?>> start;
  private final OptionalLong calibrationSeed;

  private Svc(
      Training<T> training,
      Settings settings,
      Classes.Settings classSettings,
      Optional<KernelClassifier<T, ?>> start,
      OptionalLong calibrationSeed) {
    this.training = training;
    this.settings = settings;
    this.classSettings = classSettings;
    this.start = start;
    this.calibrationSeed = calibrationSeed;
  }

  private Svc(Training<T> training) {
    this(
        training,
        Settings.defaults(),
        Classes.Settings.DEFAULTS,
        Optional.empty(),
        OptionalLong.empty());
  }

  private Svc<T> changed(Settings others) {
    return new Svc<>(training, others, classSettings, start, calibrationSeed);
  }

  private Svc<T> changed(Classes.Settings others) {
    return new Svc<>(training, settings, others, start, calibrationSeed);
  }

  /** Starts from C = 1, a tolerance of 0.001, equal weights and one against one. */
  public static <T> Svc<T> with(Kernel<T> kernel) {
    return new Svc<>(Training.with(kernel));
  }

  /** Starts likewise, and learns the weights of the kernels too. All classes share them. */
  public static <T> Svc<T> with(Mkl<T> kernels) {
    return new Svc<>(Training.with(kernels));
  }

  /** Sets the cost of a margin violation. Positive infinity asks for the hard margin. */
  public Svc<T> c(double c) {
    return changed(settings.withC(Require.positiveOrInfinite("C", c)).withoutNu());
  }

  /**
   * Sets ν in place of C: the largest share of rows that may violate the margin, and the least
   * share of support vectors. It can be at most twice the smaller class's share of any pair.
   */
  public Svc<T> nu(double nu) {
    return changed(settings.withC(1).withNu(nu));
  }

  /**
   * Gives the model probabilities, by Platt scaling on five inner folds and pairwise coupling. Its
   * label is then the likeliest class.
   *
   * @param seed shuffles the folds
   */
  public Svc<T> probability(long seed) {
    return new Svc<>(training, settings, classSettings, start, OptionalLong.of(seed));
  }

  /**
   * Keeps the model to the span of this many of the examples, so that the time of a fit grows only
   * in step with their number, and the model's size not at all. The gap is then the duality gap as
   * a share of the objective.
   */
  public Svc<T> approximate(int rank) {
    return changed(settings.withRank(rank));
  }

  /** Sets the gap at which a fit has converged. */
  public Svc<T> tolerance(double tolerance) {
    return changed(settings.withTolerance(tolerance));
  }

  /** Sets the threads, the memory, the time limit and the listener. */
  public Svc<T> resources(Resources resources) {
    return changed(settings.withResources(resources));
  }

  /** Sets how more than two classes are told apart, by default one against one. */
  public Svc<T> multiclass(Multiclass multiclass) {
    return changed(classSettings.withMulticlass(multiclass));
  }

  /** Multiplies C for the classes named. The others keep the weight 1. */
  public Svc<T> classWeight(Map<?, Double> weights) {
    return changed(classSettings.withWeights(weights, false));
  }

  /** Weights the classes so that each has the same total weight, and their sum stays the same. */
  public Svc<T> balanced() {
    return changed(classSettings.withWeights(Map.of(), true));
  }

  /**
   * Names the one of two classes that scores above zero stand for. By default it is the one that
   * prints as 1, true or yes; else the rarer one; else the later one.
   */
  public Svc<T> positive(Object label) {
    return changed(classSettings.withPositive(label));
  }

  /**
   * Starts from the coefficients that an earlier model has for equal examples. The optimum is the
   * same.
   */
  public Svc<T> warmStart(Classifier<T, ?> earlier) {
    if (!(earlier instanceof KernelClassifier<T, ?> own)) {
      throw new InputException("only a model that Gramian fitted can be a start.");
    }
    return new Svc<>(training, settings, classSettings, Optional.of(own), calibrationSeed);
  }

  /**
   * Fits a classifier. It is returned even if a limit stopped the fit: see its report.
   *
   * @throws InseparableException if C is infinite and the kernel does not separate the classes
   * @throws InputException if there are too few or too many classes, or a setting names an unknown
   *     one
   */
  public <L extends Comparable<? super L>> Classifier<T, L> fit(
      List<? extends T> examples, List<L> labels) {
    return fit(examples, labels, WeightedRows.equalWeights(examples.size()));
  }

  /** Fits with a weight for each row. A weight of zero is the same as leaving the row out. */
  public <L extends Comparable<? super L>> Classifier<T, L> fit(
      List<? extends T> examples, List<L> labels, double[] weights) {
    Require.oneEach(examples.size(), labels.size(), "labels");
    WeightedRows rows = WeightedRows.of(examples.size(), weights);
    Classes<L> classes = new Classes<>(rows.select(labels), rows.weights(), classSettings);
    List<T> kept = rows.select(examples);
    settings.cost().checkFeasible(classes);
    if (settings.cost().c() == Double.POSITIVE_INFINITY) {
      refuseContradictions(kept, classes);
    }
    Tasks cold = Tasks.classification(classes, settings.cost());
    Tasks tasks = start.map(earlier -> WarmStart.of(cold, kept, classes, earlier)).orElse(cold);
    return Deadline.within(settings.resources(), () -> solve(kept, tasks, classes));
  }

  private <L extends Comparable<? super L>> Classifier<T, L> solve(
      List<T> examples, Tasks tasks, Classes<L> classes) {
    Settings whole = settings.withResources(Deadline.rest(settings.resources()));
    Training.Result<T> result =
        training.solve(
            examples,
            tasks,
            calibrationSeed.isPresent() ? whole.stage(0, BEFORE_CALIBRATION) : whole);
    warnOfVanishingMargin(result.solved());
    if (calibrationSeed.isEmpty()) {
      return new KernelClassifier<>(result.expansion(), classes.labels(), classes.scheme());
    }
    Optional<List<PlattCurve>> sigmoids =
        Deadline.attempt(
            () -> calibrate(result, examples, classes, whole.stage(BEFORE_CALIBRATION, 1)));
    return new KernelClassifier<>(
        sigmoids.isPresent() ? result.expansion() : result.expansion().outOfTime(),
        classes.labels(),
        classes
            .scheme()
            .calibrated(
                sigmoids.orElseGet(() -> unfitted(result.solved().size())),
                Calibration.FULL_PRECISION));
  }

  private void warnOfVanishingMargin(List<Solved> solved) {
    if (settings.cost().nu().isPresent()
        && solved.stream().anyMatch(one -> one.impliedSetting() * settings.tolerance() > 0.5)) {
      settings
          .resources()
          .listener()
          .note(
              "Warning: the classes overlap by more than nu allows, so the margin is lost within the tolerance and the model may be poor. Raise nu.");
    }
  }

  private List<PlattCurve> calibrate(
      Training.Result<T> result, List<T> examples, Classes<?> classes, Settings stage) {
    try (Run run = new Run(stage.resources())) {
      Kernel<T> kernel = result.expansion().kernel();
      Calibrator calibrator =
          new Calibrator(classes, settings.cost(), result.solved(), calibrationSeed.orElseThrow());
      return settings.rank().isPresent()
          ? calibrator.fit(settings.approximation(kernel, examples, run), run)
          : calibrator.fit(kernel, examples, settings.tolerance(), run);
    }
  }

  /** The machines are worth keeping without fitted sigmoids, so their values serve as log-odds. */
  private List<PlattCurve> unfitted(int machines) {
    settings
        .resources()
        .listener()
        .note(
            "Warning: the time ran out before the probabilities were fitted, so they only rank the rows.");
    return Collections.nCopies(machines, new PlattCurve(1, 0));
  }

  /** Under a flexible kernel the solver would take very long to find this out. */
  private static void refuseContradictions(List<?> examples, Classes<?> classes) {
    Map<Object, Integer> classOf = new HashMap<>();
    for (int row = 0; row < examples.size(); row++) {
      Integer earlier = classOf.putIfAbsent(examples.get(row), classes.of(row));
      if (earlier != null && earlier != classes.of(row)) {
        throw new InseparableException(
            "no kernel can separate "
                + classes.describe(new ClassScheme.Contest(earlier, classes.of(row)))
                + ", since equal examples are in both, so there is no hard margin. Use a finite C.");
      }
    }
  }
}
