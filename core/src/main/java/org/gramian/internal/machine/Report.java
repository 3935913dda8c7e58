package org.gramian.internal.machine;

import java.util.List;
import java.util.OptionalDouble;
import org.gramian.model.FitReport;

/**
 * The one implementation of {@link FitReport}.
 *
 * @param kernelWeights empty unless they were learned
 * @param mistakes empty except for a perceptron
 */
public record Report(
    Stop stop,
    double gap,
    int rows,
    OptionalDouble objective,
    OptionalDouble bias,
    List<Double> kernelWeights,
    List<Integer> mistakes)
    implements FitReport {
  /**
   * Returns the report of machines that no solver of ours has an account of. They score in double.
   */
  public static Report exact(int rows) {
    return of(Stop.CONVERGED, 0, rows);
  }

  /** Returns one that tells only how the fit ended. */
  public static Report of(Stop stop, double gap, int rows) {
    return new Report(
        stop, gap, rows, OptionalDouble.empty(), OptionalDouble.empty(), List.of(), List.of());
  }

  /** Adds how the search for kernel weights ended. */
  public Report withWeights(List<Double> weights, Stop searchStop, double dualityGap) {
    return new Report(
        searchStop, Math.max(gap, dualityGap), rows, objective, bias, weights, mistakes);
  }
}
