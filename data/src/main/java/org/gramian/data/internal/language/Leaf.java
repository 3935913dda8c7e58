package org.gramian.data.internal.language;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.io.Remarks;
import org.gramian.kernel.Kernel;

/** A kernel that the language knows by name, and that reads columns itself. */
interface Leaf<F> {
  List<String> parameters();

  Field.Kind kind();

  /** Returns the class of what a field of that kind gives. */
  Class<F> input();

  /**
   * Makes the kernel.
   *
   * @param training settles any parameter that is left to the data; it may be empty
   */
  Kernel<F> create(Arguments given, List<F> training);

  /** Says whether another kernel may stand among its arguments. */
  default boolean takesOperand() {
    return false;
  }

  /** Returns how it prints, if the kernel's own text is not in the language. */
  default Optional<String> text(Arguments given) {
    return Optional.empty();
  }

  /**
   * Returns what counts the inputs that the kernel would pass over, wholly or in part.
   *
   * @param subject names the kernel and its column
   */
  default Optional<BiConsumer<F, Remarks>> inputCheck(
      Arguments given, List<F> training, String subject) {
    return Optional.empty();
  }

  static void countFeatureless(String subject, String cause, Remarks remarks) {
    remarks.count(
        "Warning: " + subject + " finds no features in ",
        "row",
        " (" + cause + "), and is 0 for them.");
  }
}
