package org.gramian.internal.machine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.gramian.model.Classification;
import org.gramian.model.Multiclass;

/**
 * Which machines a classifier has, and how their values become the classes' scores.
 *
 * @param positive the class that a value above zero stands for; used only with two classes
 */
public record ClassScheme(
    int classes,
    Multiclass multiclass,
    int positive,
    Optional<Calibration> calibration,
    Decision decision) {
  /** Stands for all the other classes together. */
  public static final int REST = -1;

  /** The two sides of one machine. */
  public record Contest(int positive, int negative) {}

  public ClassScheme(int classes, Multiclass multiclass, int positive) {
    this(
        classes,
        multiclass,
        positive,
        Optional.empty(),
        new Decision(true, List.of(), OptionalDouble.empty()));
  }

  public ClassScheme calibrated(List<PlattCurve> sigmoids, double precision) {
    return new ClassScheme(
        classes, multiclass, positive, Optional.of(new Calibration(sigmoids, precision)), decision);
  }

  public ClassScheme deciding(Decision other) {
    return new ClassScheme(classes, multiclass, positive, calibration, other);
  }

  /**
   * Returns the score above which the positive one of two classes is predicted, unless that is
   * plain zero.
   */
  public OptionalDouble cut() {
    List<Double> weights = decision.weights();
    return decision.cut().isPresent() || weights.size() != 2
        ? decision.cut()
        : OptionalDouble.of(StrictMath.log(weights.get(1 - positive) / weights.get(positive)));
  }

  public List<Contest> contests() {
    if (classes == 2) {
      return List.of(new Contest(positive, 1 - positive));
    }
    List<Contest> contests = new ArrayList<>();
    for (int first = 0; first < classes; first++) {
      if (multiclass == Multiclass.ONE_AGAINST_REST) {
        contests.add(new Contest(first, REST));
      } else {
        for (int second = first + 1; second < classes; second++) {
          contests.add(new Contest(first, second));
        }
      }
    }
    return contests;
  }

  /** Turns the values of the machines, in the order of the contests, into an answer. */
  public <L extends Comparable<? super L>> Classification<L> classify(
      List<L> labels, double[] values) {
    double[] scores = scores(values);
    return new ClassScores<>(labels, positive, scores, best(scores), calibration.isPresent());
  }

  /** Of classes that are equally good, the earliest wins. */
  private int best(double[] scores) {
    OptionalDouble cut = cut();
    if (cut.isPresent()) {
      return scores[positive] > cut.getAsDouble() ? positive : 1 - positive;
    }
    double[] merits =
        decision.weights().isEmpty()
            ? scores
            : IntStream.range(0, classes)
                .mapToDouble(c -> decision.weights().get(c) * PlattCurve.probability(scores[c]))
                .toArray();
    int best = 0;
    for (int c = 1; c < classes; c++) {
      best = merits[c] > merits[best] ? c : best;
    }
    return best;
  }

  /** Returns the score of each class. */
  public double[] scores(double[] values) {
    double[] scores = new double[classes];
    if (classes == 2) {
      scores[positive] =
          calibration.isPresent()
              ? calibration.get().sigmoids().get(0).logOdds(values[0])
              : values[0];
      scores[1 - positive] = -scores[positive];
      return scores;
    }
    if (calibration.isPresent()) {
      return logOdds(
          multiclass == Multiclass.ONE_AGAINST_REST
              ? calibration.get().againstTheRest(values)
              : calibration.get().coupled(classes, values));
    }
    if (multiclass == Multiclass.ONE_AGAINST_REST) {
      return values;
    }
    double[] margins = new double[classes];
    int machine = 0;
    for (int first = 0; first < classes; first++) {
      for (int second = first + 1; second < classes; second++) {
        margins[first] += values[machine];
        margins[second] -= values[machine];
        // A branch here is often mispredicted. Adding zero turns -0 into 0, which the first wins.
        int lost = (int) (Double.doubleToRawLongBits(values[machine++] + 0.0) >>> 63);
        scores[first] += 1 - lost;
        scores[second] += lost;
      }
    }
    for (int c = 0; c < classes && decision.margins(); c++) {
      scores[c] += Decision.LARGEST_FRACTION * (margins[c] / (Math.abs(margins[c]) + 1));
    }
    return scores;
  }

  private static double[] logOdds(double[] probabilities) {
    return Arrays.stream(probabilities).map(p -> StrictMath.log(p / (1 - p))).toArray();
  }
}
