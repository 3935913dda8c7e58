package org.gramian.internal.process;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.internal.arithmetic.Dense;

/**
 * One climb of the likelihood by the BFGS method, within the knobs' bounds. It can go on over more
 * rows, and keeps what it has learned of the curvature.
 */
final class Ascent {
  private static final int MOST_STEPS = 200;
  private static final int MOST_HALVINGS = 8;
  private static final double LONGEST_STEP = 2;

  /** The position that a scale is switched on at: most of its usual value. */
  private static final double AWAKE = 2;

  /** The curvature that a row is first taken to add. */
  private static final double CURVATURE_OF_ROW = 0.02;

  /** The share of the gain that the slope promises which a step must deliver. */
  private static final double SUFFICIENT = 1e-4;

  /** A slope is steady if a step changes it by less than this share. */
  private static final double STEADY = 0.2;

  /** In tolerances, the slope that is worth going on for. */
  private static final double WORTH = 20;

  private final List<Knob> knobs;

  private final double[][] inverseCurvature;
  private final BitSet loosened = new BitSet();
  private double[] position;
  private double[] slopes;
  private double value = Double.NEGATIVE_INFINITY;
  private int rows;

  Ascent(List<Knob> knobs, double[] start) {
    this.knobs = knobs;
    this.position =
        IntStream.range(0, start.length)
            .mapToDouble(k -> knobs.get(k).position(start[k]))
            .toArray();
    this.slopes = new double[start.length];
    this.inverseCurvature = new double[start.length][start.length];
  }

  double value() {
    return value;
  }

  double[] parameters() {
    return parameters(position);
  }

  private double[] parameters(double[] at) {
    return IntStream.range(0, at.length).mapToDouble(k -> knobs.get(k).value(at[k])).toArray();
  }

  /** Returns a new climb from here with all that is switched off switched on, if there is any. */
  Optional<Ascent> woken() {
    double[] awake =
        IntStream.range(0, position.length)
            .mapToDouble(k -> knobs.get(k).sleeps(position[k]) ? AWAKE : position[k])
            .toArray();
    return Arrays.equals(awake, position)
        ? Optional.empty()
        : Optional.of(new Ascent(knobs, parameters(awake)));
  }

  /** Takes its value from other rows, without moving. */
  void rate(Likelihood likelihood) {
    value = Double.NEGATIVE_INFINITY;
    evaluate(likelihood, position)
        .ifPresent(
            point -> {
              value = point.value();
              point.close();
            });
  }

  /**
   * Climbs until two steps in a row gain less than the tolerance. It is never left between two
   * points.
   */
  void climb(Likelihood likelihood, double tolerance) {
    adapt(likelihood.rows().size());
    value = Double.NEGATIVE_INFINITY;
    evaluate(likelihood, position).ifPresent(point -> moveTo(position, point));
    int idle = 0;
    for (int step = 0; step < MOST_STEPS && idle < 2 && Double.isFinite(value); step++) {
      double before = value;
      double[] earlier = slopes;
      double[] direction = direction();
      double promise = Dense.dot(direction, slopes) / 2;
      if (!(promise > 0) || !step(likelihood, direction)) {
        return;
      }
      idle = Math.max(promise, value - before) < tolerance ? idle + 1 : 0;
      if (idle == 2 && loosen(earlier, tolerance)) {
        idle = 0;
      }
    }
  }

  /**
   * A parameter on its way to zero keeps its slope, which on a logarithm is all that it has left to
   * gain. Its curvature is as small, but short steps never show that.
   */
  private boolean loosen(double[] earlier, double tolerance) {
    boolean any = false;
    for (int k = 0; k < slopes.length; k++) {
      double size = Math.abs(slopes[k]);
      if (!isHeld(k)
          && !loosened.get(k)
          && size > WORTH * tolerance
          && Math.abs(slopes[k] - earlier[k]) < STEADY * size) {
        inverseCurvature[k][k] += 1 / Math.max(size, STEADY);
        loosened.set(k);
        any = true;
      }
    }
    return any;
  }

  /** The curvature grows about in step with the rows. */
  private void adapt(int size) {
    for (int k = 0; k < position.length; k++) {
      if (rows == 0) {
        inverseCurvature[k][k] = 1 / (CURVATURE_OF_ROW * size);
      } else {
        inverseCurvature[k] = Dense.times((double) rows / size, inverseCurvature[k]);
        position[k] =
            knobs.get(k).sleeps(position[k]) ? Math.copySign(Law.DROWSY, position[k]) : position[k];
      }
    }
    rows = size;
    loosened.clear();
  }

  private Optional<Likelihood.Point> evaluate(Likelihood likelihood, double[] at) {
    try {
      return likelihood.at(parameters(at));
    } catch (InputException outOfRange) {
      return Optional.empty();
    }
  }

  private void moveTo(double[] next, Likelihood.Point point) {
    try (point) {
      double[] found = point.slopes();
      Arrays.setAll(found, k -> found[k] * knobs.get(k).slope(next[k]));
      position = next;
      slopes = found;
      value = point.value();
    }
  }

  private boolean isHeld(int k) {
    return slopes[k] < 0 ? position[k] <= knobs.get(k).lower : position[k] >= knobs.get(k).upper;
  }

  private double[] direction() {
    double[] free =
        IntStream.range(0, slopes.length).mapToDouble(k -> isHeld(k) ? 0 : slopes[k]).toArray();
    return IntStream.range(0, free.length)
        .mapToDouble(k -> isHeld(k) ? 0 : Dense.dot(inverseCurvature[k], free))
        .toArray();
  }

  /** A point that is turned down costs only its value, which is a third of the work. */
  private boolean step(Likelihood likelihood, double[] direction) {
    double length = Math.min(1, LONGEST_STEP / Dense.largest(direction));
    for (int tries = 0; tries < MOST_HALVINGS; tries++) {
      double[] next = position.clone();
      Dense.addMultiple(length, direction, next);
      Arrays.setAll(next, k -> Math.max(knobs.get(k).lower, Math.min(knobs.get(k).upper, next[k])));
      double[] moved = difference(next, position);
      double promised = Dense.dot(moved, slopes);
      Optional<Likelihood.Point> point = evaluate(likelihood, next);
      double gain = point.map(own -> own.value() - value).orElse(Double.NEGATIVE_INFINITY);
      if (gain > Math.max(0, SUFFICIENT * promised)) {
        double[] before = slopes;
        moveTo(next, point.orElseThrow());
        learn(moved, difference(before, slopes));
        return true;
      }
      point.ifPresent(Likelihood.Point::close);
      double toPeak = promised / (promised - gain) / 2;
      length *= toPeak > 0.1 ? Math.min(0.5, toPeak) : 0.1;
    }
    return false;
  }

  private static double[] difference(double[] first, double[] second) {
    return Dense.combination(new double[] {1, -1}, List.of(first, second));
  }

  private void learn(double[] moved, double[] fall) {
    Arrays.setAll(fall, k -> moved[k] == 0 ? 0 : fall[k]);
    double bend = Dense.dot(moved, fall);
    if (!(bend > 1e-8 * Dense.length(moved) * Dense.length(fall))) {
      // The slope did not fall, so the next step along this way may be longer.
      double promised = Dense.dot(moved, slopes);
      for (int k = 0; promised > 0 && k < moved.length; k++) {
        Dense.addMultiple(2 * moved[k] / promised, moved, inverseCurvature[k]);
      }
      return;
    }
    double[] expected =
        Arrays.stream(inverseCurvature).mapToDouble(row -> Dense.dot(row, fall)).toArray();
    double excess = (1 + Dense.dot(fall, expected) / bend) / bend;
    for (int k = 0; k < moved.length; k++) {
      Dense.addMultiple(excess * moved[k] - expected[k] / bend, moved, inverseCurvature[k]);
      Dense.addMultiple(-moved[k] / bend, expected, inverseCurvature[k]);
    }
  }
}
