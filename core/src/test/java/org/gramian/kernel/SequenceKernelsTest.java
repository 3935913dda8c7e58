package org.gramian.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;
import static org.gramian.kernel.SequenceKernels.gapped;
import static org.gramian.kernel.SequenceKernels.length;
import static org.gramian.kernel.SequenceKernels.mismatch;
import static org.gramian.kernel.SequenceKernels.spectrum;
import static org.gramian.kernel.SequenceKernels.subsequence;
import static org.gramian.kernel.SequenceKernels.substrings;
import static org.gramian.kernel.SequenceKernels.weightedDegree;
import static org.gramian.kernel.SequenceKernels.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Structures;
import org.gramian.check.KernelContract;
import org.gramian.learn.Svc;
import org.gramian.model.Classifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SequenceKernelsTest {
  private static final List<Alphabet> ALPHABETS =
      List.of(Alphabet.ANY, Alphabet.DNA, Alphabet.BOTH_STRANDS);

  /** Mostly DNA, with an N here and there, and letters in the last rows that no earlier one has. */
  private static List<String> dna(int seed, int longest) {
    Random random = new Random(seed);
    return Stream.of(
            Structures.sequences(random, "ACGT", longest, 8),
            Structures.sequences(random, seed % 2 == 0 ? "AT" : "AACCGGTTN", longest, 4),
            Structures.sequences(random, "AAACCCGGGTTTN.𝒳", longest, 6))
        .flatMap(List::stream)
        .toList();
  }

  private static List<String> windows(String sequence, int k, Alphabet alphabet) {
    int[] letters = sequence.codePoints().toArray();
    return IntStream.rangeClosed(0, letters.length - k)
        .mapToObj(start -> new String(letters, start, k))
        .filter(window -> window.codePoints().allMatch(alphabet::contains))
        .toList();
  }

  private static String reverseComplement(String sequence) {
    return new StringBuilder(
            sequence
                .replace('A', 't')
                .replace('T', 'a')
                .replace('C', 'g')
                .replace('G', 'c')
                .toUpperCase(Locale.ROOT))
        .reverse()
        .toString();
  }

  private static int distance(String u, String v) {
    int[] first = u.codePoints().toArray();
    int[] second = v.codePoints().toArray();
    return (int) IntStream.range(0, first.length).filter(k -> first[k] != second[k]).count();
  }

  private static ToDoubleBiFunction<String, String> overWindows(
      int k, Alphabet alphabet, ToDoubleBiFunction<String, String> pair) {
    return (x, y) -> {
      List<String> others = new ArrayList<>(windows(y, k, alphabet));
      if (alphabet.equals(Alphabet.BOTH_STRANDS)) {
        others.addAll(windows(reverseComplement(y), k, alphabet));
      }
      return windows(x, k, alphabet).stream()
          .mapToDouble(u -> others.stream().mapToDouble(v -> pair.applyAsDouble(u, v)).sum())
          .sum();
    };
  }

  private static double choose(int n, int k) {
    return k > n ? 0 : k == 0 ? 1 : choose(n - 1, k - 1) * n / k;
  }

  @Test
  void workedValues() {
    assertThat(spectrum(3).apply("CATCAT", "CATS")).isEqualTo(2);
    assertThat(spectrum(3).apply("ABAABA", "AAABB")).isEqualTo(1);
    assertThat(spectrum(3).featureMap(List.of()).features("ABAABA"))
        .containsExactly(entry("AAB", 1.0), entry("ABA", 2.0), entry("BAA", 1.0));
    assertThat(spectrum(2).apply("ACNGT", "ACAGT")).isEqualTo(2);
    assertThat(spectrum(3).normalized().apply("AC", "AC")).isZero();
    assertThat(gapped(4, 2).apply("ACGT", "ACTT")).isEqualTo(3);
    assertThat(gapped(4, 2, Alphabet.BOTH_STRANDS).apply("ACGT", "ACTT")).isEqualTo(6);
    assertThat(subsequence(2, 0.5).apply("CAT", "CAR")).isEqualTo(0.0625);
    assertThat(subsequence(2, 0.5).apply("CAT", "CAT")).isEqualTo(0.140625);
    assertThat(weightedDegree(2).apply("ACGT", "ACGA")).isCloseTo(8.0 / 3, within(1e-15));
    assertThat(length().apply("abc", "𝒳y")).isEqualTo(6);
    assertThat(
            Stream.of("ACDEF", "ACDEG", "ACDGG", "ACGGG")
                .map(other -> mismatch(5, 1, Alphabet.PROTEIN).apply("ACDEF", other)))
        .containsExactly(96.0, 20.0, 2.0, 0.0);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 7})
  void theSpectrumCountsEqualWindows(int k) {
    for (Alphabet alphabet : ALPHABETS) {
      Definition.verifyWithFeatures(
          spectrum(k, alphabet),
          overWindows(k, alphabet, (u, v) -> u.equals(v) ? 1 : 0),
          dna(k, 40));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 1, 1.5})
  void substringsSumTheSpectra(double lambda) {
    for (Alphabet alphabet : List.of(Alphabet.ANY, Alphabet.DNA)) {
      Definition.verify(
          substrings(lambda, alphabet),
          (x, y) ->
              IntStream.rangeClosed(1, x.length())
                  .mapToDouble(
                      k ->
                          Math.pow(lambda, k)
                              * Definition.dot(
                                  Definition.counts(windows(x, k, alphabet).stream()),
                                  Definition.counts(windows(y, k, alphabet).stream())))
                  .sum(),
          dna((int) (10 * lambda), 25));
    }
  }

  /** Between them these take direct and hashed patterns, both kinds of table, and pairs alone. */
  @ParameterizedTest
  @CsvSource({
    "1, 1, 9, 20",
    "4, 2, 9, 30",
    "5, 4, 9, 200",
    "6, 3, 1, 30",
    "7, 5, 0, 30",
    "12, 11, 9, 40",
    "14, 7, 9, 25",
    "33, 31, 9, 60"
  })
  void gappedKmersWeighPairsOfWindows(int l, int k, int mismatches, int longest) {
    for (Alphabet alphabet : ALPHABETS) {
      List<String> sequences = dna(l, longest).subList(longest > 100 ? 9 : 0, 18);
      Kernel<String> kernel = gapped(l, k, mismatches, alphabet);
      Definition.verify(
          kernel,
          overWindows(
              l,
              alphabet,
              (u, v) -> distance(u, v) > mismatches ? 0 : choose(l - distance(u, v), k)),
          sequences);
      assertThat(kernel.derivation().valid()).isEqualTo(mismatches >= l - k);
      if (l < 6) {
        KernelContract.verifyMap(kernel, kernel.featureMap(sequences), sequences);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "3, 0", "3, 1", "4, 2", "3, 3"})
  void mismatchCountsTheWordsNearBothWindows(int k, int m) {
    for (Alphabet alphabet :
        List.of(Alphabet.DNA, Alphabet.BOTH_STRANDS, Alphabet.of("AT"), Alphabet.of("A"))) {
      List<String> words = List.of("");
      for (int place = 0; place < k; place++) {
        words =
            words.stream()
                .flatMap(
                    word ->
                        Arrays.stream(alphabet.letters()).mapToObj(letter -> word + (char) letter))
                .toList();
      }
      List<String> all = words;
      Map<String, Long> known = new HashMap<>();
      Definition.verifyWithFeatures(
          mismatch(k, m, alphabet),
          overWindows(
              k,
              alphabet,
              (u, v) ->
                  (double)
                      known.computeIfAbsent(
                          u + v,
                          pair ->
                              all.stream()
                                  .filter(word -> distance(word, u) <= m && distance(word, v) <= m)
                                  .count())),
          dna(k + m, 12));
    }
  }

  @Test
  void countsBeyondSixteenBitsAreExact() {
    List<String> sequences = List.of("A".repeat(70_003), "A".repeat(303), "AAAAC".repeat(3));
    double[][] values = GramMatrix.against(gapped(4, 3), sequences).values(sequences);
    assertThat(values[0])
        .containsExactly(4 * 70_000.0 * 70_000, 4 * 70_000.0 * 300, 70_000.0 * (3 * 4 + 9));
    assertThat(spectrum(4).apply(sequences.get(0), sequences.get(0))).isEqualTo(70_000.0 * 70_000);
  }

  @ParameterizedTest
  @CsvSource({"1, 0.5", "2, 0.8", "3, 1", "6, 0.7"})
  void subsequencesAreWeightedByTheirSpans(int n, double lambda) {
    for (Alphabet alphabet : List.of(Alphabet.ANY, Alphabet.DNA)) {
      Map<String, Map<String, Double>> known = new HashMap<>();
      Function<String, Map<String, Double>> features =
          sequence -> {
            int[] letters = sequence.codePoints().toArray();
            Map<String, Double> weights = new HashMap<>();
            for (int places = 1; places < 1 << letters.length; places++) {
              int[] chosen = BitSet.valueOf(new long[] {places}).stream().toArray();
              int[] word = Arrays.stream(chosen).map(place -> letters[place]).toArray();
              if (chosen.length == n && Arrays.stream(word).allMatch(alphabet::contains)) {
                weights.merge(
                    Arrays.toString(word),
                    Math.pow(lambda, chosen[n - 1] - chosen[0] + 1),
                    Double::sum);
              }
            }
            return weights;
          };
      Definition.verifyWithFeatures(
          subsequence(n, lambda, alphabet),
          (x, y) ->
              Definition.dot(
                  known.computeIfAbsent(x, features), known.computeIfAbsent(y, features)),
          dna(n, 11));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 50})
  void theWeightedDegreeComparesPlaceByPlace(int d) {
    for (Alphabet alphabet : List.of(Alphabet.ANY, Alphabet.DNA)) {
      Definition.verifyWithFeatures(
          weightedDegree(d, alphabet),
          (x, y) -> {
            double sum = 0;
            for (int k = 1; k <= d; k++) {
              List<String> first = windows(x, k, Alphabet.ANY);
              List<String> second = windows(y, k, Alphabet.ANY);
              for (int place = 0; place < Math.min(first.size(), second.size()); place++) {
                boolean match =
                    first.get(place).equals(second.get(place))
                        && first.get(place).codePoints().allMatch(alphabet::contains);
                sum += match ? 2.0 * (d - k + 1) / (d * (d + 1)) : 0;
              }
            }
            return sum;
          },
          dna(2 * d, 20));
    }
  }

  @Test
  void wordsAreRunsOfLettersAndDigitsInLowerCase() {
    assertThat(words(2).featureMap(List.of()).features("Über-über, x2!"))
        .containsOnly(
            entry("über", 2.0), entry("x2", 1.0), entry("über über", 1.0), entry("über x2", 1.0));
    Function<String, Map<List<String>, Double>> runs =
        text -> {
          List<String> words =
              Arrays.stream(text.toLowerCase(Locale.ROOT).split("[ ,]", -1))
                  .filter(word -> !word.isEmpty())
                  .toList();
          return Definition.counts(
              IntStream.rangeClosed(1, 3)
                  .boxed()
                  .flatMap(
                      n ->
                          IntStream.rangeClosed(0, words.size() - n)
                              .mapToObj(start -> words.subList(start, start + n))));
        };
    Definition.verifyWithFeatures(
        words(3),
        (x, y) -> Definition.dot(runs.apply(x), runs.apply(y)),
        Structures.sequences(new Random(1), "aAé  ,", 25, 18));
  }

  @Test
  void suffixesOfLongRepetitiveSequencesAgreeWithCountedWindows() {
    Random random = new Random(4);
    for (int trial = 0; trial < 30; trial++) {
      List<String> parts = Structures.sequences(random, trial % 2 == 0 ? "ab" : "abcdefg", 30, 3);
      List<String> pair =
          Stream.generate(
                  () -> random.ints(150, 0, 3).mapToObj(parts::get).collect(Collectors.joining()))
              .limit(2)
              .toList();
      for (Kernel<String> kernel : List.of(spectrum(1 + random.nextInt(80)), substrings(1))) {
        assertThat(kernel.apply(pair.get(0), pair.get(1)))
            .isEqualTo(GramMatrix.against(kernel, pair.subList(1, 2)).values(pair)[0][0]);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8, 50, 300})
  void theSpectrumOfALongPairCountsEqualWindows(int k) {
    Random random = new Random(k);
    String x =
        random
            .ints(40_000, 0, 1_001)
            .mapToObj(draw -> draw == 1_000 ? "N" : String.valueOf("ACGT".charAt(draw % 4)))
            .collect(Collectors.joining());
    String y = x.substring(15_000).replace("ACGTA", "ACGTC") + "A".repeat(2_000) + x;
    Map<String, Long> inX =
        IntStream.rangeClosed(0, x.length() - k)
            .mapToObj(start -> x.substring(start, start + k))
            .filter(window -> !window.contains("N"))
            .collect(Collectors.groupingBy(window -> window, Collectors.counting()));
    long pairs =
        IntStream.rangeClosed(0, y.length() - k)
            .mapToLong(start -> inX.getOrDefault(y.substring(start, start + k), 0L))
            .sum();
    assertThat(spectrum(k, Alphabet.DNA).apply(x, y)).isPositive().isEqualTo((double) pairs);
  }

  /** A Thue-Morse word and its complement have the same polynomial hash modulo 2^64. */
  @Test
  void windowsWithTheSameHashDoNotMatch() {
    String word =
        IntStream.range(0, 2048)
            .mapToObj(place -> Integer.bitCount(place) % 2 == 0 ? "a" : "b")
            .collect(Collectors.joining());
    String complement = word.replace('a', '.').replace('b', 'a').replace('.', 'b');
    assertThat(spectrum(2048).apply(word, complement)).isZero();
    assertThat(spectrum(2048).apply(word, complement + "." + word)).isEqualTo(1);
  }

  @Test
  void theTwoStrandsScoreTheSameToTheLastBit() {
    List<String> sequences = Structures.sequences(new Random(2), "ACGT", 60, 40);
    List<Boolean> labels = sequences.stream().map(sequence -> sequence.contains("ACG")).toList();
    for (Kernel<String> kernel :
        List.of(gapped(6, 4, Alphabet.BOTH_STRANDS), spectrum(4, Alphabet.BOTH_STRANDS))) {
      Classifier<String, Boolean> model = Svc.with(kernel.normalized()).fit(sequences, labels);
      for (String sequence : Structures.sequences(new Random(3), "ACGTACGTN", 60, 20)) {
        assertThat(model.predict(reverseComplement(sequence)).score())
            .isEqualTo(model.predict(sequence).score());
      }
    }
  }

  @Test
  void impossibleSettingsAreRefused() {
    assertThatThrownBy(() -> gapped(4, 5)).hasMessage("k must be from 1 to 4, but is 5.");
    assertThatThrownBy(() -> mismatch(5, 1, Alphabet.ANY)).hasMessageContaining("alphabet");
    assertThatThrownBy(() -> weightedDegree(3, Alphabet.BOTH_STRANDS))
        .hasMessageContaining("one strand");
    assertThatThrownBy(() -> gapped(60, 30).featureMap(List.of()))
        .hasMessageContaining("too many features");
  }
}
