package org.gramian.kernel;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.internal.count.Binomial;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/**
 * A feature map with the number of its features, and the ways to make one from others. A name with
 * {@code *}, {@code ^} or a quote in it is enclosed before it is combined, so no two features ever
 * share a name.
 */
record ExplicitMap<T>(FeatureMap<T> map, DoubleSupplier size) {
  static final String ONE = "1";

  private static final double MOST_PRODUCTS = 1_000_000;
  private static final Pattern PLAIN_NAME = Pattern.compile("(?![\\d.]+$)[\\p{L}\\p{N}_][^*^']*");
  private static final Comparator<String> SHORTEST_FIRST =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  /**
   * The weight for giving one factor of a monomial a power, when {@code left} are still to give.
   */
  @FunctionalInterface
  interface PowerWeight {
    double of(int power, int left);
  }

  /** Returns a name from outside in a form that is safe to combine. */
  static String atom(String name) {
    return PLAIN_NAME.matcher(name).matches() && isBalanced(name)
        ? name
        : "'" + name.replace("'", "''") + "'";
  }

  private static boolean isBalanced(String name) {
    int depth = 0;
    for (int k = 0; k < name.length() && depth >= 0; k++) {
      depth += name.charAt(k) == '(' ? 1 : name.charAt(k) == ')' ? -1 : 0;
    }
    return depth == 0;
  }

  /** Returns the map of features that are handed over by name, adding up those that repeat. */
  static <T> ExplicitMap<T> named(
      List<T> examples, BiConsumer<T, ObjDoubleConsumer<String>> source) {
    FeatureMap<T> map =
        example -> {
          Map<String, Double> sums = new TreeMap<>();
          source.accept(example, (name, value) -> sums.merge(name, value, Double::sum));
          Map<String, Double> features = new LinkedHashMap<>();
          sums.forEach((name, value) -> features.put(atom(name), value));
          return features;
        };
    return new ExplicitMap<>(
        map,
        () ->
            (double)
                examples.stream()
                    .flatMap(example -> map.features(example).keySet().stream())
                    .distinct()
                    .count());
  }

  static void checkDistinct(List<String> names) {
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      if (!seen.add(name)) {
        throw new InputException(
            "two features would both be called "
                + Text.quoted(name)
                + ". Rename a column or a value.");
      }
    }
  }

  private static String factor(String name) {
    return name.contains("*") || name.contains("^") || name.equals(ONE) ? "(" + name + ")" : name;
  }

  private static DoubleSupplier limited(double size) {
    if (size > MOST_PRODUCTS) {
      String count =
          size < 1e15
              ? Numbers.grouped((long) size)
              : Double.isFinite(size) ? Numbers.rounded(size, 3) : "over 1e308";
      throw new InputException(
          "the feature map would have "
              + count
              + " features, and the limit is "
              + Numbers.grouped((long) MOST_PRODUCTS)
              + ". Lower the degree, or select fewer columns.");
    }
    return () -> size;
  }

  /**
   * Returns the map with each example's features multiplied by a number that may depend on them.
   */
  ExplicitMap<T> scaled(ToDoubleFunction<Map<String, Double>> factor) {
    return new ExplicitMap<>(
        example -> {
          Map<String, Double> features = new LinkedHashMap<>(map.features(example));
          double by = factor.applyAsDouble(features);
          features.replaceAll((name, value) -> by * value);
          return features;
        },
        size);
  }

  /** Returns the lists one after another, each with its own tag and a colon before its names. */
  static <T> ExplicitMap<T> joined(List<ExplicitMap<T>> parts, IntFunction<String> tags) {
    return new ExplicitMap<>(
        example -> {
          Map<String, Double> features = new LinkedHashMap<>();
          for (int k = 0; k < parts.size(); k++) {
            String prefix = tags.apply(k) + ":";
            parts
                .get(k)
                .map
                .features(example)
                .forEach((name, value) -> features.put(prefix + name, value));
          }
          return features;
        },
        () -> parts.stream().mapToDouble(part -> part.size.getAsDouble()).sum());
  }

  /** Returns the products of all pairs of one feature from each. */
  ExplicitMap<T> pairedWith(ExplicitMap<T> other) {
    return new ExplicitMap<>(
        example -> {
          Map<String, Double> features = new LinkedHashMap<>();
          Map<String, Double> seconds = other.map.features(example);
          map.features(example)
              .forEach(
                  (first, x) ->
                      seconds.forEach(
                          (second, y) ->
                              features.put(factor(first) + "*" + factor(second), x * y)));
          return features;
        },
        limited(size.getAsDouble() * other.size.getAsDouble()));
  }

  /** Returns the monomials in these features, of one degree or of each from 0 or 1 up to it. */
  ExplicitMap<T> monomials(int least, int most, IntToDoubleFunction ofDegree, PowerWeight ofPower) {
    double factorCount = size.getAsDouble();
    double count =
        least == most
            ? Binomial.choose(factorCount + most - 1, most)
            : Binomial.choose(factorCount + most, most) - least;
    return new ExplicitMap<>(
        example -> {
          Map<String, Double> factors = new TreeMap<>(SHORTEST_FIRST);
          factors.putAll(map.features(example));
          factors.values().removeIf(value -> value == 0);
          Products products =
              new Products(List.copyOf(factors.entrySet()), ofPower, new LinkedHashMap<>());
          for (int degree = least; degree <= most; degree++) {
            products.extend("", ofDegree.applyAsDouble(degree), 0, degree);
          }
          return products.found;
        },
        limited(count));
  }

  private record Products(
      List<Map.Entry<String, Double>> factors, PowerWeight ofPower, Map<String, Double> found) {
    /** Completes a monomial in every way that uses only factors from {@code first} on. */
    void extend(String name, double value, int first, int left) {
      if (left == 0) {
        found.put(name.isEmpty() ? ONE : name, value);
        return;
      }
      for (int f = first; f < factors.size(); f++) {
        String longer = (name.isEmpty() ? "" : name + "*") + factor(factors.get(f).getKey());
        int leastPower = f == factors.size() - 1 ? left : 1;
        for (int power = left; power >= leastPower; power--) {
          double term = ofPower.of(power, left) * StrictMath.pow(factors.get(f).getValue(), power);
          extend(power == 1 ? longer : longer + "^" + power, value * term, f + 1, left - power);
        }
      }
    }
  }
}
