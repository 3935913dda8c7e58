package org.gramian.data.internal.cluster;

import java.util.List;
import org.gramian.Listener;
import org.gramian.data.internal.encode.Example;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.fit.WeightLearning;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.train.Mixture;
import org.gramian.internal.train.Solved;
import org.gramian.kernel.Kernel;

/** The machines of a fit over partitions, under any weights of its kernels. */
final class MixedRounds implements WeightLearning.Machines {
  private final Cluster cluster;
  private final ExactRounds rounds;
  private final List<Rounds.Assignment> machines;
  private final List<String> kernels;
  private final Mixture<Example> mixture;

  /** Asks for the sum of k(x,x) under each kernel. */
  private record Selves(List<String> kernels) implements Cluster.Task<double[]> {
    @Override
    public double[] run(Partition partition) {
      return kernels.stream()
          .map(partition::kernel)
          .mapToDouble(
              kernel ->
                  partition
                      .batches()
                      .flatMap(List::stream)
                      .mapToDouble(x -> kernel.apply(x, x))
                      .sum())
          .toArray();
    }
  }

  MixedRounds(
      Cluster cluster,
      ExactRounds rounds,
      List<Rounds.Assignment> machines,
      List<Kernel<Example>> parts) {
    this.cluster = cluster;
    this.rounds = rounds;
    this.machines = machines;
    this.kernels = parts.stream().map(Kernel::toString).toList();
    double[] means = new double[parts.size()];
    cluster
        .ask(new Selves(kernels))
        .forEach(sums -> Dense.addMultiple(1.0 / (double) cluster.census().rows(), sums, means));
    this.mixture = new Mixture<>(parts, means);
  }

  Mixture<Example> mixture() {
    return mixture;
  }

  @Override
  public List<Solved> solve(double[] weights, List<Solved> starts, double gap, Listener listener) {
    return rounds.solve(machines, mixture.at(weights), starts, gap, listener);
  }

  @Override
  public double[][] squaredNorms(List<Machine> solved) {
    try (SpreadProducts products = new SpreadProducts(cluster, rounds.support())) {
      List<double[]> sums =
          products.of(
              kernels.stream()
                  .flatMap(
                      kernel ->
                          solved.stream()
                              .map(
                                  one ->
                                      new SpreadProducts.Product(
                                          kernel,
                                          one.support(),
                                          one.coefficients(),
                                          one.support())))
                  .toList());
      double[][] norms = new double[kernels.size()][solved.size()];
      for (int k = 0; k < sums.size(); k++) {
        norms[k / solved.size()][k % solved.size()] =
            Dense.dot(solved.get(k % solved.size()).coefficients(), sums.get(k));
      }
      return norms;
    }
  }
}
