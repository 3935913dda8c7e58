package org.gramian.learn;

import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Option;
import org.gramian.internal.perceptron.PerceptronEngine;
import org.gramian.internal.require.Require;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.KernelChoice;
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
  private final Request<T> request;

  private Perceptron(Request<T> request) {
    this.request = request;
  }

  /** Returns the kernel perceptron, f(x) = Σ αᵢ k(xᵢ, x). A mistake adds ηy to that row's α. */
  public static <T> Perceptron<T> with(Kernel<T> kernel) {
    return new Perceptron<>(new Request<>(KernelChoice.of(kernel), Learners.PERCEPTRON));
  }

  /**
   * Returns the primal perceptron, f(x) = w · x. A mistake adds ηyx to w. It makes the same
   * mistakes as the linear kernel does, and its model keeps each machine's w as its only support
   * vector.
   */
  public static Perceptron<Vector> primal() {
    return new Perceptron<>(
        new Request<>(
            KernelChoice.linear(Kernels.linear(), new KernelChoice.Primal<>(x -> x, x -> x)),
            Learners.PERCEPTRON));
  }

  /** Sets η, by default 1. It scales the scores and changes no decision. */
  public Perceptron<T> rate(double rate) {
    return new Perceptron<>(request.with(PerceptronEngine.RATE, rate));
  }

  /** Sets the most passes over the rows, by default 100. */
  public Perceptron<T> epochs(int epochs) {
    return new Perceptron<>(request.with(PerceptronEngine.EPOCHS, epochs));
  }

  /** Makes the model the mean of f over all steps, which is steadier where the classes overlap. */
  public Perceptron<T> average() {
    return new Perceptron<>(request.with(PerceptronEngine.AVERAGE, true));
  }

  /** Sets how more than two classes are told apart, by default one against one. */
  public Perceptron<T> multiclass(Multiclass multiclass) {
    return new Perceptron<>(request.with(Option.MULTICLASS, multiclass));
  }

  /**
   * Names the one of two classes that scores above zero stand for, as {@link Svc#positive} does.
   */
  public Perceptron<T> positive(Object label) {
    return new Perceptron<>(request.with(Option.POSITIVE, label));
  }

  /** Sets the threads, the memory, the time limit and the listener. */
  public Perceptron<T> resources(Resources resources) {
    return new Perceptron<>(request.with(Option.RESOURCES, resources));
  }

  /** Fits a classifier. It is returned even if a limit stopped the fit: see its report. */
  public <L extends Comparable<? super L>> Classifier<T, L> fit(
      List<? extends T> examples, List<L> labels) {
    return request.classifier(examples, labels, WeightedRows.equalWeights(examples.size()));
  }

  /** Returns a perceptron for these classes that learns one example at a time. */
  public <L extends Comparable<? super L>> OnlinePerceptron<T, L> online(Collection<L> classes) {
    List<L> labels = List.copyOf(new TreeSet<>(classes));
    Require.positive("the number of labels", labels.size());
    return new OnlinePerceptron<>(
        request.kernel(),
        request.options(),
        Classes.of(labels, WeightedRows.equalWeights(labels.size()), request.options()));
  }
}
