package org.gramian.data.internal.validate;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.predict.Truth;
import org.gramian.data.internal.schema.Label;
import org.gramian.internal.solver.Shuffle;

/** The rows on which kernels are compared, since a trial takes time in the cube of their number. */
final class SearchSample {
  private static final int ROWS = 2500;

  /** A class has this many if it can, or its scores would be noise. */
  private static final int LEAST_IN_CLASS = 25;

  private SearchSample() {}

  static Fitting of(Fitting whole, FoldRule rule) {
    int rows = whole.rows().size();
    int wanted = Math.max(ROWS, rule.folds());
    if (rows <= wanted) {
      return whole;
    }
    int[] order = IntStream.range(0, rows).toArray();
    Shuffle.inPlace(order, rows, new SplittableRandom(rule.seed()));
    Truth truth = whole.truth();
    Map<Label, Integer> seen = new HashMap<>();
    IntStream.Builder taken = IntStream.builder();
    for (int turn = 0; turn < rows; turn++) {
      boolean isNeeded =
          truth.hasClasses()
              && seen.merge(truth.labels().get(order[turn]), 1, Integer::sum) <= LEAST_IN_CLASS;
      if (turn < wanted || isNeeded) {
        taken.add(order[turn]);
      }
    }
    return whole.on(taken.build().sorted().toArray(), whole.options().resources());
  }
}
