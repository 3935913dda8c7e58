package org.gramian.internal.sequence;

import java.util.List;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.run.Interrupts;

/** Columns of windows that are compared with 32 rows at once, one gap pattern at a time. */
final class PatternPanel<A> implements Panel<Windows, A> {
  private final List<GapPattern> patterns;
  private final List<long[]> columns;
  private final Arithmetic<A> arithmetic;
  private final int longestColumn;

  PatternPanel(List<GapPattern> patterns, List<long[]> columns, Arithmetic<A> arithmetic) {
    this.patterns = patterns;
    this.columns = columns;
    this.arithmetic = arithmetic;
    this.longestColumn = columns.stream().mapToInt(column -> column.length).max().orElse(0);
  }

  @Override
  public void fill(List<Windows> rows, A[] tile) {
    LaneCounts counts = new LaneCounts();
    for (int first = 0; first < rows.size(); first += LaneCounts.ROWS) {
      List<Windows> group = rows.subList(first, Math.min(rows.size(), first + LaneCounts.ROWS));
      double[][] sums = sumsByColumn(group, counts);
      for (int r = 0; r < group.size(); r++) {
        for (int c = 0; c < sums.length; c++) {
          arithmetic.set(tile[first + r], c, sums[c][r]);
        }
      }
    }
  }

  private double[][] sumsByColumn(List<Windows> rows, LaneCounts counts) {
    double[][] sums = new double[columns.size()][LaneCounts.ROWS];
    int longestRow = rows.stream().mapToInt(Windows::size).max().orElse(0);
    long[] keys = new long[Math.max(longestRow, longestColumn)];
    for (GapPattern pattern : patterns) {
      for (int from = 0; from < longestRow; from += LaneCounts.MOST) {
        Interrupts.check();
        counts.reset(pattern, rows.size() * Math.min(longestRow, LaneCounts.MOST));
        for (int r = 0; r < rows.size(); r++) {
          Windows row = rows.get(r);
          pattern.keys(row.letters(), keys);
          for (int w = from; w < Math.min(row.size(), from + LaneCounts.MOST); w++) {
            if (row.canMatch(w, pattern)) {
              counts.add(r, keys[w]);
            }
          }
        }
        for (int c = 0; c < sums.length; c++) {
          if (columns.get(c).length > LaneCounts.MOST) {
            Interrupts.check();
          }
          pattern.keys(columns.get(c), keys);
          counts.addMatches(keys, columns.get(c).length, pattern.weight(), sums[c]);
        }
      }
    }
    return sums;
  }
}
