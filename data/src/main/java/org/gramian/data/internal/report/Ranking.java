package org.gramian.data.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One class against the rest, with the rows in falling order of its score. */
record Ranking(double[] scores, boolean[] hits) {
  private static final int MOST_POINTS = 300;
  private static final int BINS = 10;

  static Ranking of(int rows, IntToDoubleFunction score, IntPredicate hit) {
    double[] own = IntStream.range(0, rows).mapToDouble(score).toArray();
    List<Integer> order =
        IntStream.range(0, rows)
            .boxed()
            .sorted(Comparator.comparingDouble(row -> -own[row]))
            .toList();
    boolean[] hits = new boolean[rows];
    for (int k = 0; k < rows; k++) {
      hits[k] = hit.test(order.get(k));
    }
    return new Ranking(order.stream().mapToDouble(row -> own[row]).toArray(), hits);
  }

  int positives() {
    return hitsBetween(0, hits.length);
  }

  private int hitsBetween(int from, int to) {
    return (int) IntStream.range(from, to).filter(k -> hits[k]).count();
  }

  boolean hasBoth() {
    return positives() > 0 && positives() < hits.length;
  }

  List<Plot.Point> roc() {
    double positives = positives();
    return Stream.concat(
            Stream.of(new Plot.Point(0, 0)),
            cuts().stream()
                .map(
                    cut ->
                        new Plot.Point(
                            (cut.rows - cut.hits) / (hits.length - positives),
                            cut.hits / positives)))
        .toList();
  }

  List<Plot.Point> precisionByRecall() {
    double positives = positives();
    List<Plot.Point> points =
        cuts().stream()
            .map(cut -> new Plot.Point(cut.hits / positives, (double) cut.hits / cut.rows))
            .toList();
    return Stream.concat(Stream.of(new Plot.Point(0, points.get(0).y())), points.stream()).toList();
  }

  private record Cut(int rows, int hits) {}

  /** Cuts only between different scores, and only where a curve has moved enough to see. */
  private List<Cut> cuts() {
    double positives = positives();
    List<Cut> cuts = new ArrayList<>();
    Cut last = new Cut(0, 0);
    for (int rows = 1, found = 0; rows <= hits.length; rows++) {
      found += hits[rows - 1] ? 1 : 0;
      boolean moved =
          (found - last.hits) / positives + (double) (rows - last.rows) / hits.length
              >= 1.0 / MOST_POINTS;
      if (rows == hits.length || (moved && scores[rows] != scores[rows - 1])) {
        last = new Cut(rows, found);
        cuts.add(last);
      }
    }
    return cuts;
  }

  /**
   * Returns the mean score and the share of hits, in bins of equal width that are widened until
   * they hold enough rows.
   */
  List<Plot.Point> reliability() {
    int least = Math.max(5, Math.min(30, hits.length / BINS));
    double width = (scores[0] - scores[scores.length - 1]) / BINS;
    List<Plot.Point> bins = new ArrayList<>();
    for (int from = 0, to = 1; to <= hits.length; to++) {
      if (to == hits.length
          || (to - from >= least
              && hits.length - to >= least
              && scores[from] - scores[to] > width)) {
        bins.add(
            new Plot.Point(
                Arrays.stream(scores, from, to).average().orElseThrow(),
                (double) hitsBetween(from, to) / (to - from)));
        from = to;
      }
    }
    return bins;
  }
}
