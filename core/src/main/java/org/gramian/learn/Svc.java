package org.gramian.learn;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.InseparableException;
import org.gramian.Resources;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.KernelClassifier;
import org.gramian.internal.text.Require;
import org.gramian.internal.train.Classes;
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
 * and C times its row's weight and its class's weight.
 */
public final class Svc<T> {
  private final Training<T> training;
  private final Settings settings;
  private final Classes.Settings classSettings;

  private final Optional<KernelClassifier<T, ?>> start;

  private Svc(
      Training<T> training,
      Settings settings,
      Classes.Settings classSettings,
      Optional<KernelClassifier<T, ?>> start) {
    this.start = start;
    this.training = training;
    this.settings = settings;
    this.classSettings = classSettings;
  }

  /** Starts from C = 1, a tolerance of 0.001, equal weights and one against one. */
  public static <T> Svc<T> with(Kernel<T> kernel) {
    return new Svc<>(
        Training.with(kernel), Settings.defaults(), Classes.Settings.DEFAULTS, Optional.empty());
  }

  /** Starts likewise, and learns the weights of the kernels too. All classes share them. */
  public static <T> Svc<T> with(Mkl<T> kernels) {
    return new Svc<>(
        Training.with(kernels), Settings.defaults(), Classes.Settings.DEFAULTS, Optional.empty());
  }

  /** Sets the cost of a margin violation. Positive infinity asks for the hard margin. */
  public Svc<T> c(double c) {
    return new Svc<>(
        training, settings.withC(Require.positiveOrInfinite("C", c)), classSettings, start);
  }

  /** Sets the gap at which a fit has converged. */
  public Svc<T> tolerance(double tolerance) {
    return new Svc<>(training, settings.withTolerance(tolerance), classSettings, start);
  }

  public Svc<T> resources(Resources resources) {
    return new Svc<>(training, settings.withResources(resources), classSettings, start);
  }

  public Svc<T> multiclass(Multiclass multiclass) {
    return new Svc<>(training, settings, classSettings.withMulticlass(multiclass), start);
  }

  /** Multiplies C for the classes named. The others keep the weight 1. */
  public Svc<T> classWeights(Map<?, Double> weights) {
    return new Svc<>(training, settings, classSettings.withWeights(weights, false), start);
  }

  /** Weights the classes so that each has the same total weight, and their sum stays the same. */
  public Svc<T> balanced() {
    return new Svc<>(training, settings, classSettings.withWeights(Map.of(), true), start);
  }

  /**
   * Names the one of two classes that scores above zero stand for. By default it is the one that
   * prints as 1, true or yes; else the rarer one; else the later one.
   */
  public Svc<T> positive(Object label) {
    return new Svc<>(training, settings, classSettings.withPositive(label), start);
  }

  /**
   * Starts from the coefficients that an earlier model has for equal examples. The optimum is the
   * same.
   */
  public Svc<T> warmStart(Classifier<T, ?> earlier) {
    if (!(earlier instanceof KernelClassifier<T, ?> own)) {
      throw new InputException("only a model that Gramian fitted can be a start.");
    }
    return new Svc<>(training, settings, classSettings, Optional.of(own));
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
    if (settings.c() == Double.POSITIVE_INFINITY) {
      refuseContradictions(kept, classes);
    }
    Tasks cold = Tasks.classification(classes, settings.c());
    Tasks tasks = start.map(earlier -> WarmStart.of(cold, kept, classes, earlier)).orElse(cold);
    Expansion<T> expansion = training.solve(kept, tasks, settings);
    return new KernelClassifier<>(expansion, classes.labels(), classes.scheme());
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
