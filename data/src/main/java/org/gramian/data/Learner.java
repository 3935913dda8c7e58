package org.gramian.data;

/** The kinds of machine. */
public enum Learner {
  /** Support vector classification. */
  SVC,
  /** Support vector regression. */
  SVR,
  /** The perceptron: primal under the linear kernel, and otherwise with the kernel. */
  PERCEPTRON
}
