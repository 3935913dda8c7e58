package org.gramian.data;

/** The kinds of machine. */
public enum Learner {
  /** Support vector classification. */
  SVC,
  /** Support vector regression. */
  SVR,
  /** Support vector classification with ν in place of C. */
  NU_SVC,
  /** Support vector regression with ν in place of ε. */
  NU_SVR,
  /**
   * The one-class machine. It needs no target, and predicts 1 for a usual row and -1 for an
   * outlier.
   */
  ONE_CLASS,
  /** Kernel ridge regression. */
  RIDGE,
  /** Least-squares classification: a ridge for each class. */
  RIDGE_CLASSIFIER,
  /**
   * Gaussian process regression, which learns its own parameters and gives each prediction an sd.
   */
  GP,
  /** The perceptron: primal under the linear kernel, and otherwise with the kernel. */
  PERCEPTRON;

  /** Says whether it predicts classes, rather than numbers. */
  public boolean classifies() {
    return this != SVR && this != NU_SVR && this != RIDGE && this != GP;
  }
}
