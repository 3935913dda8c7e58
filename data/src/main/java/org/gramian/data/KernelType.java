package org.gramian.data;

import java.util.List;
import org.gramian.kernel.Kernel;

/**
 * A named kernel of the kernel language. Gramian's own are of this type, and so can yours be: it
 * then combines with the others, can be tuned, and saves and loads wherever it is present.
 *
 * <p>Yours are found by {@link java.util.ServiceLoader}, through the thread's context class loader.
 * A model file holds the kernel's name and arguments, never a class name.
 *
 * @param <T> what it compares
 */
public interface KernelType<T> {
  /**
   * Returns the name, of letters, digits and underscores. One that is already taken is an error.
   */
  String name();

  /** Returns the class of {@code Vector}, {@code String}, {@code Tree} or {@code Graph}. */
  Class<T> input();

  /** Returns its parameters. */
  List<Parameter> declared();

  /** Adds the arguments that are left to the data. There may be no training examples. */
  default Arguments settle(Arguments given, List<T> training) {
    return given;
  }

  /**
   * Makes the kernel. One that is built from Gramian's own or from a feature map runs on blocks and
   * is valid by construction.
   *
   * @throws IllegalArgumentException if the arguments do not go together
   */
  Kernel<T> create(Arguments settled);
}
