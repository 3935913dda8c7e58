package org.gramian.bench;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.gramian.internal.text.Numbers;

/**
 * Generated rows like short texts: 20 draws from 100,000 words whose frequencies follow Zipf's law,
 * at unit length. The class is the sign of a hidden linear function with some noise.
 */
final class SparseWords {
  static final String NAME = "words";

  private static final int WORDS = 100_000;
  private static final int DRAWS = 20;
  private static final double NOISE = 0.3;

  private SparseWords() {}

  /** Writes a million rows for "train", and a tenth as many others for "test". */
  static void write(String part, OutputStream out) throws IOException {
    double[] hidden = DoubleStream.generate(new Random(0)::nextGaussian).limit(WORDS + 1).toArray();
    Random random = new Random(part.hashCode());
    Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.US_ASCII));
    for (int row = 0; row < (part.equals("train") ? 1_000_000 : 100_000); row++) {
      int[] words =
          random
              .doubles(DRAWS)
              .mapToInt(u -> (int) Math.pow(WORDS, u))
              .distinct()
              .sorted()
              .toArray();
      double value = 1 / Math.sqrt(words.length);
      double score = value * Arrays.stream(words).mapToDouble(word -> hidden[word]).sum();
      text.write(score + NOISE * random.nextGaussian() > 0 ? "1" : "-1");
      String entry = ":" + Numbers.rounded(value, 4);
      for (int word : words) {
        text.write(" " + word + entry);
      }
      text.write('\n');
    }
    text.flush();
  }
}
