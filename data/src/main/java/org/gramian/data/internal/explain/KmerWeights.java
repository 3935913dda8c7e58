package org.gramian.data.internal.explain;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.data.internal.cell.Bases;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.require.Require;

/**
 * The score of each short word of DNA as a sequence of its own, which deltaSVM calls its weight
 * (Lee et al., 2015).
 */
public final class KmerWeights {
  private static final String BASES = "ACGT";
  private static final int USUAL_LENGTH = 10;
  private static final int LONGEST_LISTED = 12;
  private static final int BATCH = 1 << 15;

  private final ModelParts model;
  private final Resources resources;
  private final int window;
  private final boolean bothStrands;

  public KmerWeights(ModelParts model, Resources resources) {
    this.model = model;
    this.resources = resources;
    this.window = model.fitted().plan().longestWindow();
    this.bothStrands = model.fitted().plan().readsBothStrands();
    List<Field> fields = model.preprocessing().fields();
    boolean ofDna =
        fields.size() == 1
            && fields.get(0).spec().kind() == Field.Kind.STRING
            && Bases.areIn(
                model.expansion().support().stream()
                    .map(example -> (String) example.fields().get(0))
                    .toList());
    if (!ofDna || model.classes().size() > 2) {
      throw new InputException(
          "weights of words need a model of DNA alone, with two classes or a number as its target. Train one on FASTA files.");
    }
    if (!model.fitted().plan().leavesOf("weighted_degree").isEmpty()) {
      throw new InputException(
          "under weighted_degree, a word has no weight apart from its place. Compare the scores that predict gives the two sequences.");
    }
  }

  /** Returns 10, or the kernel's window if that is longer. */
  public int usualLength() {
    return Math.max(USUAL_LENGTH, window);
  }

  private List<Double> scores(List<String> sequences) {
    String positive = model.positiveClass().orElse("");
    return model
        .expansion()
        .map(
            sequences.stream().map(own -> new Example(List.of(own))).toList(),
            resources,
            (values, row) -> Answer.of(model.output(), Expansion.finite(values)).score(positive));
  }

  /**
   * Hands over the words in the order of the alphabet. Where both strands count, the earlier stands
   * for both.
   */
  public void forEach(int length, ObjDoubleConsumer<String> consumer) {
    Require.within("the length of the words", length, 1, LONGEST_LISTED);
    int scored = Math.max(length, window);
    Require.within("the window of a kernel whose words are listed", scored, 1, LONGEST_LISTED);
    double[] weights = all(scored);
    for (int own = scored; own > length; own--) {
      weights = shortened(weights);
    }
    for (int word = 0; word < weights.length; word++) {
      if (word == standIn(word, length)) {
        consumer.accept(spelt(word, length), weights[word]);
      }
    }
  }

  private double[] all(int length) {
    double[] weights = new double[1 << (2 * length)];
    for (int first = 0; first < weights.length; first += BATCH) {
      int[] words =
          IntStream.range(first, Math.min(weights.length, first + BATCH))
              .filter(word -> word == standIn(word, length))
              .toArray();
      List<Double> scores =
          scores(Arrays.stream(words).mapToObj(word -> spelt(word, length)).toList());
      IntStream.range(0, words.length).forEach(k -> weights[words[k]] = scores.get(k));
    }
    Arrays.setAll(weights, word -> weights[standIn(word, length)]);
    return weights;
  }

  /**
   * A word that is shorter than the window has the mean weight of those that add a base at either
   * end.
   */
  private static double[] shortened(double[] weights) {
    double[] shorter = new double[weights.length / BASES.length()];
    for (int word = 0; word < weights.length; word++) {
      shorter[word / BASES.length()] += weights[word] / (2 * BASES.length());
      shorter[word % shorter.length] += weights[word] / (2 * BASES.length());
    }
    return shorter;
  }

  private int standIn(int word, int length) {
    int other = 0;
    for (int place = 0; place < length; place++) {
      other = other << 2 | (~word >> (2 * place) & 3);
    }
    return bothStrands ? Math.min(word, other) : word;
  }

  private static String spelt(int word, int length) {
    char[] letters = new char[length];
    for (int place = 0; place < length; place++) {
      letters[length - 1 - place] = BASES.charAt(word >> (2 * place) & 3);
    }
    return new String(letters);
  }

  /**
   * Returns for each pair the weights of the second's words less those of the first's. The bias
   * does not count, so lengths may differ.
   */
  public double[] changes(List<String> references, List<String> alternatives) {
    double bias = scores(List.of("")).get(0);
    double[] changes = new double[references.size()];
    List<String> words = new ArrayList<>();
    IntArrayList owners = new IntArrayList();
    for (int pair = 0; pair < changes.length; pair++) {
      String reference = references.get(pair);
      String alternative = alternatives.get(pair);
      addWords(alternative, reference, words);
      while (owners.size() < words.size()) {
        owners.add(pair);
      }
      addWords(reference, alternative, words);
      while (owners.size() < words.size()) {
        owners.add(~pair);
      }
      if (words.size() >= BATCH || pair + 1 == changes.length) {
        List<Double> scores = scores(words);
        for (int k = 0; k < words.size(); k++) {
          int owner = owners.get(k);
          changes[Math.max(owner, ~owner)] += (owner < 0 ? -1 : 1) * (scores.get(k) - bias);
        }
        words.clear();
        owners.clear();
      }
    }
    return changes;
  }

  /** Adds the words of a sequence, but for those at its two ends that the other has too. */
  private void addWords(String sequence, String other, List<String> words) {
    int length = usualLength();
    int most = Math.min(sequence.length(), other.length());
    int before =
        (int)
            IntStream.range(0, most).takeWhile(k -> sequence.charAt(k) == other.charAt(k)).count();
    int after =
        (int)
            IntStream.rangeClosed(1, most - before)
                .takeWhile(
                    k -> sequence.charAt(sequence.length() - k) == other.charAt(other.length() - k))
                .count();
    for (int start = Math.max(0, before - length + 1);
        start < sequence.length() - after && start + length <= sequence.length();
        start++) {
      words.add(sequence.substring(start, start + length));
    }
  }
}
