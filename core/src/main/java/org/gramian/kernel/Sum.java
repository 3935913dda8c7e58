package org.gramian.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.formula.SumFormula;
import org.gramian.internal.gram.Origin;

/** The sum of kernels. Its features are theirs, side by side. */
record Sum<T>(List<BuiltIn<T>> parts) implements BuiltIn<T> {
  /** Keeps a long sum flat. */
  static <T> Sum<T> of(BuiltIn<T> left, BuiltIn<T> right) {
    return new Sum<>(
        Stream.of(left, right)
            .flatMap(side -> side instanceof Sum<T> same ? same.parts.stream() : Stream.of(side))
            .toList());
  }

  @Override
  public double apply(T x, T y) {
    return parts.stream().mapToDouble(part -> part.apply(x, y)).sum();
  }

  @Override
  public double squaredDistance(T x, T y) {
    return parts.stream().mapToDouble(part -> part.squaredDistance(x, y)).sum();
  }

  @Override
  public boolean hasExactDistance() {
    return parts.stream().allMatch(BuiltIn::hasExactDistance);
  }

  @Override
  public double withItself(T x) {
    return parts.stream().mapToDouble(part -> part.withItself(x)).sum();
  }

  @Override
  public Formula lower(Lowering<T> lowering, Origin origin) {
    List<Formula> terms = new ArrayList<>();
    double[] weights = new double[parts.size()];
    for (BuiltIn<T> part : parts) {
      // A weight costs nothing when it rides on the addition.
      weights[terms.size()] = part instanceof Scaled<T> scaled ? scaled.weight() : 1;
      terms.add((part instanceof Scaled<T> scaled ? scaled.inner() : part).lower(lowering, origin));
    }
    return new SumFormula(terms, weights);
  }

  @Override
  public Derivation derive() {
    return sound("sum", "joins the features of its parts");
  }

  @Override
  public ExplicitMap<T> explicit(List<T> examples, IntFunction<String> names) {
    return ExplicitMap.joined(
        parts.stream().map(part -> part.explicit(examples, names)).toList(), k -> "k" + (k + 1));
  }

  @Override
  public String toString() {
    return parts.stream().map(Object::toString).collect(Collectors.joining(" + "));
  }
}
