package org.gramian.data.internal.language;

import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.gramian.internal.dot.NamedField;
import org.jspecify.annotations.Nullable;

/**
 * Picks one field of an example for a leaf. Those that pick the same field are equal, which is what
 * lets their kernels share dot products.
 */
record FieldAccess<E, F>(
    int position,
    Function<E, F> pick,
    IntFunction<String> names,
    UnaryOperator<String> text,
    boolean isOneNumber)
    implements Function<E, F>, NamedField {
  @Override
  public F apply(E example) {
    return pick.apply(example);
  }

  @Override
  public String featureName(int index, IntFunction<String> inputs) {
    return names.apply(index);
  }

  @Override
  public String describe(String kernel) {
    return text.apply(kernel);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FieldAccess<?, ?> access && position == access.position;
  }

  @Override
  public int hashCode() {
    return position;
  }
}
