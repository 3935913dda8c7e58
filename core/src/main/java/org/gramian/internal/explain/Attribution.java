package org.gramian.internal.explain;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A kernel that is ready to take Σ βᵢ k(xᵢ, x) apart, over fixed support vectors xᵢ.
 *
 * @param explicit whether its weights say all that the sum does
 * @param under takes the coefficients β
 */
public record Attribution<T>(boolean explicit, Function<double[], Sum<T>> under) {
  /** Stands for the place of what belongs to no letter or node. */
  public static final int NOWHERE = -1;

  /** A kernel that knows how. */
  @FunctionalInterface
  public interface Source<T> {
    Attribution<T> attribution(List<T> support);
  }

  /**
   * One term of the sum, or one weight.
   *
   * @param part the text of the kernel that it is from
   * @param place a letter's or a node's, from 0
   * @param feature empty for a part as a whole
   * @param exact false for the weights of a kernel that is not linear in its features
   */
  public record Share(String part, int place, String feature, double value, boolean exact) {
    public Share(String part, int place, String feature, double value) {
      this(part, place, feature, value, true);
    }

    public Share(String part, String feature, double value) {
      this(part, NOWHERE, feature, value);
    }

    public Share times(double factor) {
      return new Share(part, place, feature, factor * value, exact);
    }

    public Share in(String otherPart) {
      return new Share(otherPart, place, feature, value, exact);
    }

    public Share at(int otherPlace) {
      return new Share(part, otherPlace, feature, value, exact);
    }

    Share estimated() {
      return new Share(part, place, feature, value, false);
    }
  }

  /**
   * The sum under some coefficients.
   *
   * @param shares gives terms that add up to it
   */
  public record Sum<T>(Function<T, List<Share>> shares, Supplier<List<Share>> weights) {}

  /** Returns a share for each letter or node. */
  public static List<Share> byPlace(String part, IntFunction<String> names, double[] values) {
    return IntStream.range(0, values.length)
        .mapToObj(place -> new Share(part, place, names.apply(place), values[place]))
        .toList();
  }

  public static <T> Attribution<T> joined(List<Attribution<T>> parts) {
    return new Attribution<>(
        parts.stream().allMatch(Attribution::explicit),
        beta -> {
          List<Sum<T>> sums = parts.stream().map(part -> part.under.apply(beta)).toList();
          return new Sum<>(
              x -> sums.stream().flatMap(sum -> sum.shares.apply(x).stream()).toList(),
              () -> sums.stream().flatMap(sum -> sum.weights.get().stream()).toList());
        });
  }

  /** Returns the attribution of a(i) b(x) k(xᵢ, x). Its weights leave b out. */
  public Attribution<T> scaled(IntToDoubleFunction ofSupport, ToDoubleFunction<T> ofExample) {
    return new Attribution<>(
        explicit,
        beta -> {
          Sum<T> sum =
              under.apply(
                  IntStream.range(0, beta.length)
                      .mapToDouble(i -> beta[i] * ofSupport.applyAsDouble(i))
                      .toArray());
          return new Sum<>(
              x -> {
                double factor = ofExample.applyAsDouble(x);
                return sum.shares.apply(x).stream().map(share -> share.times(factor)).toList();
              },
              sum.weights);
        });
  }

  /**
   * Returns the attribution of the same kernel on a field of larger examples, under another name.
   */
  public <S> Attribution<S> on(Function<S, T> field, String part) {
    return new Attribution<>(
        explicit,
        beta -> {
          Sum<T> sum = under.apply(beta);
          return new Sum<>(
              x -> sum.shares.apply(field.apply(x)).stream().map(share -> share.in(part)).toList(),
              () -> sum.weights.get().stream().map(share -> share.in(part)).toList());
        });
  }

  /**
   * Returns the attribution of a(i, x) k(xᵢ, x), which must work out its coefficients for each
   * example.
   *
   * @param likeness another attribution, whose weights stand in as estimates
   */
  public Attribution<T> reweighted(Function<T, double[]> factors, Attribution<T> likeness) {
    return new Attribution<>(
        false,
        beta ->
            new Sum<>(
                x -> {
                  double[] own = factors.apply(x);
                  Arrays.setAll(own, i -> own[i] * beta[i]);
                  return under.apply(own).shares.apply(x);
                },
                () ->
                    likeness.under.apply(beta).weights.get().stream()
                        .map(Share::estimated)
                        .toList()));
  }
}
