package org.gramian.python;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.gramian.pipeline.Prediction;

/** The predictions for some rows, as arrays. A row that was skipped has NaN, or the class -1. */
public record Predictions(List<Prediction> rows) {
  public double[] values() {
    return each(Prediction::value);
  }

  public double[] sds() {
    return each(Prediction::sd);
  }

  public double[] lowers() {
    return each(Prediction::lower);
  }

  public double[] uppers() {
    return each(Prediction::upper);
  }

  public double[] novelties() {
    return each(Prediction::novelty);
  }

  public double[] scores(String label) {
    return each(row -> row.score(label));
  }

  public double[] probabilities(String label) {
    return each(row -> row.probability(label));
  }

  /** Returns the position of each row's class among these. */
  public int[] labels(String[] classes) {
    Map<String, Integer> positions = new HashMap<>();
    for (String label : classes) {
      positions.put(label, positions.size());
    }
    return rows.stream()
        .mapToInt(row -> row.isEmpty() ? -1 : Objects.requireNonNull(positions.get(row.label())))
        .toArray();
  }

  /** Says of each row whether this class cannot be ruled out. */
  public boolean[] plausible(String label) {
    boolean[] plausible = new boolean[rows.size()];
    for (int row = 0; row < plausible.length; row++) {
      plausible[row] = rows.get(row).plausible().contains(label);
    }
    return plausible;
  }

  private double[] each(ToDoubleFunction<Prediction> number) {
    return rows.stream().mapToDouble(number).toArray();
  }
}
