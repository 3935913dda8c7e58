package org.gramian.internal.machine;

import java.util.OptionalDouble;
import org.gramian.model.FitReport;

/** The one implementation of {@link FitReport}. */
public record Report(Stop stop, double gap, int rows, OptionalDouble objective, OptionalDouble bias)
    implements FitReport {}
