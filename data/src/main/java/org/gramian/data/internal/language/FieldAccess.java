package org.gramian.data.internal.language;

import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.gramian.data.internal.encode.Example;
import org.gramian.internal.dot.NamedField;
import org.jspecify.annotations.Nullable;

/**
 * Picks one field of an example for a leaf. Those that pick the same field are equal, which is what
 * lets their kernels share dot products.
 */
final class FieldAccess<F> implements Function<Example, F>, NamedField {
  private final int position;
  private final Class<F> type;
  private final IntFunction<String> names;
  private final UnaryOperator<String> text;

  FieldAccess(int position, Class<F> type, IntFunction<String> names, UnaryOperator<String> text) {
    this.type = type;
    this.position = position;
    this.names = names;
    this.text = text;
  }

  @Override
  public F apply(Example example) {
    return type.cast(example.fields().get(position));
  }

  @Override
  public String featureName(int index) {
    return names.apply(index);
  }

  @Override
  public String describe(String kernel) {
    return text.apply(kernel);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FieldAccess<?> access && position == access.position;
  }

  @Override
  public int hashCode() {
    return position;
  }
}
