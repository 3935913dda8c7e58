package org.gramian.data;

import java.util.Map;
import org.gramian.Vector;
import org.gramian.kernel.Kernel;

/**
 * Adds a named kernel over vectors to the kernel language. It then combines with the others, and
 * models that use it save and load wherever the provider is present.
 *
 * <p>Providers are found by {@link java.util.ServiceLoader}, through the thread's context class
 * loader. A model file holds the kernel's name and arguments, never a class name.
 */
public interface KernelProvider {
  /**
   * Returns the name, of letters, digits and underscores. One that is already taken is an error.
   */
  String name();

  /** Returns the default value of each parameter. */
  default Map<String, Double> parameters() {
    return Map.of();
  }

  /**
   * Makes the kernel. One that is built from {@link org.gramian.kernel.Kernels} or from a feature
   * map runs on blocks and is valid by construction.
   *
   * @param arguments a value for every parameter
   * @throws IllegalArgumentException if a value is out of range
   */
  Kernel<Vector> create(Map<String, Double> arguments);
}
