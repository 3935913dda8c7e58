package org.gramian.data.internal.predict;

import java.util.List;
import org.gramian.data.internal.schema.Label;

/** How sure an answer is. A number that its model does not give is NaN. */
public record Doubt(double sd, double lower, double upper, List<Label> plausible, double novelty) {
  public static final Doubt NONE = ofSd(Double.NaN);

  static Doubt ofSd(double sd) {
    return new Doubt(sd, Double.NaN, Double.NaN, List.of(), Double.NaN);
  }

  /** Returns what the error of a regression is measured in: the sd, if there is one. */
  public double unit() {
    return Double.isNaN(sd) ? 1 : Math.max(sd, 1e-150);
  }

  public boolean hasCoverage() {
    return !Double.isNaN(novelty);
  }

  /** Says whether the interval or the set has one row's target. */
  public boolean holds(Truth truth, int row) {
    return truth.hasClasses()
        ? plausible.contains(truth.labels().get(row))
        : lower <= truth.numbers()[row] && truth.numbers()[row] <= upper;
  }
}
