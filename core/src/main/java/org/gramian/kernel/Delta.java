package org.gramian.kernel;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.gramian.Vector;
import org.gramian.internal.dot.Overlap;
import org.gramian.internal.dot.VectorGram;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.FieldGram;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.text.Numbers;

/** 1 for equal examples, and otherwise 0. */
record Delta<T>() implements BuiltIn<T> {
  @Override
  public double apply(T x, T y) {
    return x.equals(y) ? 1 : 0;
  }

  @Override
  public Formula lower(Lowering<T> lowering, Origin origin) {
    return lowering.base(this, Origin.FIXED, this::gram);
  }

  /** Each value has a feature, and all that are new share one more. */
  private Gram<T> gram(List<T> examples) {
    Map<T, Integer> numbers = new HashMap<>();
    examples.forEach(value -> numbers.putIfAbsent(value, numbers.size()));
    Function<T, Vector> feature =
        value ->
            Vector.sparse(
                new int[] {numbers.getOrDefault(value, numbers.size())}, new double[] {1});
    return new FieldGram<>(
        new VectorGram(examples.stream().map(feature).toList(), Overlap.PRODUCT, Origin.FIXED),
        feature);
  }

  @Override
  public Derivation derive() {
    return sound("delta", "a dot product, with a feature for each value");
  }

  @Override
  public ExplicitMap<T> explicit(List<T> examples, IntFunction<String> names) {
    List<String> known = examples.stream().distinct().map(value -> name(value, names)).toList();
    ExplicitMap.checkDistinct(known);
    return new ExplicitMap<>(
        value -> Map.of(ExplicitMap.atom(name(value, names)), 1.0), known::size);
  }

  private static String name(Object value, IntFunction<String> names) {
    if (!(value instanceof Vector vector)) {
      return value.toString();
    }
    StringJoiner name = new StringJoiner(" & ").setEmptyValue("all zero");
    for (int entry = 0; entry < vector.entries(); entry++) {
      double x = vector.value(entry);
      if (x != 0) {
        String feature = names.apply(vector.index(entry));
        // A category's feature already says which value it stands for.
        name.add(x == 1 && feature.contains("=") ? feature : feature + "=" + Numbers.exact(x));
      }
    }
    return name.toString();
  }

  @Override
  public String toString() {
    return "delta()";
  }
}
