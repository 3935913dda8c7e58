package org.gramian.internal.sequence;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.internal.run.Lazy;

/**
 * Deals a weighted sum of a {@link WindowWeights} kernel out over the letters that earn it.
 *
 * <p>In a window of DNA, each base gets its Shapley value against random bases, and an even share
 * of what a random window is worth. A base that could as well be any other thus gets nothing of its
 * own. Where no table holds all windows, the worth of each pair of windows goes to the places in
 * which they agree, as in GkmExplain (Shrikumar, Prakash and Kundaje, 2019).
 */
public final class WindowShares {
  private static final int BASES = 4;
  private static final int MOST_PATTERNS = 10_000;
  private static final double MOST_DOUBLES = 1 << 26;

  private final LetterCodes codes;
  private final Packing packing;

  /** Has each term of a window's value, divided by the number of places that it depends on. */
  private final Optional<WindowTable> divided;

  private final double randomWindow;
  private final Lazy<PatternTables> byPattern;

  private WindowShares(
      WindowWeights kernel, LetterCodes codes, List<Strands> support, double[] beta) {
    this.codes = codes;
    this.packing = new Packing(kernel.length(), codes.bits());
    List<long[]> windows =
        support.stream().map(own -> packing.windows(codes.of(own.row()))).toList();
    this.byPattern =
        new Lazy<>(() -> new PatternTables(GapPattern.all(kernel, packing), windows, beta));
    double[] eigenvalues = WindowTable.eigenvalues(kernel, packing);
    this.randomWindow =
        eigenvalues[0]
            * IntStream.range(0, beta.length)
                .mapToDouble(s -> beta[s] * windows.get(s).length)
                .sum();
    Arrays.setAll(eigenvalues, places -> places == 0 ? 0 : eigenvalues[places] / places);
    this.divided =
        codes.count() == BASES && packing.length() * packing.bits() <= WindowTable.MOST_BITS
            ? Optional.of(new WindowTable(eigenvalues, packing, windows, beta))
            : Optional.empty();
  }

  /** Returns nothing if the windows are too long to pack, or have too many patterns to hold. */
  public static Optional<WindowShares> of(
      WindowWeights kernel, List<Strands> support, double[] beta) {
    LetterCodes codes = new LetterCodes(support.stream().map(Strands::row).toList());
    int bits = kernel.length() * codes.bits();
    boolean fits =
        (codes.count() == BASES && bits <= WindowTable.MOST_BITS)
            || (Packing.isPossible(kernel.length(), codes.bits())
                && GapPattern.count(kernel) <= MOST_PATTERNS
                && PatternTables.size(
                        GapPattern.all(kernel, new Packing(kernel.length(), codes.bits())),
                        support.stream().mapToInt(own -> own.row().length).sum())
                    <= MOST_DOUBLES);
    return fits ? Optional.of(new WindowShares(kernel, codes, support, beta)) : Optional.empty();
  }

  /** Takes letters with barriers, and returns a share for each. */
  public double[] of(int[] letters) {
    int length = packing.length();
    int[] coded = codes.of(letters);
    double[] shares = new double[letters.length];
    for (int end = length; end <= letters.length; end++) {
      Windows one = Windows.of(Arrays.copyOfRange(coded, end - length, end), packing);
      double[] byPlace = new double[length];
      if (one.size() > 0 && one.unknown().length == 0 && divided.isPresent()) {
        Arrays.setAll(byPlace, place -> shapley(divided.get(), one.letters()[0], place));
      } else if (one.size() > 0) {
        byPattern.get().share(one, 0, packing, byPlace);
      }
      for (int place = 0; place < length; place++) {
        shares[end - 1 - place] += byPlace[place];
      }
    }
    return shares;
  }

  /** The terms that depend on a place are those that a random base there averages away. */
  private double shapley(WindowTable table, long window, int place) {
    double mutated = 0;
    for (long base = 0; base < BASES; base++) {
      mutated += table.value(window ^ (base << (place * packing.bits())));
    }
    return table.value(window) - mutated / BASES + randomWindow / packing.length();
  }
}
