package org.gramian.kernel;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.gramian.internal.dot.NamedField;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.FieldGram;
import org.gramian.internal.gram.Origin;

/** A kernel applied to one field of each example. */
record OnField<T, F>(BuiltIn<F> inner, Function<? super T, ? extends F> field)
    implements BuiltIn<T> {
  @Override
  public double apply(T x, T y) {
    return inner.apply(of(x), of(y));
  }

  @Override
  public double squaredDistance(T x, T y) {
    return inner.squaredDistance(of(x), of(y));
  }

  @Override
  public double meanSquaredDistance(List<T> examples) {
    return inner.meanSquaredDistance(examples.stream().map(this::of).toList());
  }

  @Override
  public boolean hasExactDistance() {
    return inner.hasExactDistance();
  }

  @Override
  public double withItself(T x) {
    return inner.withItself(of(x));
  }

  @Override
  public Formula lower(Lowering<T> lowering, Origin origin) {
    return inner.lower(lowering.<F>on(field), origin);
  }

  @Override
  public Derivation derive() {
    return field instanceof NamedField named && named.isOneNumber()
        ? inner.deriveOnOneNumber()
        : inner.derive();
  }

  @Override
  public ExplicitMap<T> explicit(List<T> examples, IntFunction<String> names) {
    ExplicitMap<F> own =
        inner.explicit(
            new MappedList<>(examples, this::of),
            field instanceof NamedField named ? index -> named.featureName(index, names) : names);
    return new ExplicitMap<>(example -> own.map().features(of(example)), own.size());
  }

  @Override
  public String enclosed(boolean afterWeight) {
    return field instanceof NamedField ? toString() : inner.enclosed(afterWeight);
  }

  private F of(T example) {
    return FieldGram.fieldOf(example, field);
  }

  @Override
  public String toString() {
    return field instanceof NamedField named ? named.describe(inner.toString()) : inner.toString();
  }
}
