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
    implements FitReport {}
