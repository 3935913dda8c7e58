package org.gramian.internal.train;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.internal.mkl.WeightSearch;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;
import org.gramian.kernel.Kernel;

/**
 * The kernel of a fit: one that is given, or several whose weights are to be learned.
 *
 * @param norm the p of the weights' norm, if they are learned
 * @param primal is present if the kernel is just the dot product of some vectors
 * @param relearning is present if it was learned from the targets, and learns it from some rows
 */
public record KernelChoice<T>(
    List<Kernel<T>> parts,
    OptionalDouble norm,
    Optional<Primal<T>> primal,
    Optional<Function<int[], KernelChoice<T>>> relearning) {
  /** The way between examples and their vectors. */
  public record Primal<T>(Function<T, Vector> vector, Function<Vector, T> example) {}

  public static <T> KernelChoice<T> of(Kernel<T> kernel) {
    return new KernelChoice<>(
        List.of(kernel), OptionalDouble.empty(), Optional.empty(), Optional.empty());
  }

  public static <T> KernelChoice<T> linear(Kernel<T> kernel, Primal<T> primal) {
    return new KernelChoice<>(
        List.of(kernel), OptionalDouble.empty(), Optional.of(primal), Optional.empty());
  }

  public static <T> KernelChoice<T> learned(List<? extends Kernel<T>> parts, double p) {
    Require.positive("the number of kernels", parts.size());
    if (!(p >= 1 && Double.isFinite(p))) {
      throw new InputException(
          "p must be a finite number of at least 1, but is " + Numbers.exact(p) + ".");
    }
    return new KernelChoice<>(
        List.copyOf(parts), OptionalDouble.of(p), Optional.empty(), Optional.empty());
  }

  public KernelChoice<T> relearnedBy(Function<int[], KernelChoice<T>> fromRows) {
    return new KernelChoice<>(parts, norm, primal, Optional.of(fromRows));
  }

  /** Returns the sum of the parts times these factors, or without any the kernel that was given. */
  public Kernel<T> times(double[] factors) {
    return IntStream.range(0, factors.length)
        .filter(m -> factors[m] > 0)
        .mapToObj(m -> parts.get(m).times(factors[m]))
        .reduce(Kernel::plus)
        .orElse(parts.get(0));
  }

  public boolean learnsWeights() {
    return norm.isPresent();
  }

  /**
   * Returns the kernel that was given, or else the one with equal weights that learning starts
   * from.
   */
  public Kernel<T> fixed(List<? extends T> examples) {
    return learnsWeights() ? new Mixture<>(parts, examples).at(equalWeights()) : parts.get(0);
  }

  public double[] equalWeights() {
    return WeightSearch.equalWeights(parts.size(), norm.orElseThrow());
  }
}
