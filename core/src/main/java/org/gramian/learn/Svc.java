package org.gramian.learn;

import java.util.List;
import java.util.Map;
import org.gramian.InputException;
import org.gramian.InseparableException;
import org.gramian.Resources;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.ClassWeights;
import org.gramian.internal.option.Option;
import org.gramian.internal.train.KernelChoice;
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
  private final Request<T> request;

  private Svc(Request<T> request) {
    this.request = request;
  }

  /** Starts from C = 1, a tolerance of 0.001, equal weights and one against one. */
  public static <T> Svc<T> with(Kernel<T> kernel) {
    return new Svc<>(new Request<>(KernelChoice.of(kernel), Learners.SVC));
  }

  /** Starts likewise, and learns the weights of the kernels too. All classes share them. */
  public static <T> Svc<T> with(Mkl<T> kernels) {
    return new Svc<>(new Request<>(kernels.choice(), Learners.SVC));
  }

  /** Sets the cost of a margin violation. Positive infinity asks for the hard margin. */
  public Svc<T> c(double c) {
    return new Svc<>(request.with(Option.C, c).with(Learners.LEARNER, Learners.SVC));
  }

  /**
   * Sets ν in place of C: the largest share of rows that may violate the margin, and the least
   * share of support vectors. It can be at most twice the smaller class's share of any pair.
   */
  public Svc<T> nu(double nu) {
    return new Svc<>(request.with(Option.NU, nu).with(Learners.LEARNER, Learners.NU_SVC));
  }

  /**
   * Gives the model probabilities, by Platt scaling on five inner folds and pairwise coupling. Its
   * label is then the class with the greatest weight times probability. Copies share an inner fold.
   *
   * @param seed shuffles the folds
   */
  public Svc<T> probability(long seed) {
    return new Svc<>(request.with(Option.PROBABILITY, true).with(Option.SEED, seed));
  }

  /**
   * Keeps the model to the span of this many of the examples, so that the time of a fit grows only
   * in step with their number, and the model's size not at all. The gap is then the duality gap as
   * a share of the objective.
   */
  public Svc<T> approximate(int rank) {
    return new Svc<>(request.with(Option.APPROXIMATE, rank));
  }

  /** Sets the gap at which a fit has converged. */
  public Svc<T> tolerance(double tolerance) {
    return new Svc<>(request.with(Option.TOLERANCE, tolerance));
  }

  /** Sets the threads, the memory, the time limit and the listener. */
  public Svc<T> resources(Resources resources) {
    return new Svc<>(request.with(Option.RESOURCES, resources));
  }

  /** Sets how more than two classes are told apart, by default one against one. */
  public Svc<T> multiclass(Multiclass multiclass) {
    return new Svc<>(request.with(Option.MULTICLASS, multiclass));
  }

  /** Multiplies C for the classes named. The others keep the weight 1. */
  public Svc<T> classWeight(Map<?, Double> weights) {
    return new Svc<>(request.with(Option.CLASS_WEIGHT, ClassWeights.of(weights)));
  }

  /** Weights the classes so that each has the same total weight, and their sum stays the same. */
  public Svc<T> balanced() {
    return new Svc<>(request.with(Option.CLASS_WEIGHT, ClassWeights.BALANCED));
  }

  /**
   * Names the one of two classes that scores above zero stand for. By default it is the one that
   * prints as 1, true or yes; else the rarer one; else the later one.
   */
  public Svc<T> positive(Object label) {
    return new Svc<>(request.with(Option.POSITIVE, label));
  }

  /**
   * Starts from the coefficients that an earlier model has for equal examples. The optimum is the
   * same.
   */
  public Svc<T> warmStart(Classifier<T, ?> earlier) {
    return new Svc<>(request.from(earlier));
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
    return request.classifier(examples, labels, weights);
  }
}
