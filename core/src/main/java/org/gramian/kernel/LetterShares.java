package org.gramian.kernel;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.gramian.internal.explain.Attribution;
import org.gramian.internal.explain.FeatureTable;
import org.gramian.internal.explain.WeightedSum;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.sequence.WindowShares;
import org.gramian.internal.sequence.WindowWeights;

/** Deals the value of a sequence kernel out over the letters. */
final class LetterShares {
  /** No more different windows than this are weighed. DNA has about as many of ten letters. */
  private static final int MOST_WINDOWS = 1 << 20;

  private LetterShares() {}

  /** For a kernel that is a sum over an example's windows. */
  static Attribution<String> byWindow(
      Kernel<String> kernel, WindowWeights weights, Alphabet alphabet, List<String> support) {
    int length = weights.length();
    return new Attribution<>(
        true,
        beta -> {
          Lazy<ToDoubleFunction<String>> sum = sum(kernel, support, beta);
          Lazy<Optional<WindowShares>> earned =
              new Lazy<>(
                  () ->
                      WindowShares.of(
                          weights, support.stream().map(alphabet::strands).toList(), beta));
          return new Attribution.Sum<>(
              x -> {
                int[] letters = x.codePoints().toArray();
                return listed(
                    kernel,
                    letters,
                    earned
                        .get()
                        .map(own -> own.of(alphabet.encode(x)))
                        .orElseGet(() -> evenly(letters, length, sum.get())));
              },
              () ->
                  windows(support, length, alphabet).stream()
                      .map(
                          window ->
                              new Attribution.Share(
                                  kernel.toString(), window, sum.get().applyAsDouble(window)))
                      .toList());
        });
  }

  private static double[] evenly(int[] letters, int length, ToDoubleFunction<String> sum) {
    double[] shares = new double[letters.length];
    for (int start = 0; start + length <= letters.length; start++) {
      double value = sum.applyAsDouble(new String(letters, start, length));
      for (int place = start; place < start + length; place++) {
        shares[place] += value / length;
      }
    }
    return shares;
  }

  /**
   * Returns the different windows of the support vectors. Of two strands, the earlier stands for
   * both.
   */
  private static List<String> windows(List<String> support, int length, Alphabet alphabet) {
    Set<String> windows = new LinkedHashSet<>();
    for (int i = 0; i < support.size() && windows.size() < MOST_WINDOWS; i++) {
      Kmers.forEach(
          support.get(i),
          length,
          alphabet,
          window -> {
            int[] other = alphabet.hasBothStrands() ? Alphabet.reverseComplement(window) : window;
            windows.add(new String(Arrays.compare(window, other) <= 0 ? window : other, 0, length));
          });
    }
    return List.copyOf(windows);
  }

  /** For any other: each letter gets what it adds to the letters before it. */
  static Attribution<String> byPrefix(
      Kernel<String> kernel, List<String> support, Optional<FeatureMap<String>> map) {
    Optional<Lazy<FeatureTable>> table =
        map.map(own -> new Lazy<>(() -> new FeatureTable(support, own::features)));
    return new Attribution<>(
        table.isPresent(),
        beta -> {
          Lazy<ToDoubleFunction<String>> sum = sum(kernel, support, beta);
          return new Attribution.Sum<>(
              x -> {
                int[] letters = x.codePoints().toArray();
                double[] values = new double[letters.length + 1];
                Arrays.setAll(values, end -> sum.get().applyAsDouble(new String(letters, 0, end)));
                double[] shares = new double[letters.length];
                Arrays.setAll(shares, k -> values[k + 1] - values[k]);
                return listed(kernel, letters, shares);
              },
              () ->
                  table.isEmpty()
                      ? List.of()
                      : FeatureTable.listed(kernel.toString(), table.get().get().weights(beta)));
        });
  }

  private static Lazy<ToDoubleFunction<String>> sum(
      Kernel<String> kernel, List<String> support, double[] beta) {
    return new Lazy<>(() -> WeightedSum.of(Preparation.gram(kernel, support, Origin.FIXED), beta));
  }

  private static List<Attribution.Share> listed(
      Kernel<String> kernel, int[] letters, double[] shares) {
    return Attribution.byPlace(kernel.toString(), k -> Character.toString(letters[k]), shares);
  }
}
