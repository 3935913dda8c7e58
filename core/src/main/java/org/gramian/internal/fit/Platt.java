package org.gramian.internal.fit;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.machine.PlattCurve;

/**
 * Fits a sigmoid to a machine's values by maximum likelihood, with Platt's softened targets (1999)
 * and Newton's method, as Lin, Lin and Weng advise (2007). The slope is never negative.
 */
public final class Platt {
  private static final int MOST_STEPS = 100;
  private static final double FLAT = 1e-12;

  /** The values, scaled to a largest size of 1 so that the limits here suit any machine. */
  private final double[] values;

  private final double[] targets;

  private Platt(double[] values, double[] targets) {
    this.values = values;
    this.targets = targets;
  }

  static PlattCurve fit(double[] values, boolean[] positive) {
    double positives = IntStream.range(0, values.length).filter(i -> positive[i]).count();
    double negatives = values.length - positives;
    double[] targets = new double[values.length];
    Arrays.setAll(
        targets, i -> positive[i] ? (positives + 1) / (positives + 2) : 1 / (negatives + 2));
    double mean = Arrays.stream(targets).average().orElseThrow();
    PlattCurve flat = new PlattCurve(0, StrictMath.log(mean / (1 - mean)));
    DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
    double size = Math.max(range.getMax(), -range.getMin());
    if (!(range.getMax() - range.getMin() > FLAT * size)) {
      return flat;
    }
    PlattCurve best = new Platt(Dense.times(1 / size, values), targets).descendFrom(flat);
    return best.slope() > 0 ? new PlattCurve(best.slope() / size, best.offset()) : flat;
  }

  /**
   * Takes the size of the values' errors. Values that differ by no more say nothing, and a slope
   * would only magnify the errors of another machine.
   */
  public static PlattCurve fit(double[] values, boolean[] positive, double error) {
    double mean = Arrays.stream(values).average().orElseThrow();
    boolean telling =
        Math.sqrt(
                Arrays.stream(values)
                    .map(value -> (value - mean) * (value - mean))
                    .average()
                    .orElseThrow())
            >= error;
    return fit(telling ? values : new double[values.length], positive);
  }

  private PlattCurve descendFrom(PlattCurve start) {
    PlattCurve best = start;
    double least = loss(best);
    for (int step = 0; step < MOST_STEPS; step++) {
      PlattCurve direction = newtonStep(best);
      double before = least;
      for (double length = 1; length > 1e-10 && least == before; length /= 2) {
        PlattCurve next =
            new PlattCurve(
                best.slope() + length * direction.slope(),
                best.offset() + length * direction.offset());
        double loss = loss(next);
        if (loss < least) {
          best = next;
          least = loss;
        }
      }
      if (before - least <= FLAT * before) {
        break;
      }
    }
    return best;
  }

  private PlattCurve newtonStep(PlattCurve at) {
    double slopePull = 0;
    double offsetPull = 0;
    double slopeCurvature = FLAT;
    double offsetCurvature = FLAT;
    double cross = 0;
    for (int i = 0; i < values.length; i++) {
      double probability = PlattCurve.probability(at.logOdds(values[i]));
      double variance = probability * (1 - probability);
      slopePull += (targets[i] - probability) * values[i];
      offsetPull += targets[i] - probability;
      slopeCurvature += variance * values[i] * values[i];
      offsetCurvature += variance;
      cross += variance * values[i];
    }
    double determinant = slopeCurvature * offsetCurvature - cross * cross;
    return new PlattCurve(
        (offsetCurvature * slopePull - cross * offsetPull) / determinant,
        (slopeCurvature * offsetPull - cross * slopePull) / determinant);
  }

  private double loss(PlattCurve sigmoid) {
    double loss = 0;
    for (int i = 0; i < values.length; i++) {
      double logOdds = sigmoid.logOdds(values[i]);
      loss +=
          Math.max(logOdds, 0)
              - targets[i] * logOdds
              + StrictMath.log1p(StrictMath.exp(-Math.abs(logOdds)));
    }
    return loss;
  }
}
