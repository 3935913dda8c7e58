package org.gramian.internal.solver;

import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.block.Blocks;
import org.gramian.internal.block.KernelMatrix;
import org.gramian.internal.block.Sharing;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.SparseRows;
import org.gramian.internal.gram.Traits;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Workers;

/**
 * Solves problems over one Gram matrix, from any number of threads.
 *
 * <p>It descends on float blocks and then audits the result in double. If the true gap is too large
 * it descends again from the corrected residuals, which works because small moves make small
 * errors. Only when that fails, or the float noise drowns the problem, does it descend in double.
 */
public final class Solver {
  /** Aiming a little inside the tolerance lets most problems pass their first audit. */
  private static final double AIM = 0.75;

  /** Sweeps run in double, and so need hardly any room for rounding. */
  private static final double LINEAR_AIM = 0.99;

  private static final int MOST_AUDITS = 5;
  private static final double LEAST_REPEATS = 0.02;

  private final Gram<?> gram;

  private final double tolerance;

  /** Present if enough rows repeat to make merging them pay. */
  private final Optional<int[]> firstEqual;

  private final Blocks<?, float[]> rough;
  private final Lazy<Blocks<?, double[]>> exact;
  private final Optional<SparseRows> features;
  private final Workers workers;

  /**
   * What one problem may use.
   *
   * @param secondsLeft is infinite without a time limit
   * @param trial whether the machine only scores a setting and is then dropped, so that a sample
   *     may vouch for its gap
   * @param mostSteps is empty for the usual limit
   */
  public record Allowance(
      long cacheBytes, DoubleSupplier secondsLeft, boolean trial, Optional<Long> mostSteps) {
    public Allowance(long cacheBytes, DoubleSupplier secondsLeft, boolean trial) {
      this(cacheBytes, secondsLeft, trial, Optional.empty());
    }
  }

  /** Hears how far one problem has come, from 0 to 1. */
  @FunctionalInterface
  public interface Observer {
    void progress(double fraction, double gap);
  }

  public Solver(Gram<?> gram, Backend backend, Workers workers, double tolerance) {
    this(gram, backend, workers, tolerance, Optional.empty());
  }

  public Solver(
      Gram<?> gram, Backend backend, Workers workers, double tolerance, Optional<Sharing> sharing) {
    if (!Double.isFinite(gram.largestDiagonal())) {
      throw overflow();
    }
    this.gram = gram;

    this.tolerance = tolerance;
    this.rough = Blocks.rough(gram, backend, workers, sharing);
    this.exact = new Lazy<>(() -> Blocks.exact(gram, backend, workers));
    this.workers = workers;
    this.features =
        gram.features().filter(rows -> LinearDescent.pays(gram.size(), rows, gram.traits()));
    this.firstEqual =
        features.isPresent()
            ? Optional.empty()
            : Optional.of(gram.firstEqual())
                .filter(
                    first ->
                        IntStream.range(0, first.length).filter(k -> first[k] != k).count()
                            > LEAST_REPEATS * first.length);
  }

  public static InputException overflow() {
    return new InputException(
        "the kernel's values grow beyond what a double can hold. Scale the data, or lower C or the"
            + " degree.");
  }

  /** Solves a problem from a guess, such as all zeros. */
  public Solution solve(Problem problem, double[] start, Allowance allowance, Observer observer) {
    return solve(problem, problem.feasible(start), Optional.empty(), allowance, observer);
  }

  /**
   * Solves a problem from this solver's solution for the same rows and targets, under other bounds.
   */
  public Solution resume(
      Problem problem, Solution earlier, Allowance allowance, Observer observer) {
    double[] start = earlier.coefficients();
    return problem.allows(start)
        ? solve(problem, start, Optional.of(earlier.residuals()), allowance, observer)
        : solve(problem, start, allowance, observer);
  }

  private Solution solve(
      Problem problem,
      double[] start,
      Optional<double[]> residuals,
      Allowance allowance,
      Observer observer) {
    Solution solution;
    if (firstEqual.isPresent()) {
      Twins twins = new Twins(problem, firstEqual.get());
      Attempt attempt = new Attempt(twins.merged(), allowance, observer);
      solution =
          twins.spread(attempt.solve(twins.coefficients(start), residuals.map(twins::residuals)));
    } else {
      solution = new Attempt(problem, allowance, observer).solve(start, residuals);
    }
    rough.finished(problem.examples());
    return solution;
  }

  /** Says whether it works on the kernel's explicit features, and so needs hardly any tiles. */
  public boolean isLinear() {
    return features.isPresent();
  }

  /** Gives up the shared rows, once nothing runs any more. */
  public void release() {
    rough.release();
  }

  /** Returns Σ βᵢ k(xᵢ, x) at some examples, to within the tolerance, for β that sum to zero. */
  public double[] sums(int[] support, double[] beta, int[] at) {
    double shift = 0;
    double squares = 0;
    for (int k = 0; k < beta.length; k++) {
      shift += beta[k] * gram.shift(support[k]);
      squares += beta[k] * beta[k];
    }
    boolean inFloat =
        gram.traits().fitsFloat()
            && Backend.PLAIN.floats().epsilon()
                    * gram.traits().roundingGrowth()
                    * Math.sqrt(squares)
                    * gram.largestDiagonal()
                <= tolerance;
    double[] sums = (inFloat ? rough : exact.get()).sums(support, beta, at);
    for (int k = 0; k < sums.length; k++) {
      sums[k] += shift;
    }
    return sums;
  }

  private final class Attempt {
    private final Problem problem;
    private final long cacheBytes;
    private final Variables variables;
    private final Rounding rounding;
    private final Pace pace;
    private final Audit audit;
    private final Finish finish;

    /** How far the residuals that decide the gap may be from the truth. */
    private double uncertainty;

    Attempt(Problem problem, Allowance allowance, Observer observer) {
      this.problem = problem;
      this.cacheBytes = allowance.cacheBytes();
      this.variables = new Variables(problem);
      this.rounding = new Rounding(variables, gram);
      this.pace = new Pace(allowance, observer, problem.size(), firstGap(), tolerance);
      this.finish = new Finish(variables, rounding, pace, workers);
      this.audit =
          new Audit(variables, () -> exact.get().over(problem.examples(), 0), allowance.trial());
    }

    /**
     * Returns the size of the rates at β = 0, or 1 if they are all alike and β must be elsewhere.
     */
    private double firstGap() {
      return problem.isHomogeneous() ? gap() : problem.spread();
    }

    /**
     * An attempt that is cut off ends with its last whole round. Sleeping variables have not caught
     * up then, so the gap and the objective are estimates.
     */
    Solution solve(double[] start, Optional<double[]> residuals) {
      Optional<Outcome> outcome = Deadline.attempt(() -> optimise(start, residuals));
      if (outcome.isEmpty() && pace.steps() == 0) {
        // Not even the residuals of the start need be known.
        return Solution.unstarted(problem);
      }
      return solution(outcome.orElse(Outcome.TIME_LIMIT));
    }

    private Outcome optimise(double[] start, Optional<double[]> residuals) {
      boolean inFloat = gram.traits().fitsFloat() && Traits.inFloatRange(pace.firstGap());
      for (int i = 0; i < start.length; i++) {
        variables.set(i, start[i]);
      }
      if (features.isPresent() && LinearDescent.suits(problem, features.get(), gram.traits())) {
        Optional<Outcome> end = sweep(features.get());
        if (end.isPresent()) {
          return end.get();
        }
        if (finish.isOn()) {
          return descendAndAudit(exact.get());
        }
      } else if (residuals.isPresent()) {
        System.arraycopy(residuals.get(), 0, variables.residuals, 0, start.length);
        variables.stretch(variables.all());
      } else if (inFloat) {
        Variables.Moves moves = variables.movesSince(new double[start.length]);
        rough
            .over(problem.examples(), 0)
            .passingColumns(variables.all())
            .subtractProduct(moves.variables(), moves.amounts(), variables.residuals);
        variables.stretch(variables.all());
      }
      Outcome outcome = inFloat ? descendAndAudit(rough) : Outcome.IMPRECISE;
      if (outcome == Outcome.IMPRECISE || outcome == Outcome.UNBOUNDED) {
        audit.correctAll();
        if (!problem.isHomogeneous()) {
          pace.startFrom(gap());
        } else if (variables.objective() > 0) {
          // Float noise led somewhere worse than the start.
          variables.reset();
        }
        outcome = descendAndAudit(exact.get());
      }
      return outcome;
    }

    /** Returns nothing if the sweeps have left the problem to another method. */
    private Optional<Outcome> sweep(SparseRows rows) {
      Optional<Outcome> end =
          new LinearDescent(variables, rows, gram.traits(), rounding, pace, finish)
              .descendTo(LINEAR_AIM * tolerance);
      uncertainty = 2 * rounding.noise(Backend.PLAIN.doubles().epsilon());
      return end.filter(outcome -> outcome != Outcome.CONVERGED || gap() <= tolerance);
    }

    private Solution solution(Outcome outcome) {
      Extremes extremes = variables.extremes(variables.all());
      double above = variables.level(0, extremes);
      double below = variables.level(problem.sides() - 1, extremes);
      double bias = (above + below) / 2;
      for (int i = 0; i < problem.size(); i++) {
        if (variables.beta[i] != 0) {
          bias -= variables.beta[i] * gram.shift(problem.examples()[i]);
        }
      }
      return new Solution(
          variables.beta,
          variables.residuals,
          bias,
          (above - below) / 2,
          variables.objective(),
          gap(),
          pace.steps(),
          outcome);
    }

    private Outcome descendAndAudit(Blocks<?, ?> blocks) {
      KernelMatrix<?> matrix = blocks.over(problem.examples(), cacheBytes);
      Descent descent = new Descent(variables, matrix, rounding, pace, finish);
      // Where β cannot start from zero, its rounding is known beforehand, and no gap below that can
      // be reached.
      double floor =
          problem.isHomogeneous() ? 0 : 4 * rounding.noise(Backend.PLAIN.doubles().epsilon());
      double goal = Math.max(AIM * tolerance, floor);
      for (int audits = 0; audits < MOST_AUDITS; audits++) {
        Outcome outcome = descent.descendTo(goal);
        double noise = rounding.noise(matrix.arithmetic().epsilon());
        uncertainty = 2 * noise;
        if (outcome != Outcome.CONVERGED) {
          return outcome;
        }
        uncertainty =
            audit.uncertainty(
                noise,
                rounding.noise(Backend.PLAIN.doubles().epsilon()),
                tolerance - variables.extremes(variables.all()).gap());
        if (gap() <= tolerance) {
          return Outcome.CONVERGED;
        }
        if (Math.max(uncertainty, floor) >= tolerance) {
          break;
        }
        goal = Math.min(goal, AIM * (tolerance - uncertainty)) * AIM;
      }
      return Outcome.IMPRECISE;
    }

    private double gap() {
      return variables.extremes(variables.all()).gap() + uncertainty;
    }
  }
}
