package org.gramian.model;

import java.util.List;
import org.gramian.kernel.Kernel;

/** A model made of functions f(x) = Σ βᵢ k(xᵢ, x) + b that share their support vectors xᵢ. */
public interface KernelMachine<T> {
  Kernel<T> kernel();

  /** Returns the training examples that have a coefficient other than zero, in their order. */
  List<T> supportVectors();

  FitReport report();
}
