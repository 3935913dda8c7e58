package org.gramian.internal.sequence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gramian.internal.run.Interrupts;

/**
 * Finds the pairs of windows that count, where those are few. A seed is a choice of places, and
 * there are enough seeds that any such pair agrees in all the places of one. Only the windows that
 * agree in a seed are compared, and a pair counts under the first seed that finds it.
 */
final class Seeds {
  private static final int KEY_BITS = 12;
  private static final int MOST_REST_BITS = 14;
  private static final int MOST_MISMATCHES = 4;

  private final List<Seed> seeds = new ArrayList<>();

  /**
   * One choice of places, and the others.
   *
   * @param weights by the exclusive or of two windows' other places
   */
  private record Seed(GapPattern key, GapPattern rest, double[] weights) {}

  static boolean arePossible(WindowWeights kernel, Packing packing) {
    int rest = packing.length() - KEY_BITS / packing.bits();
    int mismatches = kernel.byDistance().length - 1;
    return mismatches <= Math.min(rest, MOST_MISMATCHES)
        && rest * packing.bits() <= MOST_REST_BITS
        && packing.bits() == 2;
  }

  /** Each seed in turn is the one that finds most of the sets of mismatches that are left. */
  Seeds(WindowWeights kernel, Packing packing) {

    List<GapPattern> candidates = GapPattern.keeping(KEY_BITS / packing.bits(), packing);
    long[] left =
        GapPattern.keeping(kernel.byDistance().length - 1, packing).stream()
            .mapToLong(GapPattern::kept)
            .toArray();
    while (left.length > 0) {
      GapPattern best = mostFinding(candidates, left);
      GapPattern rest = new GapPattern(packing.allPlaces() & ~best.kept(), 1);
      seeds.add(new Seed(best, rest, weights(kernel, packing, rest)));
      left = Arrays.stream(left).filter(places -> (places & best.kept()) != 0).toArray();
    }
  }

  private static GapPattern mostFinding(List<GapPattern> candidates, long[] mismatches) {
    GapPattern best = candidates.get(0);
    int most = 0;
    for (GapPattern candidate : candidates) {
      int found = 0;
      for (long places : mismatches) {
        found += (places & candidate.kept()) == 0 ? 1 : 0;
      }
      best = found > most ? candidate : best;
      most = Math.max(most, found);
    }
    return best;
  }

  private double[] weights(WindowWeights kernel, Packing packing, GapPattern rest) {
    double[] weights = new double[(int) rest.keys()];
    long highBits = packing.highBits();
    long difference = 0;
    for (int index = 0; index < weights.length; index++) {
      int distance = Packing.nonZeroPlaces(difference, highBits);
      boolean counts = distance < kernel.byDistance().length;
      for (int earlier = 0; counts && earlier < seeds.size(); earlier++) {
        counts = (difference & seeds.get(earlier).key.kept()) != 0;
      }
      weights[index] = counts ? kernel.byDistance()[distance] : 0;
      // Counts on by one within the bits of those places.
      difference = (difference - rest.kept()) & rest.kept();
    }
    return weights;
  }

  int count() {
    return seeds.size();
  }

  /** Returns the comparisons for each pair of random windows. */
  double comparisons() {
    return Math.scalb((double) seeds.size(), -KEY_BITS);
  }

  /** Takes a block whose rows have no unknown letters. */
  WindowBlock.Passes over(WindowBlock block) {
    return new Search(block);
  }

  private final class Search implements WindowBlock.Passes {
    private final WindowBlock block;
    private final int[] rowKeys;
    private final int[] rowRests;
    private final int[] columnKeys;
    private final int[] columnRests;

    /** The columns' windows by their keys: each is its column, and below that its other places. */
    private final int[] entries;

    private final int[] starts = new int[(1 << KEY_BITS) + 1];
    private final int[] ends = new int[1 << KEY_BITS];
    private final double[] sums;

    Search(WindowBlock block) {
      this.block = block;
      this.rowKeys = new int[block.rows.all().size()];
      this.rowRests = new int[rowKeys.length];
      this.columnKeys = new int[block.columns.all().size()];
      this.columnRests = new int[columnKeys.length];
      this.entries = new int[columnKeys.length];
      this.sums = new double[block.columns.size()];
    }

    @Override
    public void run(int pass) {
      Seed seed = seeds.get(pass);
      seed.key.keys(block.rows.all().letters(), rowKeys);
      seed.rest.keys(block.rows.all().letters(), rowRests);
      seed.key.keys(block.columns.all().letters(), columnKeys);
      seed.rest.keys(block.columns.all().letters(), columnRests);
      makeRoom();
      for (int row = 0, entered = 0; row < block.rows.size(); row++) {
        Interrupts.check();
        while (entered < block.width(row + 1)) {
          enter(entered++);
        }
        for (int w = block.rows.starts()[row]; w < block.rows.starts()[row + 1]; w++) {
          compare(rowKeys[w], rowRests[w], seed.weights);
        }
        moveSums(row, entered);
      }
    }

    private void makeRoom() {
      Arrays.fill(starts, 0);
      for (int key : columnKeys) {
        starts[key + 1]++;
      }
      for (int key = 0; key < ends.length; key++) {
        starts[key + 1] += starts[key];
        ends[key] = starts[key];
      }
    }

    private void enter(int column) {
      for (int w = block.columns.starts()[column]; w < block.columns.starts()[column + 1]; w++) {
        entries[ends[columnKeys[w]]++] = column << MOST_REST_BITS | columnRests[w];
      }
    }

    private void compare(int key, int rest, double[] weights) {
      int[] all = entries;
      double[] byColumn = sums;
      for (int k = starts[key], end = ends[key]; k < end; k++) {
        byColumn[all[k] >>> MOST_REST_BITS] += weights[(all[k] ^ rest) & (weights.length - 1)];
      }
    }

    private void moveSums(int row, int columns) {
      double[] into = block.sums(row);
      for (int c = 0; c < columns; c++) {
        into[WindowBlock.place(row, c)] += sums[c];
        sums[c] = 0;
      }
    }
  }
}
