package org.gramian.internal.sequence;

import com.carrotsearch.hppc.LongDoubleHashMap;
import java.util.ArrayList;
import java.util.List;
import org.gramian.internal.run.Interrupts;

/** Weighted sequences folded into one weight for each key of each gap pattern. */
final class PatternTables {
  private final List<GapPattern> patterns;
  private final List<LongDoubleHashMap> tables = new ArrayList<>();

  PatternTables(List<GapPattern> patterns, List<long[]> sequences, double[] coefficients) {
    this.patterns = patterns;
    for (GapPattern pattern : patterns) {
      LongDoubleHashMap table = new LongDoubleHashMap();
      for (int s = 0; s < sequences.size(); s++) {
        Interrupts.check();
        for (long window : sequences.get(s)) {
          table.addTo(window & pattern.kept(), coefficients[s]);
        }
      }
      tables.add(table);
    }
  }

  /** Returns the memory of the tables, in doubles, for this many windows. */
  static double size(List<GapPattern> patterns, double windows) {
    return patterns.stream().mapToDouble(pattern -> 4 * Math.min(pattern.keys(), windows)).sum();
  }

  /** Deals out one window's value: each pattern's part goes evenly to the places that it keeps. */
  void share(Windows windows, int window, Packing packing, double[] byPlace) {
    for (int p = 0; p < patterns.size(); p++) {
      GapPattern pattern = patterns.get(p);
      if (windows.canMatch(window, pattern)) {
        double each =
            pattern.weight()
                * tables.get(p).get(windows.letters()[window] & pattern.kept())
                * packing.bits();
        // A pattern that keeps no place speaks for all.
        long kept = pattern.kept() == 0 ? packing.allPlaces() : pattern.kept();
        for (int place = 0; each != 0 && place < byPlace.length; place++) {
          byPlace[place] += (kept & packing.place(place)) == 0 ? 0 : each / Long.bitCount(kept);
        }
      }
    }
  }

  double value(Windows windows) {
    double sum = 0;
    for (int p = 0; p < patterns.size(); p++) {
      Interrupts.check();
      GapPattern pattern = patterns.get(p);
      LongDoubleHashMap table = tables.get(p);
      double matches = 0;
      for (int w = 0; w < windows.size(); w++) {
        matches +=
            windows.canMatch(w, pattern) ? table.get(windows.letters()[w] & pattern.kept()) : 0;
      }
      sum += pattern.weight() * matches;
    }
    return sum;
  }
}
