package org.gramian.internal.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.block.Blocks;
import org.gramian.internal.block.KernelMatrix;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.option.Option;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Run;
import org.gramian.internal.train.Mixture;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Tasks;
import org.gramian.internal.train.Workspace;
import org.gramian.kernel.Kernel;

/**
 * The machines of a fit on this computer, under any weights of its kernels. No kernel's matrix is
 * ever held, and one of weight zero is computed only among the support vectors.
 */
final class MixedMachines<T> implements WeightLearning.Machines {
  private static final int STRIP = 256;

  private final Fit<T> fit;
  private final Run run;
  private final double tolerance;
  private final Mixture<T> mixture;
  private final Preparation<T> preparation;
  private final Tasks tasks;
  private final Lazy<Long> budget;
  private final List<Blocks<?, ?>> parts;

  MixedMachines(Fit<T> fit, Mixture<T> mixture, Tasks tasks, Run run) {
    this.fit = fit;
    this.run = run;
    this.tolerance = fit.options().get(Option.TOLERANCE);
    this.mixture = mixture;
    this.preparation = new Preparation<>(fit.examples());
    this.tasks = tasks;
    this.budget = new Lazy<>(run::cacheBudget);
    this.parts = fit.kernel().parts().stream().<Blocks<?, ?>>map(this::blocksOf).toList();
  }

  @Override
  public List<Solved> solve(double[] weights, List<Solved> starts, double gap, Listener listener) {
    Kernel<T> kernel = mixture.at(weights);
    Workspace<T> space =
        new Workspace<>(
            kernel,
            new Lazy<>(() -> preparation.gram(kernel, tasks.origin())),
            fit.examples(),
            Optional.empty(),
            tasks,
            fit.options().with(Option.TOLERANCE, gap),
            run,
            budget,
            Optional.empty());
    return fit.learner().engine(space).solve(tasks.resuming(starts).list(), listener);
  }

  @Override
  public double[][] squaredNorms(List<Machine> machines) {
    double[][] norms = new double[parts.size()][];
    run.workers()
        .forEach(
            parts.size(),
            m ->
                norms[m] =
                    machines.stream()
                        .mapToDouble(machine -> squaredNorm(parts.get(m), machine))
                        .toArray());
    return norms;
  }

  /** Float serves while its rounding is far below the duality gap that is asked for. */
  private Blocks<?, ?> blocksOf(Kernel<T> kernel) {
    Gram<T> gram = preparation.gram(kernel, tasks.origin());
    Backend backend = Backends.chosen();
    boolean rough =
        gram.traits().fitsFloat()
            && 100 * backend.floats().epsilon() * gram.traits().roundingGrowth() < tolerance;
    return rough
        ? Blocks.rough(gram, backend, run.workers())
        : Blocks.exact(gram, backend, run.workers());
  }

  /** Returns βᵀKβ from the blocks on and above the diagonal, since K is symmetric. */
  private static double squaredNorm(Blocks<?, ?> blocks, Machine machine) {
    double[] beta = machine.coefficients();
    KernelMatrix<?> matrix = blocks.over(machine.support(), 0);
    double[] negatedSums = new double[beta.length];
    for (int first = 0; first < beta.length; first += STRIP) {
      int end = Math.min(beta.length, first + STRIP);
      double[] weights = Arrays.copyOf(beta, end);
      for (int above = 0; above < first; above++) {
        weights[above] *= 2;
      }
      matrix
          .passingColumns(IntStream.range(first, end).toArray())
          .subtractProduct(IntStream.range(0, end).toArray(), weights, negatedSums);
    }
    return -IntStream.range(0, beta.length).mapToDouble(k -> beta[k] * negatedSums[k]).sum();
  }
}
