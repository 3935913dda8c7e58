package org.gramian.cli.svm;

import org.gramian.data.internal.libsvm.CNumbers;

/** The sums behind the figures that LIBSVM's tools print. */
final class Scores {
  private long rows;
  private long correct;
  private double squaredErrors;
  private double meanPrediction;
  private double meanTarget;
  private double predictionSquares;
  private double targetSquares;
  private double products;

  /** Takes the sums about running means, so that a large offset does not cancel them. */
  void add(double prediction, double target) {
    rows++;
    correct += prediction == target ? 1 : 0;
    squaredErrors += (prediction - target) * (prediction - target);
    double predictionStep = prediction - meanPrediction;
    double targetStep = target - meanTarget;
    meanPrediction += predictionStep / (double) rows;
    meanTarget += targetStep / (double) rows;
    predictionSquares += predictionStep * (prediction - meanPrediction);
    targetSquares += targetStep * (target - meanTarget);
    products += predictionStep * (target - meanTarget);
  }

  String accuracy() {
    return CNumbers.brief((double) correct / (double) rows * 100) + "%";
  }

  String counts() {
    return "(" + correct + "/" + rows + ")";
  }

  String meanSquaredError() {
    return CNumbers.brief(squaredErrors / (double) rows);
  }

  String squaredCorrelation() {
    return CNumbers.brief(products * products / (predictionSquares * targetSquares));
  }
}
