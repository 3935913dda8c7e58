package org.gramian.kernel;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/**
 * A feature map with the number of its features, and the ways to make one from others. A name with
 * {@code *}, {@code ^} or a quote in it is enclosed before it is combined, so no two features ever
 * share a name.
 */
record ExplicitMap<T>(FeatureMap<T> map, double size) {
  static final String ONE = "1";

  private static final double MOST_PRODUCTS = 1_000_000;
  private static final Pattern PLAIN_NAME = Pattern.compile("\\p{L}[^*^()']*");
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
    return PLAIN_NAME.matcher(name).matches() ? name : "'" + name.replace("'", "''") + "'";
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

  static double choose(double n, int k) {
    double ways = 1;
    for (int taken = 0; taken < Math.min(k, n - k) && Double.isFinite(ways); taken++) {
      ways = ways * (n - taken) / (taken + 1);
    }
    return k > n ? 0 : Math.rint(ways);
  }

  private static double limited(double size) {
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
    return size;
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

  /** Returns the lists one after another, with "k1:", "k2:" and so on before their names. */
  static <T> ExplicitMap<T> joined(List<ExplicitMap<T>> parts) {
    return new ExplicitMap<>(
        example -> {
          Map<String, Double> features = new LinkedHashMap<>();
          for (int k = 0; k < parts.size(); k++) {
            String prefix = "k" + (k + 1) + ":";
            parts
                .get(k)
                .map
                .features(example)
                .forEach((name, value) -> features.put(prefix + name, value));
          }
          return features;
        },
        parts.stream().mapToDouble(ExplicitMap::size).sum());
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
        limited(size * other.size));
  }

  /** Returns the monomials in these features, of one degree or of each from 0 or 1 up to it. */
  ExplicitMap<T> monomials(int least, int most, IntToDoubleFunction ofDegree, PowerWeight ofPower) {
    double count =
        least == most ? choose(size + most - 1, most) : choose(size + most, most) - least;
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
