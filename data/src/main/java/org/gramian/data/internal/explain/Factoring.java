package org.gramian.data.internal.explain;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.language.MetricType;
import org.gramian.data.internal.language.Node;
import org.gramian.internal.metric.Projection;
import org.gramian.kernel.Kernel;

/**
 * Writes a kernel as a sum of products, in which each factor reads one column.
 *
 * @param blank stands in for all the columns but a factor's own
 */
record Factoring(Preprocessing preprocessing, Columns columns, Example blank) {
  /** Multiplying sums out must not take longer than sampling would. */
  private static final int MOST_MULTIPLIED = 64;

  private static final Set<String> PRODUCTS = Set.of("gaussian", "laplacian", "chi2", "delta");
  private static final Set<String> SUMS = Set.of("linear", "intersection");

  /**
   * One term of the sum.
   *
   * @param factors by their columns
   */
  record Product(double weight, SortedMap<Integer, Kernel<Example>> factors) {
    Product times(Product other) {
      SortedMap<Integer, Kernel<Example>> both = new TreeMap<>(factors);
      other.factors.forEach((column, factor) -> both.merge(column, factor, Kernel::times));
      return new Product(weight * other.weight, both);
    }
  }

  /** Returns nothing if it has no such form. */
  Optional<List<Product>> of(Node node) {
    List<Integer> read = read(node);
    if (read.size() <= 1) {
      Kernel<Example> kernel = kernel(node);
      return Optional.of(
          List.of(
              read.isEmpty()
                  ? new Product(kernel.apply(blank, blank), new TreeMap<>())
                  : new Product(1, new TreeMap<>(Map.of(read.get(0), kernel)))));
    }
    if (PRODUCTS.contains(node.name()) && node.operands().stream().allMatch(this::addsDistances)) {
      return Optional.of(List.of(new Product(1, byColumn(node))));
    }
    if (SUMS.contains(node.name())
        || (isByFeature(node) && MetricType.read(node.arguments()).steps().isEmpty())) {
      return Optional.of(
          byColumn(node).entrySet().stream()
              .map(factor -> new Product(1, new TreeMap<>(Map.ofEntries(factor))))
              .toList());
    }
    Stream<Optional<List<Product>>> parts = node.operands().stream().map(this::of);
    return switch (node.name()) {
      case Node.SUM ->
          parts
              .reduce(
                  (some, more) ->
                      some.flatMap(
                          first ->
                              more.map(
                                  second ->
                                      Stream.concat(first.stream(), second.stream()).toList())))
              .orElseThrow();
      case Node.PRODUCT ->
          parts
              .reduce(
                  (some, more) ->
                      some.flatMap(first -> more.flatMap(second -> multiplied(first, second))))
              .orElseThrow();
      case Node.WEIGHT ->
          of(node.operands().get(0))
              .flatMap(
                  all ->
                      multiplied(
                          all,
                          List.of(new Product(node.arguments().number("value"), new TreeMap<>()))));
      default -> Optional.empty();
    };
  }

  private static Optional<List<Product>> multiplied(List<Product> first, List<Product> second) {
    boolean isSmall =
        (long) first.size() * second.size()
            <= Math.max(MOST_MULTIPLIED, Math.max(first.size(), second.size()));
    return isSmall
        ? Optional.of(first.stream().flatMap(one -> second.stream().map(one::times)).toList())
        : Optional.empty();
  }

  /**
   * Says whether a kernel's squared distance is a sum over the columns, which makes its Gaussian a
   * product.
   */
  private boolean addsDistances(Node node) {
    return read(node).size() <= 1
        || SUMS.contains(node.name())
        || isByFeature(node)
        || (Set.of(Node.SUM, Node.WEIGHT).contains(node.name())
            && node.operands().stream().allMatch(this::addsDistances));
  }

  private static boolean isByFeature(Node node) {
    return node.name().equals(MetricType.NAME)
        && MetricType.read(node.arguments()).projection() instanceof Projection.Diagonal;
  }

  private List<Integer> read(Node node) {
    return KernelPlan.ofPlaced(node).columns().stream().map(columns.names()::indexOf).toList();
  }

  Kernel<Example> kernel(Node node) {
    return KernelPlan.ofPlaced(node).kernel(preprocessing);
  }

  private SortedMap<Integer, Kernel<Example>> byColumn(Node node) {
    Kernel<Example> kernel = kernel(node);
    SortedMap<Integer, Kernel<Example>> factors = new TreeMap<>();
    for (int column : read(node)) {
      factors.put(
          column,
          kernel.on((Example example) -> columns.mixed(example, blank, other -> other == column)));
    }
    return factors;
  }
}
