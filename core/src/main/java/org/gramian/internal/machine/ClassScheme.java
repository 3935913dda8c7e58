package org.gramian.internal.machine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gramian.model.Classification;
import org.gramian.model.Multiclass;

/**
 * Which machines a classifier has, and how their values become the classes' scores.
 *
 * @param positive the class that a value above zero stands for; used only with two classes
 */
public record ClassScheme(
    int classes, Multiclass multiclass, int positive, Optional<Calibration> calibration) {
  /** Stands for all the other classes together. */
  public static final int REST = -1;

  /** The two sides of one machine. */
  public record Contest(int positive, int negative) {}

  public ClassScheme(int classes, Multiclass multiclass, int positive) {
    this(classes, multiclass, positive, Optional.empty());
  }

  public ClassScheme calibrated(List<PlattCurve> sigmoids, double precision) {
    return new ClassScheme(
        classes, multiclass, positive, Optional.of(new Calibration(sigmoids, precision)));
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
    return new ClassScores<>(labels, positive, scores(values), calibration.isPresent());
  }

  private double[] scores(double[] values) {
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
    int machine = 0;
    for (int first = 0; first < classes; first++) {
      for (int second = first + 1; second < classes; second++) {
        // A branch here is often mispredicted. Adding zero turns -0 into 0, which the first wins.
        int lost = (int) (Double.doubleToRawLongBits(values[machine++] + 0.0) >>> 63);
        scores[first] += 1 - lost;
        scores[second] += lost;
      }
    }
    return scores;
  }

  private static double[] logOdds(double[] probabilities) {
    return Arrays.stream(probabilities).map(p -> StrictMath.log(p / (1 - p))).toArray();
  }
}
