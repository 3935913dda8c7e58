package org.gramian.internal.fit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.InseparableException;
import org.gramian.Listener;
import org.gramian.TimeLimitException;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.mkl.WeightSearch;
import org.gramian.internal.option.Option;
import org.gramian.internal.run.Run;
import org.gramian.internal.run.Stage;
import org.gramian.internal.train.Mixture;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Tasks;
import org.gramian.model.FitReport;

/**
 * Multiple kernel learning: solves the machines for each set of weights that the search proposes,
 * each time from the best solutions so far, until the duality gap closes.
 */
public final class WeightLearning<T> {
  private static final int MOST_ROUNDS = 500;

  /** While the weights are far off, the machines' tolerance is up to this many times looser. */
  private static final double LOOSEST = 400;

  /** Within this many tolerances the next round is likely the last, so it is solved closely. */
  private static final double NEAR = 20;

  /** Beyond this the slopes are too rough to steer by, whatever duality gap is asked for. */
  private static final double LOOSEST_FINAL_TOLERANCE = 1e-3;

  private final Fit<T> fit;
  private final int rows;
  private final Run run;
  private final double tolerance;
  private final Mixture<T> mixture;
  private final Machines machines;
  private final Tasks tasks;

  private final WeightSearch search;

  /** The machines of a fit, wherever its rows are. */
  public interface Machines {
    /** Solves them to a gap, from some that it returned before or else from none. */
    List<Solved> solve(double[] weights, List<Solved> starts, double gap, Listener listener);

    /** Returns βᵀKβ for each kernel and each machine. */
    double[][] squaredNorms(List<Machine> machines);
  }

  /** The machines' solutions for some weights. */
  private record Trial(double[] weights, List<Solved> solved, boolean loose) {}

  /** Takes the number of rows to report. */
  public WeightLearning(
      Fit<T> fit, int rows, Mixture<T> mixture, Machines machines, Tasks tasks, Run run) {
    this.fit = fit;
    this.rows = rows;
    this.run = run;
    this.tolerance = fit.options().get(Option.TOLERANCE);
    this.mixture = mixture;
    this.machines = machines;
    this.tasks = tasks;
    this.search =
        new WeightSearch(fit.kernel().parts().size(), fit.kernel().norm().orElseThrow(), tolerance);
  }

  public Fitted<T> solve() {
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
        Solved.report(best.solved, rows).withWeights(weights, stop, gap));
  }

  private Trial trial(List<Solved> starts, double looseness, double fractionDone) {
    double done = fractionDone > 0 ? Math.min(1, fractionDone) : 0;
    Listener outer = new Stage(run.listener(), done, done, note -> false);
    double[] weights = search.proposal();
    return new Trial(
        weights,
        machines.solve(
            weights, starts, looseness * Math.min(tolerance, LOOSEST_FINAL_TOLERANCE), outer),
        looseness > 1);
  }

  private boolean observe(Trial trial) {
    return search.observe(
        slopes(trial.solved), trial.solved.stream().mapToDouble(Solved::linearPart).sum());
  }

  /** Returns ½ βᵀKₘβ for each kernel, over all the machines. */
  private double[] slopes(List<Solved> solved) {
    double[][] norms = machines.squaredNorms(solved.stream().map(Solved::machine).toList());
    return IntStream.range(0, norms.length)
        .mapToDouble(
            m ->
                IntStream.range(0, solved.size())
                        .mapToDouble(t -> norms[m][t] / square(scale(solved.get(t))))
                        .sum()
                    / (2 * mixture.divisor(m)))
        .toArray();
  }

  /** A ν classifier's machine has been scaled to a margin of 1, and its objective must not be. */
  private double scale(Solved solved) {
    return tasks.list().get(0).findsMargin() ? solved.impliedSetting() : 1;
  }

  private static double square(double value) {
    return value * value;
  }
}
