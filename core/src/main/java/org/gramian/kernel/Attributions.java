package org.gramian.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.explain.Attribution;
import org.gramian.internal.explain.FeatureTable;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.text.Text;

/** Takes a kernel apart, as far down as the letters and nodes of its examples where it has such. */
final class Attributions {
  /** More values of explicit features would take minutes to list. */
  private static final double MOST_ENTRIES = 3e7;

  private Attributions() {}

  static <T> Attribution<T> of(BuiltIn<T> kernel, List<T> support) {
    if (kernel instanceof Sum<T> sum) {
      return Attribution.joined(sum.parts().stream().map(part -> of(part, support)).toList());
    }
    if (kernel instanceof Scaled<T> scaled) {
      return of(scaled.inner(), support).scaled(i -> scaled.weight(), x -> 1);
    }
    return hasPlaces(kernel)
        ? byPlace(kernel, support)
        : byFeature(kernel, support).orElseGet(() -> whole(kernel, support));
  }

  static <T> boolean hasPlaces(BuiltIn<T> kernel) {
    if (kernel instanceof OnField<T, ?> onField) {
      return hasPlaces(onField.inner());
    }
    return kernel instanceof Placed<T> placed
        ? placed.hasPlaces()
        : kernel.parts().stream().anyMatch(Attributions::hasPlaces);
  }

  private static <T> Attribution<T> byPlace(BuiltIn<T> kernel, List<T> support) {
    if (kernel instanceof Placed<T> placed) {
      return placed.byPlace(support);
    } else if (kernel instanceof OnField<T, ?> onField) {
      return onField(onField, support);
    } else if (kernel instanceof Normalized<T> normalized) {
      return normalized(normalized.inner(), of(normalized.inner(), support), support);
    }
    return proportional(kernel, support);
  }

  private static <T, F> Attribution<T> onField(OnField<T, F> kernel, List<T> support) {
    return of(kernel.inner(), support.stream().<F>map(kernel.field()).toList())
        .on(kernel.field()::apply, Text.abridged(kernel));
  }

  private static <T> Attribution<T> normalized(
      BuiltIn<T> inner, Attribution<T> plain, List<T> support) {
    Lazy<double[]> selves =
        new Lazy<>(() -> support.stream().mapToDouble(x -> inner.apply(x, x)).toArray());
    DoubleUnaryOperator perLength = self -> self > 0 ? 1 / Math.sqrt(self) : 0;
    return plain.scaled(
        i -> perLength.applyAsDouble(selves.get()[i]),
        x -> perLength.applyAsDouble(inner.apply(x, x)));
  }

  /**
   * A product or a rule is no sum over places. Each support vector's term is dealt out as its
   * operands' values are, and what is left of it where one of those is zero goes to the kernel as a
   * whole.
   */
  private static <T> Attribution<T> proportional(BuiltIn<T> kernel, List<T> support) {
    List<BuiltIn<T>> operands = kernel.parts();
    Function<T, double[]> outer = rows(kernel, support);
    List<Attribution<T>> parts = new ArrayList<>();
    for (BuiltIn<T> operand : operands) {
      Function<T, double[]> inner = rows(operand, support);
      Attribution<T> plain = of(operand, support);
      parts.add(
          plain.reweighted(
              x -> {
                double[] above = outer.apply(x);
                double[] below = inner.apply(x);
                Arrays.setAll(
                    above, i -> below[i] == 0 ? 0 : above[i] / below[i] / operands.size());
                return above;
              },
              normalized(operand, plain, support)));
    }
    Attribution<T> dealt = Attribution.joined(parts);
    return new Attribution<>(
        false,
        beta -> {
          Attribution.Sum<T> sum = dealt.under().apply(beta);
          return new Attribution.Sum<>(
              x -> withRest(sum.shares().apply(x), Dense.dot(beta, outer.apply(x)), kernel),
              sum.weights());
        });
  }

  private static List<Attribution.Share> withRest(
      List<Attribution.Share> shares, double total, Kernel<?> kernel) {
    double rest = total - shares.stream().mapToDouble(Attribution.Share::value).sum();
    return Math.abs(rest)
            <= 1e-12 * shares.stream().mapToDouble(share -> Math.abs(share.value())).sum()
        ? shares
        : Stream.concat(
                shares.stream(), Stream.of(new Attribution.Share(Text.abridged(kernel), "", rest)))
            .toList();
  }

  private static <T> Function<T, double[]> rows(Kernel<T> kernel, List<T> support) {
    Lazy<GramMatrix<T>> matrix = new Lazy<>(() -> GramMatrix.against(kernel, support));
    return x -> matrix.get().values(List.of(x))[0];
  }

  private static <T> Attribution<T> whole(BuiltIn<T> kernel, List<T> support) {
    Function<T, double[]> rows = rows(kernel, support);
    return new Attribution<>(
        false,
        beta ->
            new Attribution.Sum<>(
                x ->
                    List.of(
                        new Attribution.Share(
                            Text.abridged(kernel), "", Dense.dot(beta, rows.apply(x)))),
                List::of));
  }

  private static <T> Optional<Attribution<T>> byFeature(BuiltIn<T> kernel, List<T> support) {
    FeatureMap<T> map;
    try {
      map = kernel.featureMap(support);
    } catch (InputException noFiniteMap) {
      return Optional.empty();
    }
    if (EvenSample.positions(support.size(), 4)
                .map(i -> map.features(support.get(i)).size())
                .average()
                .orElse(0)
            * support.size()
        > MOST_ENTRIES) {
      return Optional.empty();
    }
    String part = Text.abridged(kernel);
    return Optional.of(
        FeatureTable.attribution(
            part,
            support,
            map::features,
            (x, weights) -> {
              Map<String, Double> terms = new LinkedHashMap<>(map.features(x));
              terms.replaceAll((name, value) -> value * weights.getOrDefault(name, 0.0));
              return FeatureTable.listed(part, terms);
            }));
  }
}
