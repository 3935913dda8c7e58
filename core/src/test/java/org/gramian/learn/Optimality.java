package org.gramian.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.internal.machine.Expanded;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Machine;
import org.gramian.kernel.Kernel;
import org.gramian.model.KernelMachine;

/** The optimality conditions of one machine, from their definition and the pairwise kernel. */
final class Optimality {
  private Optimality() {}

  /** Returns each example's coefficient. Examples must be distinct objects. */
  static <T> double[] coefficients(KernelMachine<T> model, int machine, List<T> examples) {
    Expansion<T> expansion = ((Expanded<T>) model).expansion();
    IdentityHashMap<T, Double> byExample = new IdentityHashMap<>();
    Machine terms = expansion.machines().get(machine);
    for (int k = 0; k < terms.support().length; k++) {
      byExample.put(expansion.support().get(terms.support()[k]), terms.coefficients()[k]);
    }
    return examples.stream().mapToDouble(x -> byExample.getOrDefault(x, 0.0)).toArray();
  }

  /** Returns Σ βᵢ k(xᵢ, x) for each example. */
  static <T> double[] sums(Kernel<T> kernel, List<T> examples, double[] beta) {
    int[] support = IntStream.range(0, beta.length).filter(i -> beta[i] != 0).toArray();
    return examples.stream()
        .mapToDouble(
            x ->
                Arrays.stream(support)
                    .mapToDouble(i -> beta[i] * kernel.apply(examples.get(i), x))
                    .sum())
        .toArray();
  }

  /** A row with α below its bound must not be inside the margin, nor one with α above 0 outside. */
  static double classificationViolation(double alpha, double bound, double margin) {
    assertThat(alpha).isBetween(-0.0, bound * (1 + 1e-12));
    return Math.max(alpha < bound * (1 - 1e-12) ? 1 - margin : 0, alpha > 0 ? margin - 1 : 0);
  }

  static double regressionViolation(double beta, double bound, double error, double epsilon) {
    assertThat(Math.abs(beta)).isLessThanOrEqualTo(bound);
    if (beta == 0) {
      return Math.abs(error) - epsilon;
    }
    double excess = Math.signum(beta) * error - epsilon;
    return Math.abs(beta) < bound ? Math.abs(excess) : -excess;
  }
}
