package org.gramian.evaluate;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gramian.internal.require.Require;
import org.gramian.model.Classification;

/** How well predicted classes agree with the true ones. Every row counts the same. */
public final class ClassificationScores<L> {
  private final List<L> classes;
  private final int[][] confusion;
  private final int rows;
  private final OptionalDouble auc;
  private final OptionalDouble logLoss;

  private ClassificationScores(
      List<L> classes, int[][] confusion, int rows, OptionalDouble auc, OptionalDouble logLoss) {
    this.classes = classes;
    this.confusion = confusion;
    this.rows = rows;
    this.auc = auc;
    this.logLoss = logLoss;
  }

  /** Scores the predictions for one or more rows. */
  public static <L extends Comparable<? super L>> ClassificationScores<L> of(
      List<L> truth, List<? extends Classification<L>> predictions) {
    Require.oneEach(truth.size(), predictions.size(), "predictions");
    Require.positive("the number of rows", truth.size());
    List<L> predicted = predictions.stream().map(Classification::label).toList();
    Set<L> seen = new TreeSet<>(truth);
    seen.addAll(predicted);
    List<L> classes = List.copyOf(seen);
    int[] actual = truth.stream().mapToInt(l -> Collections.binarySearch(classes, l)).toArray();
    int[][] confusion = new int[classes.size()][classes.size()];
    for (int row = 0; row < actual.length; row++) {
      confusion[actual[row]][Collections.binarySearch(classes, predicted.get(row))]++;
    }
    OptionalDouble auc =
        IntStream.range(0, classes.size())
            .mapToDouble(
                c -> {
                  L label = classes.get(c);
                  return auc(
                      predictions.stream().mapToDouble(p -> p.score(label)).toArray(), actual, c);
                })
            .filter(Double::isFinite)
            .average();
    return new ClassificationScores<>(
        classes,
        confusion,
        actual.length,
        auc,
        logLoss(List.copyOf(truth), List.copyOf(predictions)));
  }

  private static <L> OptionalDouble logLoss(List<L> truth, List<Classification<L>> predictions) {
    return predictions.stream().allMatch(Classification::calibrated)
        ? IntStream.range(0, truth.size())
            .mapToDouble(
                row -> -Math.log(Math.max(1e-15, predictions.get(row).probability(truth.get(row)))))
            .average()
        : OptionalDouble.empty();
  }

  /** Returns the chance that a row of the class outscores one of another, or NaN without both. */
  private static double auc(double[] scores, int[] actual, int c) {
    double[] inside = sorted(scores, row -> actual[row] == c);
    double[] outside = sorted(scores, row -> actual[row] != c);
    double wins = 0;
    int below = 0;
    int notAbove = 0;
    for (double score : inside) {
      while (below < outside.length && outside[below] < score) {
        below++;
      }
      while (notAbove < outside.length && outside[notAbove] <= score) {
        notAbove++;
      }
      wins += (below + (double) notAbove) / 2;
    }
    return wins / ((double) inside.length * outside.length);
  }

  private static double[] sorted(double[] scores, IntPredicate rows) {
    return IntStream.range(0, scores.length)
        .filter(rows)
        .mapToDouble(row -> scores[row])
        .sorted()
        .toArray();
  }

  /** Returns the number of rows. */
  public int rows() {
    return rows;
  }

  /** Returns the classes that are true or predicted for any row, sorted. */
  public List<L> classes() {
    return classes;
  }

  /** Returns the counts of rows by true class, then by predicted class. */
  public int[][] confusion() {
    return Arrays.stream(confusion).map(int[]::clone).toArray(int[][]::new);
  }

  /** Returns the share of rows that are right, from 0 to 1. */
  public double accuracy() {
    return (double) IntStream.range(0, classes.size()).map(c -> confusion[c][c]).sum() / rows;
  }

  /** Returns the mean, over the true classes, of the share of their rows that are right. */
  public double balancedAccuracy() {
    return IntStream.range(0, classes.size())
        .mapToDouble(c -> (double) confusion[c][c] / Arrays.stream(confusion[c]).sum())
        .filter(Double::isFinite)
        .average()
        .orElseThrow();
  }

  /**
   * Returns the area under the ROC curve, with ties counting half. For many classes it is the mean
   * of each against the rest. It is empty if all rows are of one class.
   */
  public OptionalDouble auc() {
    return auc;
  }

  /**
   * Returns the mean of -ln p for each row's true class, with p no less than 10⁻¹⁵. It is empty
   * unless the predictions are calibrated.
   */
  public OptionalDouble logLoss() {
    return logLoss;
  }
}
