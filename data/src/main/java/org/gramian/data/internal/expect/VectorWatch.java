package org.gramian.data.internal.expect;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.text.Numbers;

/** Looks for indices that are shifted by one, and features that are gone or in another unit. */
final class VectorWatch implements Watch {
  private static final double ALWAYS = 0.99;

  /** So many rows show as much as more would. */
  private static final int MOST_ROWS = 2000;

  private final ExpectedVectors expected;
  private final int position;
  private final int[] indices;
  private final List<Optional<Sizes.Tally>> tallies;

  /** For each feature, the rows that have a value one index below it, at it, and one above. */
  private final int[][] counts;

  private int counted;

  VectorWatch(ExpectedVectors expected, int position) {
    this.expected = expected;
    this.position = position;
    this.indices = expected.features().stream().mapToInt(ExpectedVectors.Feature::index).toArray();
    this.tallies =
        expected.features().stream()
            .map(feature -> feature.sizes().map(sizes -> sizes.new Tally()))
            .toList();
    this.counts = new int[3][indices.length];
  }

  @Override
  public void add(Row row) {
    Vector vector = row.vector(position);

    if (counted == MOST_ROWS) {
      return;
    }
    counted++;
    for (int entry = 0; entry < vector.entries(); entry++) {
      for (int shift = -1; shift <= 1 && vector.value(entry) != 0; shift++) {
        int feature = Arrays.binarySearch(indices, vector.index(entry) - shift);
        if (feature >= 0) {
          counts[shift + 1][feature]++;
          if (shift == 0 && tallies.get(feature).isPresent()) {
            tallies.get(feature).get().add(vector.value(entry));
          }
        }
      }
    }
  }

  /** One row shows a shift if it runs over one end of the indices, and stops short of the other. */
  @Override
  public void check(Row row) {
    Vector vector = row.vector(position);
    if (vector.entries() == 0) {
      return;
    }
    int last = vector.index(vector.entries() - 1);
    if (expected.lowest() == 1
        && vector.index(0) == 0
        && last < expected.highest()
        && (vector.value(0) != 0
            ? fit(vector, 1) >= fit(vector, 0)
            : share(expected.highest()) >= ALWAYS)) {
      throw row.place().error(shifted(-1));
    }
    if (expected.lowest() == 0
        && expected.highest() > 0
        && vector.index(0) > 0
        && last - 1 == expected.highest()
        && share(0) >= 0.5) {
      throw row.place().error(shifted(1));
    }
  }

  /** Returns how common a vector's features were in training, once their indices are raised. */
  private double fit(Vector vector, int raise) {
    return expected.features().stream()
        .mapToDouble(feature -> vector.get(feature.index() - raise) != 0 ? feature.share() : 0)
        .sum();
  }

  private double share(int index) {
    return expected.features().stream()
        .filter(feature -> feature.index() == index)
        .mapToDouble(ExpectedVectors.Feature::share)
        .sum();
  }

  private String shifted(int shift) {
    return "the indices are shifted by one: those of training ran from "
        + expected.lowest()
        + " to "
        + expected.highest()
        + ". "
        + (shift < 0 ? "Add 1 to each." : "Take 1 from each.");
  }

  @Override
  public Optional<String> fault(long rows) {
    for (int shift : new int[] {-1, 1}) {
      // Sparse rows need not touch either end, but their common features move with them.
      if (distance(0) >= 1 && distance(shift) < distance(0) / 2) {
        return Optional.of(shifted(shift));
      }
    }
    for (int k = 0; k < indices.length; k++) {
      ExpectedVectors.Feature feature = expected.features().get(k);
      Optional<String> fault =
          counts[1][k] == 0 && feature.share() >= ALWAYS && feature.sizes().isPresent()
              ? Optional.of(
                  "is absent from all "
                      + Numbers.grouped(counted)
                      + " rows, but training always had it. Add it, or train without it.")
              : tallies.get(k).flatMap(Sizes.Tally::fault);
      if (fault.isPresent()) {
        return Optional.of("feature " + feature.index() + " " + fault.get());
      }
    }
    return Optional.empty();
  }

  /**
   * Returns how far the features' shares are from those of training, if the rows are so shifted.
   */
  private double distance(int shift) {
    return IntStream.range(0, indices.length)
        .mapToDouble(
            k ->
                Math.abs(
                    expected.features().get(k).share() - (double) counts[shift + 1][k] / counted))
        .sum();
  }
}
