package org.gramian.data.internal.store;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.gramian.data.internal.encode.Example;

/**
 * Where a model came from. It serves explanations, and no prediction depends on it.
 *
 * @param supportNames each support vector's id or row in the training data; none if they are not
 *     known
 * @param supportTargets likewise each one's target, as it was written
 * @param background training rows in a random order, which reasons by column compare a row with
 * @param mixedKernels the text of each kernel that has a learned weight
 */
public record Provenance(
    List<String> supportNames,
    List<String> supportTargets,
    List<Example> background,
    List<String> mixedKernels,
    Optional<Searched> search) {
  public static final Provenance NONE =
      new Provenance(List.of(), List.of(), List.of(), List.of(), Optional.empty());

  Provenance with(Searched found) {
    return new Provenance(
        supportNames, supportTargets, background, mixedKernels, Optional.of(found));
  }

  /**
   * The held-out scores of a search.
   *
   * @param split how the rows were held out, in words; empty in format 1
   * @param baseline the score of a constant prediction; likewise empty there
   * @param comparisons of learned kernel weights with simpler choices
   */
  public record Searched(
      String metric,
      boolean lessIsBetter,
      List<Tried> trials,
      List<Tried> comparisons,
      String split,
      OptionalDouble baseline) {
    public List<Tried> bestFirst() {
      Comparator<Tried> byScore = Comparator.comparingDouble(Tried::score);
      return trials.stream().sorted(lessIsBetter ? byScore : byScore.reversed()).toList();
    }
  }

  /**
   * One score.
   *
   * @param setting all that was varied but C, in words
   * @param cost C, or empty
   */
  public record Tried(String setting, String cost, double score) {}
}
