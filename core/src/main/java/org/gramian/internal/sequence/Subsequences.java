package org.gramian.internal.sequence;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.gramian.internal.run.Interrupts;

/** The gap-weighted subsequences of n letters: each is worth λ to the power of its span. */
public record Subsequences(int n, double lambda) {
  /**
   * Returns the kernel's value in time n |x| |y|, however many different subsequences there are.
   */
  public double between(int[] x, int[] y) {
    if (n > Math.min(x.length, y.length)) {
      return 0;
    }
    // The pairs of equal subsequences of each length that end before each place of y, decayed up to
    // it.
    double[][] open = new double[n + 1][y.length + 1];
    Arrays.fill(open[0], 1);
    double sum = 0;
    for (int letter : x) {
      Interrupts.check();
      for (int length = n; length > 0; length--) {
        double[] shorter = open[length - 1];
        double[] own = open[length];
        double withThisLetter = 0;
        double ending = 0;
        for (int j = 0; j < y.length; j++) {
          double endingHere = y[j] == letter && letter >= 0 ? lambda * lambda * shorter[j] : 0;
          ending += endingHere;
          withThisLetter = lambda * withThisLetter + endingHere;
          own[j + 1] = lambda * own[j + 1] + withThisLetter;
        }
        sum += length == n ? ending : 0;
      }
    }
    return sum;
  }

  /**
   * Returns the weight of each word that a sequence spells.
   *
   * @param longer returns the word that is a letter longer than another
   */
  public <W> Map<W, Double> words(int[] sequence, W empty, BiFunction<W, Integer, W> longer) {
    if (n > sequence.length) {
      return Map.of();
    }
    List<Map<W, double[]>> byLength =
        Stream.<Map<W, double[]>>generate(LinkedHashMap::new).limit(n + 1L).toList();
    byLength.get(0).put(empty, new double[] {1});
    for (int letter : sequence) {
      Interrupts.check();
      for (int length = n - 1; length >= 0; length--) {
        Map<W, double[]> next = byLength.get(length + 1);
        for (Map.Entry<W, double[]> word : byLength.get(length).entrySet()) {
          double decayed = lambda * word.getValue()[0];
          if (letter >= 0) {
            next.computeIfAbsent(longer.apply(word.getKey(), letter), unused -> new double[1])[0] +=
                decayed;
          }
          word.getValue()[0] = length == 0 ? 1 : decayed;
        }
      }
    }
    Map<W, Double> words = new LinkedHashMap<>();
    byLength.get(n).forEach((word, weight) -> words.put(word, weight[0]));
    return words;
  }
}
