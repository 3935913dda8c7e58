package org.gramian.pipeline;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.gramian.data.internal.language.Braces;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.internal.require.Require;

/**
 * What {@link Trainer#tune} tries, and how it judges. With any list of candidates it tries every
 * combination. With none it searches over C, the widths and ε, as far as the trainer leaves them
 * open.
 */
public final class Search {
  final Split split;
  final Optional<String> metric;
  final List<String> kernels;
  final List<Double> costs;
  final List<Double> epsilons;
  final List<Double> nus;

  private Search(
      Split split,
      Optional<String> metric,
      List<String> kernels,
      List<Double> costs,
      List<Double> epsilons,
      List<Double> nus) {
    this.split = split;
    this.metric = metric;
    this.kernels = kernels;
    this.costs = costs;
    this.epsilons = epsilons;
    this.nus = nus;
  }

  /** Starts a search that judges by these folds. */
  public static Search over(Split split) {
    return new Search(split, Optional.empty(), List.of(), List.of(), List.of(), List.of());
  }

  /** Sets one of {@link Evaluation#metrics} to judge by. The default is accuracy or mse. */
  public Search metric(String name) {
    return new Search(split, Optional.of(name), kernels, costs, epsilons, nus);
  }

  /** Sets the kernels, with candidates in braces, as in {@code gaussian(gamma={0.1, 1})}. */
  public Search kernels(String expression) {
    List<String> all = Braces.expand(expression);
    all.forEach(KernelPlan::new);
    return new Search(split, metric, all, costs, epsilons, nus);
  }

  /** Sets the candidates for C. */
  public Search c(double... candidates) {
    return new Search(
        split,
        metric,
        kernels,
        sorted(Arrays.stream(candidates).map(c -> Require.positiveOrInfinite("C", c))),
        epsilons,
        nus);
  }

  /** Sets the candidates for ε. */
  public Search epsilon(double... candidates) {
    return new Search(
        split,
        metric,
        kernels,
        costs,
        sorted(Arrays.stream(candidates).map(epsilon -> Require.notNegative("epsilon", epsilon))),
        nus);
  }

  /** Sets the candidates for ν. */
  public Search nu(double... candidates) {
    return new Search(
        split,
        metric,
        kernels,
        costs,
        epsilons,
        sorted(Arrays.stream(candidates).map(nu -> Require.share("nu", nu))));
  }

  private static List<Double> sorted(DoubleStream values) {
    return values.sorted().distinct().boxed().toList();
  }

  boolean isGrid() {
    return !kernels.isEmpty() || !costs.isEmpty() || !epsilons.isEmpty() || !nus.isEmpty();
  }
}
