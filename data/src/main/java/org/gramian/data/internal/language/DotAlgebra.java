package org.gramian.data.internal.language;

import org.gramian.InputException;

/** Another tool's terms for the kernels that are functions of the dot products of vectors. */
public interface DotAlgebra<V> {
  /** Returns the error for a kernel that it has no terms for. */
  InputException lacks(String kernel);

  /** Takes the position of a field among an example's. */
  V linear(int field);

  V precomputed();

  V constant(double value);

  V sum(V first, V second);

  V product(V first, V second);

  V weighted(double weight, V inner);

  V normalized(V inner);

  V tanimoto(V inner);

  V polynomial(V inner, int degree, double gamma, double offset);

  V gaussian(V inner, double gamma);

  V sigmoid(V inner, double gamma, double offset);
}
