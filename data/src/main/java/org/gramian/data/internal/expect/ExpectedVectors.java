package org.gramian.data.internal.expect;

import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.Vector;

/**
 * What a column of vectors was like in training.
 *
 * @param lowest the lowest index in use
 * @param features the commonest, by rising index
 */
public record ExpectedVectors(String name, int lowest, int highest, List<Feature> features) {
  private static final int MOST_FEATURES = 256;

  /**
   * One index.
   *
   * @param share of the rows in which it is not zero
   */
  public record Feature(int index, double share, Optional<Sizes> sizes) {}

  ExpectedVectors withoutSizes() {
    return new ExpectedVectors(
        name,
        lowest,
        highest,
        features.stream().map(own -> new Feature(own.index, own.share, Optional.empty())).toList());
  }

  /** Takes the range of all the rows' indices, and a sample of the rows as they were read. */
  static Optional<ExpectedVectors> of(
      String name, IntSummaryStatistics indices, List<Vector> sample) {
    Map<Integer, int[]> counts = new HashMap<>();
    for (Vector vector : sample) {
      for (int entry = 0; entry < vector.entries(); entry++) {
        counts.computeIfAbsent(vector.index(entry), index -> new int[1])[0] +=
            vector.value(entry) != 0 ? 1 : 0;
      }
    }
    List<Feature> features =
        counts.entrySet().stream()
            .sorted(
                Comparator.<Map.Entry<Integer, int[]>>comparingInt(count -> -count.getValue()[0])
                    .thenComparing(Map.Entry.comparingByKey()))
            .limit(MOST_FEATURES)
            .sorted(Map.Entry.comparingByKey())
            .map(
                count ->
                    new Feature(
                        count.getKey(),
                        (double) count.getValue()[0] / sample.size(),
                        Sizes.of(
                            sample.stream()
                                .mapToDouble(vector -> vector.get(count.getKey()))
                                .toArray())))
            .toList();
    return Optional.of(new ExpectedVectors(name, indices.getMin(), indices.getMax(), features))
        .filter(own -> !features.isEmpty());
  }
}
