package org.gramian.internal.dot;

/** A function to vectors that knows what it and their features are called. */
public interface NamedField {
  String featureName(int index);

  /** Returns how a kernel with this text is written when it applies to this field. */
  String describe(String kernel);
}
