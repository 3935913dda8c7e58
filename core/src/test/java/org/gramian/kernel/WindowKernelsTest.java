package org.gramian.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.block.PackedExamples;
import org.gramian.internal.count.Binomial;
import org.gramian.internal.explain.Attribution;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.run.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WindowKernelsTest {
  private static List<String> dna(Random random, int count, int length) {
    return Stream.generate(
            () ->
                random
                    .ints(random.nextInt(length) + length / 2, 0, 4)
                    .mapToObj(base -> "ACGT".substring(base, base + 1))
                    .collect(Collectors.joining()))
        .limit(count)
        .toList();
  }

  private static List<String> words(int length) {
    return length == 0
        ? List.of("")
        : words(length - 1).stream()
            .flatMap(word -> Stream.of("A", "C", "G", "T").map(word::concat))
            .toList();
  }

  /** The estimate is the projection of the counts of l-mers on what the gapped k-mers can tell. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void gkmIsTheDotProductOfLeastSquaresEstimates(boolean full) {
    List<String> words = words(4);
    List<double[]> basis = new ArrayList<>();
    for (int first = 0; first < 4; first++) {
      for (int second = first + 1; second < 4; second++) {
        int[] kept = {first, second};
        for (String pair : words(2)) {
          double[] feature =
              words.stream()
                  .mapToDouble(
                      word ->
                          word.charAt(kept[0]) == pair.charAt(0)
                                  && word.charAt(kept[1]) == pair.charAt(1)
                              ? 1
                              : 0)
                  .toArray();
          for (double[] earlier : basis) {
            double along = Dense.dot(earlier, feature);
            Arrays.setAll(feature, w -> feature[w] - along * earlier[w]);
          }
          double length = Math.sqrt(Dense.dot(feature, feature));
          if (length > 1e-6) {
            basis.add(Dense.times(1 / length, feature));
          }
        }
      }
    }
    BiFunction<String, String, Double> share =
        (window, word) ->
            basis.stream()
                .mapToDouble(axis -> axis[words.indexOf(window)] * axis[words.indexOf(word)])
                .sum();
    List<String> further = List.of("AAAA", "CAAA", "CCAA", "CCCA", "CCCC");
    long reach =
        full ? 5 : further.stream().takeWhile(word -> share.apply("AAAA", word) > 1e-12).count();
    Function<String, double[]> estimate =
        window ->
            words.stream()
                .mapToDouble(
                    word ->
                        IntStream.range(0, 4)
                                    .filter(k -> word.charAt(k) != window.charAt(k))
                                    .count()
                                < reach
                            ? share.apply(window, word)
                            : 0)
                .toArray();
    for (String other : further) {
      assertThat(SequenceKernels.gkm(4, 2, 4, full, Alphabet.DNA).apply("AAAA", other))
          .isCloseTo(Dense.dot(estimate.apply("AAAA"), estimate.apply(other)), within(1e-9));
    }
  }

  static Stream<Kernel<String>> kernels() {
    return Stream.of(
        SequenceKernels.gkm(11, 7, 3, false, Alphabet.BOTH_STRANDS),
        SequenceKernels.gkm(12, 8, 2, true, Alphabet.DNA),
        SequenceKernels.gapped(10, 6, Alphabet.BOTH_STRANDS),
        SequenceKernels.gapped(9, 8, Alphabet.ANY));
  }

  /** Repeats fill the narrow lanes, and over 64 rows make several groups. */
  @ParameterizedTest
  @MethodSource("kernels")
  void theTriangleAndTheTilesEqualThePairs(Kernel<String> kernel) {
    List<String> sequences = new ArrayList<>(dna(new Random(0), 70, 50));
    sequences.addAll(List.of("A".repeat(600), "AC".repeat(200) + "T".repeat(300), "", "ACG"));
    double[][] own;
    try (Workers workers = new Workers(2)) {
      own =
          PackedExamples.of(Preparation.gram(kernel, sequences, Origin.FIXED), Backend.PLAIN)
              .ownValues(0, sequences.size(), workers);
    }
    List<String> rows = new ArrayList<>(sequences);
    rows.add(sequences.get(3) + "N" + sequences.get(4));
    double[][] fresh = GramMatrix.against(kernel, sequences).values(rows);
    for (int row = 0; row < rows.size(); row++) {
      String x = rows.get(row);
      assertThat(fresh[row])
          .containsExactly(
              sequences.stream().mapToDouble(y -> kernel.apply(x, y)).toArray(), within(1e-7));
      assertThat(row == own.length ? fresh[row] : own[row]).isEqualTo(fresh[row]);
    }
  }

  private static double[] shares(
      Kernel<String> kernel, List<String> support, double[] beta, String x) {
    return BuiltIn.of(kernel).attribution(support).under().apply(beta).shares().apply(x).stream()
        .mapToDouble(Attribution.Share::value)
        .toArray();
  }

  @Test
  void aBaseGetsItsShapleyValueAgainstRandomBases() {
    Kernel<String> kernel = SequenceKernels.gapped(4, 2, Alphabet.BOTH_STRANDS);
    List<String> support = dna(new Random(1), 3, 12);
    double[] beta = {1, -0.7, 0.2};
    String window = "GATC";
    double[] worth = new double[16];
    for (String random : words(4)) {
      for (int known = 0; known < 16; known++) {
        StringBuilder mixed = new StringBuilder(random);
        for (int place = 0; place < 4; place++) {
          mixed.setCharAt(place, ((known >> place & 1) == 1 ? window : random).charAt(place));
        }
        worth[known] +=
            IntStream.range(0, 3)
                    .mapToDouble(s -> beta[s] * kernel.apply(support.get(s), mixed.toString()))
                    .sum()
                / 256;
      }
    }
    double[] expected =
        IntStream.range(0, 4)
            .mapToDouble(
                place ->
                    worth[0] / 4
                        + IntStream.range(0, 16)
                            .filter(known -> (known >> place & 1) == 0)
                            .mapToDouble(
                                known ->
                                    (worth[known | 1 << place] - worth[known])
                                        / 4
                                        / Binomial.choose(3, Integer.bitCount(known)))
                            .sum())
            .toArray();
    assertThat(shares(kernel, support, beta, window)).containsExactly(expected, within(1e-9));
  }

  @Test
  void otherLettersShareEachPairAmongThePlacesThatAgree() {
    assertThat(
            shares(
                SequenceKernels.gapped(5, 3, Alphabet.PROTEIN),
                List.of("MKVLA"),
                new double[] {2},
                "MKWLA"))
        .containsExactly(new double[] {2, 2, 0, 2, 2}, within(1e-12));
  }
}
