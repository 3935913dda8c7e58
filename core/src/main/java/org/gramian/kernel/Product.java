package org.gramian.kernel;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.formula.ProductFormula;
import org.gramian.internal.gram.Origin;

/** The product of kernels. Its features are the products of one from each. */
record Product<T>(List<BuiltIn<T>> parts) implements BuiltIn<T> {
  /** Keeps a long product flat. */
  static <T> Product<T> of(BuiltIn<T> left, BuiltIn<T> right) {
    return new Product<>(
        Stream.of(left, right)
            .flatMap(
                side -> side instanceof Product<T> same ? same.parts.stream() : Stream.of(side))
            .toList());
  }

  @Override
  public double apply(T x, T y) {
    return parts.stream().mapToDouble(part -> part.apply(x, y)).reduce(1, (a, b) -> a * b);
  }

  @Override
  public double withItself(T x) {
    return parts.stream().mapToDouble(part -> part.withItself(x)).reduce(1, (a, b) -> a * b);
  }

  @Override
  public Formula lower(Lowering<T> lowering, Origin origin) {
    return new ProductFormula(
        parts.stream().map(part -> part.lower(lowering, Origin.FIXED)).toList());
  }

  @Override
  public Derivation derive() {
    return sound("product", "pairs the features of its parts");
  }

  @Override
  public ExplicitMap<T> explicit(List<T> examples, IntFunction<String> names) {
    return parts.stream()
        .map(part -> part.explicit(examples, names))
        .reduce(ExplicitMap::pairedWith)
        .orElseThrow();
  }

  @Override
  public String toString() {
    return parts.stream().map(part -> part.enclosed(false)).collect(Collectors.joining(" * "));
  }
}
