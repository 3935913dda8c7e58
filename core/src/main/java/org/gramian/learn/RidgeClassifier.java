package org.gramian.learn;

import java.util.List;
import java.util.Map;
import org.gramian.Resources;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.ClassWeights;
import org.gramian.internal.option.Option;
import org.gramian.internal.require.Require;
import org.gramian.internal.train.KernelChoice;
import org.gramian.internal.train.WeightedRows;
import org.gramian.kernel.Kernel;
import org.gramian.model.Classifier;

/**
 * Least-squares classification. Each class has a {@link Ridge} on targets of 1 for its rows and -1
 * for the others, and all share one factorisation.
 */
public final class RidgeClassifier<T> {
  private final Request<T> request;

  private RidgeClassifier(Request<T> request) {
    this.request = request;
  }

  /** Starts from C = 1 and equal weights. */
  public static <T> RidgeClassifier<T> with(Kernel<T> kernel) {
    return new RidgeClassifier<>(new Request<>(KernelChoice.of(kernel), Learners.RIDGE_CLASSIFIER));
  }

  /** Starts likewise, and learns the weights of the kernels too. */
  public static <T> RidgeClassifier<T> with(Mkl<T> kernels) {
    return new RidgeClassifier<>(new Request<>(kernels.choice(), Learners.RIDGE_CLASSIFIER));
  }

  /** Sets the cost of squared errors. */
  public RidgeClassifier<T> c(double c) {
    return new RidgeClassifier<>(
        request.with(Option.C, Require.positive("for ridge-classifier, C", c)));
  }

  /** Gives the model probabilities, as {@link Svc#probability} does. */
  public RidgeClassifier<T> probability(long seed) {
    return new RidgeClassifier<>(request.with(Option.PROBABILITY, true).with(Option.SEED, seed));
  }

  /** Approximates the kernel, as {@link Svc#approximate} does. */
  public RidgeClassifier<T> approximate(int rank) {
    return new RidgeClassifier<>(request.with(Option.APPROXIMATE, rank));
  }

  /** Multiplies C for the classes named. The others keep the weight 1. */
  public RidgeClassifier<T> classWeight(Map<?, Double> weights) {
    return new RidgeClassifier<>(request.with(Option.CLASS_WEIGHT, ClassWeights.of(weights)));
  }

  /** Weights the classes so that each has the same total weight, and their sum stays the same. */
  public RidgeClassifier<T> balanced() {
    return new RidgeClassifier<>(request.with(Option.CLASS_WEIGHT, ClassWeights.BALANCED));
  }

  /** Names the class that scores above zero stand for, as {@link Svc#positive} does. */
  public RidgeClassifier<T> positive(Object label) {
    return new RidgeClassifier<>(request.with(Option.POSITIVE, label));
  }

  /** Sets the threads, the memory, the time limit and the listener. */
  public RidgeClassifier<T> resources(Resources resources) {
    return new RidgeClassifier<>(request.with(Option.RESOURCES, resources));
  }

  /** Fits a classifier. It is returned even if a limit stopped the fit: see its report. */
  public <L extends Comparable<? super L>> Classifier<T, L> fit(
      List<? extends T> examples, List<L> labels) {
    return fit(examples, labels, WeightedRows.equalWeights(examples.size()));
  }

  /** Fits with a weight for each row. A weight of zero is the same as leaving the row out. */
  public <L extends Comparable<? super L>> Classifier<T, L> fit(
      List<? extends T> examples, List<L> labels, double[] weights) {
    return request.classifier(examples, labels, weights);
  }
}
