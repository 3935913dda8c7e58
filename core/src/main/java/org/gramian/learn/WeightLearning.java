package org.gramian.learn;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.InseparableException;
import org.gramian.Listener;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.block.Blocks;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.mkl.WeightSearch;
import org.gramian.internal.run.Run;
import org.gramian.internal.text.Numbers;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;

/**
 * Multiple kernel learning: solves the machines for each set of weights that the search proposes,
 * each time from the best solutions so far, until the duality gap closes. No kernel's matrix is
 * ever held, and one of weight zero is computed only among the support vectors.
 */
final class WeightLearning<T> {
  private static final int MOST_ROUNDS = 500;

  /** The machines' tolerance is absolute and the weights' relative, so a loose one cannot serve. */
  private static final double LOOSEST_MACHINE_TOLERANCE = 1e-3;

  private final Mkl<T> kernels;
  private final List<T> examples;
  private final Run run;
  private final double tolerance;
  private final Mixture<T> mixture;
  private final Preparation<T> preparation;
  private final Batch batch;

  WeightLearning(Mkl<T> kernels, List<T> examples, List<Task> tasks, Run run, double tolerance) {
    this.kernels = kernels;
    this.examples = examples;
    this.run = run;
    this.tolerance = tolerance;
    this.mixture = new Mixture<>(kernels.kernels(), examples);
    this.preparation = new Preparation<>(examples);
    this.batch = new Batch(tasks, run, Math.min(tolerance, LOOSEST_MACHINE_TOLERANCE));
  }

  Expansion<T> solve() {
    WeightSearch search = new WeightSearch(kernels.kernels().size(), kernels.p(), tolerance);
    double[] weights = search.proposal();
    Training.warnIfDoubtful(mixture.at(weights), run.listener());
    List<Solved> best = solveAt(weights, List.of(), 0);
    List<Blocks<?, ?>> parts =
        kernels.kernels().stream().<Blocks<?, ?>>map(this::blocksOf).toList();
    search.observe(slopes(parts, best), linearPart(best));
    double firstGap = search.gap();
    FitReport.Stop stop = Solved.stopOf(best);
    for (int round = 1; stop == FitReport.Stop.CONVERGED && search.gap() > tolerance; round++) {
      double[] proposal = search.proposal();
      double fraction = Math.log(firstGap / search.gap()) / Math.log(firstGap / tolerance);
      try {
        List<Solved> solved = solveAt(proposal, best, fraction);
        stop = Solved.stopOf(solved);
        if (stop == FitReport.Stop.CONVERGED
            && search.observe(slopes(parts, solved), linearPart(solved))) {
          best = solved;
          weights = proposal;
        }
        if (Boolean.getBoolean("mkl"))
          System.err.println(
              round
                  + " "
                  + search.gap()
                  + " "
                  + solved.get(0).objective()
                  + " "
                  + Arrays.stream(proposal).mapToObj(w -> Numbers.rounded(w, 2)).toList());
      } catch (InseparableException tooFewKernels) {
        search.retreat();
      }
      if (stop == FitReport.Stop.CONVERGED && search.gap() > tolerance) {
        stop =
            run.secondsLeft() <= 0
                ? FitReport.Stop.TIME_LIMIT
                : round >= MOST_ROUNDS ? FitReport.Stop.STEP_LIMIT : stop;
      }
    }
    return Training.gather(
        mixture.at(weights),
        examples,
        best,
        stop,
        search.gap(),
        Arrays.stream(weights).boxed().toList());
  }

  private List<Solved> solveAt(double[] weights, List<Solved> starts, double fractionDone) {
    Listener outer =
        new Listener() {
          @Override
          public void progress(double fraction, double gap) {
            run.listener().progress(Math.max(0, Math.min(1, fractionDone)), gap);
          }
        };
    return batch.solve(preparation.gram(mixture.at(weights), Origin.FREE), starts, outer);
  }

  /** Float serves while its rounding is far below the duality gap that is asked for. */
  private Blocks<?, ?> blocksOf(Kernel<T> kernel) {
    Gram<T> gram = preparation.gram(kernel, Origin.FREE);
    Backend backend = batch.backendFor(gram);
    boolean rough =
        gram.traits().fitsFloat()
            && 100 * backend.floats().epsilon() * gram.traits().roundingGrowth() < tolerance;
    return rough
        ? Blocks.rough(gram, backend, run.workers())
        : Blocks.exact(gram, backend, run.workers());
  }

  /** Returns ½ βᵀKₘβ for each kernel, over all the machines. */
  private double[] slopes(List<Blocks<?, ?>> parts, List<Solved> solved) {
    double[] slopes = new double[parts.size()];
    run.workers()
        .forEach(
            parts.size(),
            m ->
                slopes[m] =
                    solved.stream()
                            .mapToDouble(one -> squaredNorm(parts.get(m), one.machine()))
                            .sum()
                        / (2 * mixture.divisor(m)));
    return slopes;
  }

  private static double squaredNorm(Blocks<?, ?> blocks, Machine machine) {
    double[] beta = machine.coefficients();
    int[] all = IntStream.range(0, beta.length).toArray();
    double[] negatedSums = new double[beta.length];
    blocks.over(machine.support(), 0).passingColumns(all).subtractProduct(all, beta, negatedSums);
    return -Arrays.stream(all).mapToDouble(k -> beta[k] * negatedSums[k]).sum();
  }

  private static double linearPart(List<Solved> solved) {
    return solved.stream().mapToDouble(Solved::linearPart).sum();
  }
}
