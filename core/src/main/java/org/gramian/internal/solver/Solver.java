package org.gramian.internal.solver;

import java.util.function.DoubleSupplier;
import org.gramian.InputException;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.block.Blocks;
import org.gramian.internal.block.KernelMatrix;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Traits;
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
  private static final double AIM = 0.9;

  private static final int MOST_AUDITS = 5;

  private final Gram<?> gram;

  private final double tolerance;
  private final Blocks<?, float[]> rough;
  private final Blocks<?, double[]> exact;

  /**
   * What one problem may use.
   *
   * @param secondsLeft is infinite without a time limit
   */
  public record Allowance(long cacheBytes, DoubleSupplier secondsLeft) {}

  /** Hears how far one problem has come, from 0 to 1. */
  @FunctionalInterface
  public interface Observer {
    void progress(double fraction, double gap);
  }

  public Solver(Gram<?> gram, Backend backend, Workers workers, double tolerance) {
    if (!Double.isFinite(gram.largestDiagonal())) {
      throw overflow();
    }
    this.gram = gram;

    this.tolerance = tolerance;
    this.rough = Blocks.rough(gram, backend, workers);
    this.exact = Blocks.exact(gram, backend, workers);
  }

  public static InputException overflow() {
    return new InputException(
        "the kernel's values grow beyond what a double can hold. Scale the data, or lower C or the"
            + " degree.");
  }

  /** Solves a problem from a feasible start, such as all zeros. */
  public Solution solve(Problem problem, double[] start, Allowance allowance, Observer observer) {
    return new Attempt(problem, allowance, observer).solve(start);
  }

  private final class Attempt {
    private final Problem problem;
    private final long cacheBytes;
    private final Variables variables;
    private final Rounding rounding;
    private final Pace pace;
    private final Audit audit;

    /** How far the residuals that decide the gap may be from the truth. */
    private double uncertainty;

    Attempt(Problem problem, Allowance allowance, Observer observer) {
      this.problem = problem;
      this.cacheBytes = allowance.cacheBytes();
      this.variables = new Variables(problem);
      this.rounding = new Rounding(variables, gram);
      this.pace = new Pace(allowance.secondsLeft(), observer, problem.size(), gap(), tolerance);
      this.audit = new Audit(variables, exact.over(problem.examples(), 0));
    }

    Solution solve(double[] start) {
      boolean inFloat = gram.traits().fitsFloat() && Traits.inFloatRange(pace.firstGap());
      for (int i = 0; i < start.length; i++) {
        variables.set(i, start[i]);
      }
      if (inFloat) {
        Variables.Moves moves = variables.movesSince(new double[start.length]);
        rough
            .over(problem.examples(), 0)
            .passingColumns(variables.all())
            .subtractProduct(moves.variables(), moves.amounts(), variables.residuals);
      }
      Outcome outcome = inFloat ? descendAndAudit(rough) : Outcome.IMPRECISE;
      if (outcome == Outcome.IMPRECISE || outcome == Outcome.UNBOUNDED) {
        audit.correctAll();
        if (variables.objective() > 0) {
          // Float noise led somewhere worse than the start.
          variables.reset();
        }
        outcome = descendAndAudit(exact);
      }
      Variables.Extremes extremes = variables.extremes(variables.all());
      double bias = variables.bias(extremes);
      for (int i = 0; i < problem.size(); i++) {
        if (variables.beta[i] != 0) {
          bias -= variables.beta[i] * gram.shift(problem.examples()[i]);
        }
      }
      return new Solution(variables.beta, bias, variables.objective(), gap(), outcome);
    }

    private Outcome descendAndAudit(Blocks<?, ?> blocks) {
      KernelMatrix<?> matrix = blocks.over(problem.examples(), cacheBytes);
      Descent descent = new Descent(variables, matrix, rounding, pace);
      double goal = AIM * tolerance;
      for (int audits = 0; audits < MOST_AUDITS; audits++) {
        Outcome outcome = descent.descendTo(goal);
        double noise = rounding.noise(matrix.arithmetic().epsilon());
        uncertainty = 2 * noise;
        if (outcome != Outcome.CONVERGED) {
          return outcome;
        }
        audit.correctNearMargin(noise);
        uncertainty = 2 * rounding.noise(Backend.PLAIN.doubles().epsilon());
        if (gap() <= tolerance) {
          return Outcome.CONVERGED;
        }
        if (uncertainty >= tolerance) {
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
