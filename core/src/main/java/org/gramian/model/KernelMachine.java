package org.gramian.model;

import java.util.List;
import org.gramian.kernel.Kernel;

/** A model made of functions f(x) = Σ βᵢ k(xᵢ, x) + b that share their support vectors xᵢ. */
public interface KernelMachine<T> {
  /** Returns k, with any learned weights in it. */
  Kernel<T> kernel();

  /** Returns the examples that have a coefficient other than zero. */
  List<T> supportVectors();

  /** Returns how the fit ended. */
  FitReport report();

  /**
   * Returns each machine as w · Φ(x) + b, over {@link Kernel#featureMap}. Many classes have one for
   * each pair, (0,1), (0,2) and so on, positive for the earlier; or one for each class.
   *
   * @throws org.gramian.InputException if the kernel has no explicit feature map
   */
  List<Hyperplane> hyperplanes();
}
