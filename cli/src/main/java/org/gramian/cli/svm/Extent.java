package org.gramian.cli.svm;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.gramian.Vector;
import org.gramian.data.internal.libsvm.Ranges;

/** Collects the range of each feature and of the target. */
final class Extent {
  private final Map<Integer, DoubleSummaryStatistics> features = new HashMap<>();
  private final DoubleSummaryStatistics targets = new DoubleSummaryStatistics();

  void add(Vector row, double target) {
    targets.accept(target);
    for (int entry = 0; entry < row.entries(); entry++) {
      features
          .computeIfAbsent(row.index(entry), index -> new DoubleSummaryStatistics())
          .accept(row.value(entry));
    }
  }

  long entries() {
    return features.values().stream().mapToLong(DoubleSummaryStatistics::getCount).sum();
  }

  boolean hasIndexZero() {
    return features.containsKey(0);
  }

  /** An absent entry counts as zero, except at index 0. Constant features are left out. */
  Ranges ranges(Ranges.Range limits, Optional<Ranges.Range> targetLimits) {
    SortedMap<Integer, Ranges.Range> ranges = new TreeMap<>();
    features.forEach(
        (index, values) ->
            ranges.put(
                index,
                index > 0 && values.getCount() < targets.getCount()
                    ? range(values).including(0)
                    : range(values)));
    ranges.values().removeIf(range -> range.least() == range.most());
    return new Ranges(
        limits, ranges, targetLimits.map(to -> new Ranges.Target(to, range(targets))));
  }

  private static Ranges.Range range(DoubleSummaryStatistics values) {
    return new Ranges.Range(values.getMin(), values.getMax());
  }
}
