package org.gramian.internal.fit;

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
import org.gramian.internal.machine.Machine;
import org.gramian.internal.mkl.WeightSearch;
import org.gramian.internal.option.Option;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Run;
import org.gramian.internal.run.Stage;
import org.gramian.internal.train.Mixture;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Tasks;
import org.gramian.internal.train.Workspace;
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

  private final Fit<T> fit;
  private final Run run;
  private final double tolerance;
  private final Mixture<T> mixture;
  private final Preparation<T> preparation;
  private final Tasks tasks;
  private final Lazy<Long> budget;
  private final WeightSearch search;
  private final List<Blocks<?, ?>> parts;

  /** The machines' solutions for some weights. */
  private record Trial(double[] weights, List<Solved> solved, boolean loose) {}

  WeightLearning(Fit<T> fit, Tasks tasks, Run run) {
    List<Kernel<T>> kernels = fit.kernel().parts();
    this.fit = fit;
    this.run = run;
    this.tolerance = fit.options().get(Option.TOLERANCE);
    this.mixture = new Mixture<>(kernels, fit.examples());
    this.preparation = new Preparation<>(fit.examples());
    this.tasks = tasks;
    this.budget = new Lazy<>(run::cacheBudget);
    this.search = new WeightSearch(kernels.size(), fit.kernel().norm().orElseThrow(), tolerance);
    this.parts = kernels.stream().<Blocks<?, ?>>map(this::blocksOf).toList();
  }

  Fitted<T> solve() {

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

  private Fitted<T> result(Trial best, FitReport.Stop stop, double gap) {
    List<Double> weights = Arrays.stream(best.weights).boxed().toList();
    return fit.gather(
        mixture.at(best.weights),
        mixture.factors(best.weights),
        best.solved,
        tasks.origin(),
        Solved.report(best.solved, fit.examples().size()).withWeights(weights, stop, gap));
  }

  private Trial trial(List<Solved> starts, double looseness, double fractionDone) {
    double done = fractionDone > 0 ? Math.min(1, fractionDone) : 0;
    Listener outer = new Stage(run.listener(), done, done, note -> false);
    double[] weights = search.proposal();
    Workspace<T> space =
        new Workspace<>(
            new Lazy<>(() -> preparation.gram(mixture.at(weights), tasks.origin())),
            fit.examples(),
            Optional.empty(),
            tasks,
            fit.options()
                .with(Option.TOLERANCE, looseness * Math.min(tolerance, LOOSEST_FINAL_TOLERANCE)),
            run,
            budget,
            Optional.empty());
    return new Trial(
        weights,
        fit.learner().engine(space).solve(tasks.resuming(starts).list(), outer),
        looseness > 1);
  }

  private boolean observe(Trial trial) {
    return search.observe(
        slopes(trial.solved), trial.solved.stream().mapToDouble(Solved::linearPart).sum());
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

  /** Returns ½ βᵀKₘβ for each kernel, over all the machines. */
  private double[] slopes(List<Solved> solved) {
    double[] slopes = new double[parts.size()];
    run.workers()
        .forEach(
            parts.size(),
            m ->
                slopes[m] =
                    solved.stream()
                            .mapToDouble(
                                one ->
                                    squaredNorm(parts.get(m), one.machine()) / square(scale(one)))
                            .sum()
                        / (2 * mixture.divisor(m)));
    return slopes;
  }

  /** A ν classifier's machine has been scaled to a margin of 1, and its objective must not be. */
  private double scale(Solved solved) {
    return tasks.list().get(0).findsMargin() ? solved.impliedSetting() : 1;
  }

  private static double square(double value) {
    return value * value;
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
