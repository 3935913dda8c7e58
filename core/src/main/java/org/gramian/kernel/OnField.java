package org.gramian.kernel;

import java.util.List;
import java.util.function.Function;
import org.gramian.internal.gram.FieldGram;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.gram.Preparable;

/** A kernel applied to one field of each example. */
record OnField<T, F>(Kernel<F> inner, Function<? super T, ? extends F> field)
    implements Kernel<T>, Preparable<T> {
  @Override
  public double apply(T x, T y) {
    return inner.apply(field.apply(x), field.apply(y));
  }

  @Override
  public Gram<T> prepare(List<T> examples, Origin origin) {
    List<F> fields = examples.stream().<F>map(field).toList();
    return new FieldGram<>(Gram.of(inner, fields, origin), field);
  }

  @Override
  public String toString() {
    return inner.toString();
  }
}
