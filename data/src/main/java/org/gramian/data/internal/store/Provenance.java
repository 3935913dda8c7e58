package org.gramian.data.internal.store;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Where a model came from. It serves explanations, and no prediction depends on it.
 *
 * @param supportNames each support vector's id or row in the training data; none if they are not
 *     known
 * @param mixedKernels the text of each kernel that has a learned weight
 */
public record Provenance(
    List<String> supportNames, List<String> mixedKernels, Optional<Searched> search) {
  public static final Provenance NONE = new Provenance(List.of(), List.of(), Optional.empty());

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
