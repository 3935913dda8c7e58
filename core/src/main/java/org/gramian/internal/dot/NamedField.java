package org.gramian.internal.dot;

import java.util.function.IntFunction;

/** A function to vectors that knows what it and their features are called. */
public interface NamedField {
  /** Takes the names of the features that it is given, if it is given vectors. */
  String featureName(int index, IntFunction<String> inputs);

  /** Returns how a kernel with this text is written when it applies to this field. */
  String describe(String kernel);

  /** Says whether its vectors are known to have a single feature. */
  default boolean isOneNumber() {
    return false;
  }
}
