package org.gramian.internal.solver;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import org.gramian.internal.run.Interrupts;

/**
 * Dual coordinate descent for a kernel with explicit features (Hsieh, Chang, Lin, Keerthi and
 * Sundararajan, 2008). It keeps w = Σ βᵢ Φ(xᵢ), and so never forms a kernel value.
 *
 * <p>The bias is the multiplier of the fixed Σ β. It acts as one more feature, and moves on after
 * each sweep, so the sum is met only in the limit. The problem must have one side.
 */
public final class Sweeps {
  /** Variables leave the sweeps if they are this share of the worst violation away from moving. */
  private static final double SETTLED = 0.1;

  /** The square of the bias's feature, as a share of the others' typical one. */
  private static final double BIAS_SHARE = 0.1;

  private static final int FETCHED = 16;

  /** So few variables stay in the cache from one sweep to the next. */
  private static final int CACHED = 2000;

  private final Problem problem;
  private final Weights weights;
  private final double[] squares;
  private final double biasSquare;
  private final double[] beta;
  private final int[] active;
  private final SplittableRandom random = new SplittableRandom(0);
  private int activeCount;
  private double bias;
  private double excess;
  private double worst = Double.POSITIVE_INFINITY;
  private long visits;

  /** Only keeps the compiler from dropping the reads of {@link #fetch}. */
  @SuppressWarnings("UnusedVariable")
  private double touched;

  /** The vector w, over the features of a problem's variables. */
  public interface Weights {
    double dot(int variable);

    void add(int variable, double factor);

    /**
     * May read some of a variable's features, so that they are in the cache when its turn comes.
     */
    default double touch(int variable) {
      return 0;
    }
  }

  /**
   * Starts from coefficients within their bounds, which it changes in place, and weights that agree
   * with them.
   *
   * @param squares each variable's squared length
   */
  public Sweeps(
      Problem problem,
      Weights weights,
      double[] squares,
      double typicalSquare,
      double[] beta,
      double bias) {
    this.problem = problem;
    this.weights = weights;
    this.squares = squares;
    this.biasSquare = BIAS_SHARE * typicalSquare;
    this.beta = beta;
    this.active = new int[beta.length];
    this.bias = bias;
    this.excess = Arrays.stream(beta).sum() - problem.sums()[0];
  }

  public double bias() {
    return bias;
  }

  /** Returns how far Σ β is above what it must be. */
  double excess() {
    return excess;
  }

  /** Returns the largest violation that the last sweep met. */
  double worst() {
    return worst;
  }

  /** Returns how many dot products it has taken. */
  public long visits() {
    return visits;
  }

  public double residual(int variable) {
    return problem.targets()[variable] - bias - weights.dot(variable);
  }

  /** Chooses the variables that the sweeps will visit, from all their residuals. */
  public void choose(IntToDoubleFunction residuals) {
    activeCount = 0;
    for (int i = 0; i < beta.length; i++) {
      if (violation(i, residuals.applyAsDouble(i)) > -SETTLED * worst) {
        active[activeCount++] = i;
      }
    }
    visits += beta.length;
  }

  void chooseAll() {
    Arrays.setAll(active, i -> i);
    activeCount = active.length;
  }

  int[] chosen() {
    return Arrays.copyOf(active, activeCount);
  }

  /**
   * Visits the chosen variables in random order, and returns the duality gap that it met in them.
   */
  public double sweep() {
    Interrupts.check();
    Shuffle.inPlace(active, activeCount, random);
    double settled = -SETTLED * worst;
    double slack = 0;
    double largest = 0;
    int kept = 0;
    for (int k = 0; k < activeCount; k++) {
      if (k % FETCHED == 0 && activeCount > CACHED) {
        fetch(k, Math.min(activeCount, k + FETCHED));
      }
      int i = active[k];
      double residual = residual(i);
      double violation = violation(i, residual);
      if (violation > settled) {
        active[kept++] = i;
      }
      if (violation > 0) {
        largest = violation > largest ? violation : largest;
        slack += problem.slack(i, beta[i], residual);
        move(i, residual);
      }
    }
    visits += activeCount + 1;
    activeCount = kept;
    worst = largest;
    bias += biasSquare * excess;
    return slack;
  }

  /** Each visit waits for the last one, but these reads from main memory all run at once. */
  private void fetch(int from, int to) {
    double sum = 0;
    for (int k = from; k < to; k++) {
      int i = active[k];
      sum +=
          weights.touch(i)
              + (beta[i]
                  + squares[i]
                  + problem.targets()[i]
                  + problem.lower()[i]
                  + problem.upper()[i]);
    }
    touched += sum;
  }

  /** Returns the rate at which a move of this variable would lower the objective. */
  private double violation(int i, double residual) {
    double up = residual + problem.rise(i, beta[i]);
    double down = -residual - problem.fall(i, beta[i]);
    return up > down ? up : down;
  }

  private void move(int i, double residual) {
    double inverse = 1 / (squares[i] + biasSquare);
    double free = beta[i] + residual * inverse;
    double kink = problem.epsilon() * inverse;
    double shrunk = free > kink ? free - kink : free < -kink ? free + kink : 0;
    double lower = problem.lower()[i];
    double upper = problem.upper()[i];
    set(i, shrunk < lower ? lower : shrunk > upper ? upper : shrunk);
  }

  void set(int i, double value) {
    double change = value - beta[i];
    beta[i] = value;
    excess += change;
    bias += biasSquare * change;
    weights.add(i, change);
  }
}
