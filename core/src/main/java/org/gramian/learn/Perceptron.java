package org.gramian.learn;

import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.KernelClassifier;
import org.gramian.internal.require.Require;
import org.gramian.internal.run.Run;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.WeightedRows;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.gramian.model.Classifier;
import org.gramian.model.Multiclass;

/**
 * The perceptron, for two classes or many. It visits the rows in turn, and where y f(x) ≤ 0 it
 * moves f towards that row. It stops after a pass without a mistake, or at the epoch limit.
 *
 * <p>There is no bias term; adding {@link Kernels#constant} to the kernel gives one.
 */
public final class Perceptron<T> {
  private final Form<T> form;
  private final Rule rule;
  private final Classes.Settings classSettings;
  private final Resources resources;

  /** How the machines hold f: as a weight vector, or as a sum over examples. */
  record Form<T>(Kernel<T> kernel, Supplier<KernelSum<T>> memory, boolean primal) {}

  record Rule(double rate, int epochs, boolean averaged) {
    static final Rule DEFAULT = new Rule(1, 100, false);
  }

  private Perceptron(Form<T> form, Rule rule, Classes.Settings classSettings, Resources resources) {
    this.form = form;
    this.rule = rule;
    this.classSettings = classSettings;
    this.resources = resources;
  }

  private Perceptron(Form<T> form) {
    this(form, Rule.DEFAULT, Classes.Settings.DEFAULTS, Resources.defaults());
  }

  /** Returns the kernel perceptron, f(x) = Σ αᵢ k(xᵢ, x). A mistake adds ηy to that row's α. */
  public static <T> Perceptron<T> with(Kernel<T> kernel) {
    return new Perceptron<>(new Form<>(kernel, () -> new DualSum<>(kernel), false));
  }

  /**
   * Returns the primal perceptron, f(x) = w · x. A mistake adds ηyx to w. It makes the same
   * mistakes as the linear kernel does, and its model keeps each machine's w as its only support
   * vector.
   */
  public static Perceptron<Vector> primal() {
    return new Perceptron<>(new Form<>(Kernels.linear(), PrimalSum::new, true));
  }

  /** Sets η, by default 1. It scales the scores and changes no decision. */
  public Perceptron<T> rate(double rate) {
    return with(new Rule(Require.positive("the rate", rate), rule.epochs, rule.averaged));
  }

  /** Sets the most passes over the rows, by default 100. */
  public Perceptron<T> epochs(int epochs) {
    Require.positive("the number of epochs", epochs);
    return with(new Rule(rule.rate, epochs, rule.averaged));
  }

  /** Makes the model the mean of f over all steps, which is steadier where the classes overlap. */
  public Perceptron<T> average() {
    return with(new Rule(rule.rate, rule.epochs, true));
  }

  private Perceptron<T> with(Rule changed) {
    return new Perceptron<>(form, changed, classSettings, resources);
  }

  /** Sets how more than two classes are told apart, by default one against one. */
  public Perceptron<T> multiclass(Multiclass multiclass) {
    return new Perceptron<>(form, rule, classSettings.withMulticlass(multiclass), resources);
  }

  /**
   * Names the one of two classes that scores above zero stand for, as {@link Svc#positive} does.
   */
  public Perceptron<T> positive(Object label) {
    return new Perceptron<>(form, rule, classSettings.withPositive(label), resources);
  }

  /** Sets the threads, the memory, the time limit and the listener. */
  public Perceptron<T> resources(Resources resources) {
    return new Perceptron<>(form, rule, classSettings, resources);
  }

  /** Fits a classifier. It is returned even if a limit stopped the fit: see its report. */
  public <L extends Comparable<? super L>> Classifier<T, L> fit(
      List<? extends T> examples, List<L> labels) {
    Require.oneEach(examples.size(), labels.size(), "labels");
    Classes<L> classes = classesOf(labels);
    return Run.timed(
        resources,
        run -> {
          Training.warnIfDoubtful(form.kernel, run.listener());
          Expansion<T> expansion =
              new Epochs<>(form, rule, List.<T>copyOf(examples), classes, run).fit();
          return new KernelClassifier<>(expansion, classes.labels(), classes.scheme());
        });
  }

  /** Returns a perceptron for these classes that learns one example at a time. */
  public <L extends Comparable<? super L>> OnlinePerceptron<T, L> online(Collection<L> classes) {
    return new OnlinePerceptron<>(form, rule, classesOf(List.copyOf(new TreeSet<>(classes))));
  }

  private <L extends Comparable<? super L>> Classes<L> classesOf(List<L> labels) {
    Require.positive("the number of labels", labels.size());
    return new Classes<>(labels, WeightedRows.equalWeights(labels.size()), classSettings);
  }
}
