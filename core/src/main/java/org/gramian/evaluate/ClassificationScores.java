package org.gramian.evaluate;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.gramian.internal.require.Require;
import org.gramian.model.Classification;

/** How well predicted classes agree with the true ones. Every row counts the same. */
public final class ClassificationScores<L> {
  private final List<L> classes;
  private final int[][] confusion;
  private final int rows;
  private final int[] actual;
  private final List<Classification<L>> predictions;
  private final OptionalDouble logLoss;

  private ClassificationScores(
      List<L> classes,
      int[][] confusion,
      int[] actual,
      List<Classification<L>> predictions,
      OptionalDouble logLoss) {
    this.classes = classes;
    this.confusion = confusion;
    this.rows = actual.length;
    this.actual = actual;
    this.predictions = predictions;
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
    List<Classification<L>> all = List.copyOf(predictions);
    return new ClassificationScores<>(
        classes, confusion, actual, all, logLoss(List.copyOf(truth), all));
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
  private double auc(int c) {
    double[] inside = sorted(c, true);
    double[] outside = sorted(c, false);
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

  /** Returns a class's scores for its own rows, or for the others. */
  private double[] sorted(int c, boolean own) {
    return IntStream.range(0, rows)
        .filter(row -> (actual[row] == c) == own)
        .mapToDouble(row -> predictions.get(row).score(classes.get(c)))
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
    return IntStream.range(0, classes.size())
        .mapToDouble(this::auc)
        .filter(Double::isFinite)
        .average();
  }

  /** Returns the share of the rows predicted as a class that are of it, and 0 if there are none. */
  public double precision(L label) {
    return hitsOver(label, 0, 1);
  }

  /** Returns the share of a class's rows that are predicted as it, and 0 if there are none. */
  public double recall(L label) {
    return hitsOver(label, 1, 0);
  }

  /** Returns the harmonic mean of a class's precision and recall. */
  public double f1(L label) {
    return hitsOver(label, 0.5, 0.5);
  }

  /** Divides a class's hits by a mix of its true and its predicted rows. */
  private double hitsOver(L label, double ofTrue, double ofPredicted) {
    int c = classes.indexOf(label);
    return c < 0 || confusion[c][c] == 0
        ? 0
        : confusion[c][c]
            / (ofTrue * Arrays.stream(confusion[c]).sum()
                + ofPredicted * Arrays.stream(confusion).mapToInt(row -> row[c]).sum());
  }

  /**
   * Returns the mean, over a class's rows, of the precision among all that score at least as high.
   * It is empty if the class has no rows.
   */
  public OptionalDouble averagePrecision(L label) {
    int c = classes.indexOf(label);
    if (c < 0) {
      return OptionalDouble.empty();
    }
    double[] inside = sorted(c, true);
    double[] outside = sorted(c, false);
    double[] precisions = new double[inside.length];
    for (int k = 0, firstEqual = 0, below = 0; k < inside.length; k++) {
      firstEqual = inside[k] == inside[firstEqual] ? firstEqual : k;
      while (below < outside.length && outside[below] < inside[k]) {
        below++;
      }
      precisions[k] = (double) (inside.length - firstEqual) / (rows - firstEqual - below);
    }
    return Arrays.stream(precisions).average();
  }

  /**
   * Returns the mean of -ln p for each row's true class, with p no less than 10⁻¹⁵. It is empty
   * unless the predictions are calibrated.
   */
  public OptionalDouble logLoss() {
    return logLoss;
  }
}
