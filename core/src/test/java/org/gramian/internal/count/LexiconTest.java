package org.gramian.internal.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LexiconTest {
  /** The Thue-Morse word and its complement collide under every polynomial hash modulo 2^64. */
  @Test
  void keysWithTheSameHashStayApart() {
    int[] word = IntStream.range(0, 2048).map(k -> Integer.bitCount(k) % 2).toArray();
    int[] complement = Arrays.stream(word).map(bit -> 1 - bit).toArray();
    Lexicon lexicon = new Lexicon();
    assertThat(lexicon.number(word, word.length)).isZero();
    assertThat(lexicon.windows(complement, word.length)).containsExactly(1);
    assertThat(lexicon.windows(word, word.length)).containsExactly(0);
  }

  @Test
  void anExtensionKeepsItsNewKeysToItself() {
    Lexicon lexicon = new Lexicon();
    int known = lexicon.number(1, 2);
    Lexicon extension = lexicon.extension();
    assertThat(List.of(extension.number(1, 2), extension.number("new"), extension.number(2, 1)))
        .containsExactly(known, 1, 2);
    assertThat(lexicon.size()).isEqualTo(1);
  }

  @Test
  void keysKeepTheirNumbersWhateverTheyStartWith() {
    Random random = new Random(1);
    Lexicon lexicon = new Lexicon();
    Map<List<Integer>, Integer> expected = new HashMap<>();
    for (int turn = 0; turn < 20_000; turn++) {
      int[] key =
          random.ints(1 + random.nextInt(2), -2, turn % 3 == 0 ? 8 : 3 + turn / 9).toArray();
      lexicon = turn == 15_000 ? lexicon.extension() : lexicon;
      assertThat(lexicon.number(key, key.length))
          .isEqualTo(
              expected.computeIfAbsent(
                  Arrays.stream(key).boxed().toList(), unused -> expected.size()));
    }
  }
}
