package org.gramian.learn;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.InseparableException;
import org.gramian.Listener;
import org.gramian.TimeLimitException;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.block.Blocks;
import org.gramian.internal.block.KernelMatrix;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.mkl.WeightSearch;
import org.gramian.internal.run.Run;
import org.gramian.internal.train.ExactEngine;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Tasks;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;

/**
 * Multiple kernel learning: solves the machines for each set of weights that the search proposes,
 * each time from the best solutions so far, until the duality gap closes. No kernel's matrix is
 * ever held, and one of weight zero is computed only among the support vectors.
 */
final class WeightLearning<T> {
  private static final int MOST_ROUNDS = 500;
  private static final int STRIP = 256;

  /** While the weights are far off, the machines' tolerance is up to this many times looser. */
  private static final double LOOSEST = 400;

  /** Within this many tolerances the next round is likely the last, so it is solved closely. */
  private static final double NEAR = 20;

  /** Beyond this the slopes are too rough to steer by, whatever duality gap is asked for. */
  private static final double LOOSEST_FINAL_TOLERANCE = 1e-3;

  private final List<T> examples;
  private final Run run;
  private final double tolerance;
  private final Mixture<T> mixture;
  private final Preparation<T> preparation;
  private final Tasks tasks;
  private final long budget;
  private final WeightSearch search;
  private final List<Blocks<?, ?>> parts;

  /** The machines' solutions for some weights. */
  private record Trial(double[] weights, List<Solved> solved, boolean loose) {}

  WeightLearning(Mkl<T> kernels, List<T> examples, Tasks tasks, Run run, double tolerance) {

    this.examples = examples;
    this.run = run;
    this.tolerance = tolerance;
    this.mixture = new Mixture<>(kernels.kernels(), examples);
    this.preparation = new Preparation<>(examples);
    this.tasks = tasks;
    this.budget = run.cacheBudget();
    this.search = new WeightSearch(kernels.kernels().size(), kernels.p(), tolerance);
    this.parts = kernels.kernels().stream().<Blocks<?, ?>>map(this::blocksOf).toList();
  }

  Training.Result<T> solve() {
    Training.warnIfDoubtful(mixture.at(search.proposal()), run.listener());
    Trial best = trial(List.of(), LOOSEST, 0);
    try {
      observe(best);
    } catch (TimeLimitException e) {
      return result(best, FitReport.Stop.TIME_LIMIT, 1);
    }
    double firstGap = search.gap();
    FitReport.Stop stop = Solved.stopOf(best.solved);
    boolean improved = true;
    for (int round = 1;
        stop == FitReport.Stop.CONVERGED && (search.gap() > tolerance || best.loose);
        round++) {
      if (run.secondsLeft() <= 0 || round > MOST_ROUNDS) {
        stop = round > MOST_ROUNDS ? FitReport.Stop.STEP_LIMIT : FitReport.Stop.TIME_LIMIT;
        break;
      }
      // A loose solution flatters its weights, so it can neither end the search nor hold it up.
      boolean tighten = best.loose && (search.gap() <= tolerance || !improved);
      if (tighten) {
        search.revisit();
      }
      double distance = search.gap() / tolerance;
      double looseness =
          tighten || !best.loose || distance < NEAR ? 1 : Math.min(LOOSEST, distance);
      try {
        Trial trial =
            trial(
                best.solved,
                looseness,
                Math.log(firstGap / search.gap()) / Math.log(firstGap / tolerance));
        stop = Solved.stopOf(trial.solved);
        improved = stop == FitReport.Stop.CONVERGED && observe(trial);
        best = improved ? trial : best;
      } catch (InseparableException tooFewKernels) {
        search.retreat();
      } catch (TimeLimitException e) {
        stop = FitReport.Stop.TIME_LIMIT;
      }
    }
    return result(best, stop, search.gap());
  }

  private Training.Result<T> result(Trial best, FitReport.Stop stop, double gap) {
    List<Double> weights = Arrays.stream(best.weights).boxed().toList();
    return Training.gather(
        mixture.at(best.weights),
        examples,
        Origin.FREE,
        best.solved,
        Solved.report(best.solved, examples.size()).withWeights(weights, stop, gap));
  }

  private Trial trial(List<Solved> starts, double looseness, double fractionDone) {
    Listener outer =
        new Listener() {
          @Override
          public void progress(double fraction, double gap) {
            run.listener().progress(fractionDone > 0 ? Math.min(1, fractionDone) : 0, gap);
          }
        };
    double[] weights = search.proposal();
    Gram<T> gram = preparation.gram(mixture.at(weights), Origin.FREE);
    double machineTolerance = looseness * Math.min(tolerance, LOOSEST_FINAL_TOLERANCE);
    return new Trial(
        weights,
        new ExactEngine(gram, tasks, machineTolerance, run, budget, Optional.empty())
            .solve(tasks.resuming(starts).list(), outer),
        looseness > 1);
  }

  private boolean observe(Trial trial) {
    return search.observe(
        slopes(trial.solved), trial.solved.stream().mapToDouble(Solved::linearPart).sum());
  }

  /** Float serves while its rounding is far below the duality gap that is asked for. */
  private Blocks<?, ?> blocksOf(Kernel<T> kernel) {
    Gram<T> gram = preparation.gram(kernel, Origin.FREE);
    Backend backend = ExactEngine.backendFor(gram, tasks);
    boolean rough =
        gram.traits().fitsFloat()
            && 100 * backend.floats().epsilon() * gram.traits().roundingGrowth() < tolerance;
    return rough
        ? Blocks.rough(gram, backend, run.workers())
        : Blocks.exact(
            gram,
            Backends.forDoubles(gram.traits().cost() * gram.size() * gram.size()),
            run.workers());
  }

  /** Returns ½ βᵀKₘβ for each kernel, over all the machines. */
  private double[] slopes(List<Solved> solved) {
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
