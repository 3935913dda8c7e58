package org.gramian.data.internal.expect;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.gramian.Vector;
import org.gramian.internal.dot.FeatureNumbers;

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
    FeatureNumbers numbers = new FeatureNumbers(sample);
    double[][] stored = numbers.byFeature(sample);
    // Each key orders by falling count, and then by number.
    long[] keys = new long[stored.length];
    for (int feature = 0; feature < keys.length; feature++) {
      keys[feature] = feature;
      for (double value : stored[feature]) {
        keys[feature] -= value != 0 ? 1L << Integer.SIZE : 0;
      }
    }
    long[] order = keys.clone();
    Arrays.sort(order);
    List<Feature> features =
        Arrays.stream(order)
            .limit(MOST_FEATURES)
            .mapToInt(key -> (int) key)
            .sorted()
            .mapToObj(
                feature ->
                    new Feature(
                        numbers.index(feature),
                        (double) -(keys[feature] >> Integer.SIZE) / sample.size(),
                        Sizes.of(
                            Arrays.copyOf(
                                stored[feature],
                                Math.min(sample.size(), stored[feature].length + 1)))))
            .toList();
    return Optional.of(new ExpectedVectors(name, indices.getMin(), indices.getMax(), features))
        .filter(own -> !features.isEmpty());
  }
}
