package org.gramian.internal.mkl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A bound on the best objective. Every α gives a plane β · s - L that lies above J, and so does any
 * average of such planes. An average bounds J far more tightly than one plane, and still does where
 * J has a kink.
 */
final class UpperBound {
  private static final int RECENT_PLANES = 30;
  private static final int SWEEPS = 8;
  private static final int SEARCH_STEPS = 30;

  private final NormBall ball;
  private final List<Plane> planes = new ArrayList<>();
  private double value = Double.POSITIVE_INFINITY;

  private record Plane(double[] slopes, double linearPart) {
    Plane towards(Plane other, double share) {
      double[] mixed = new double[slopes.length];
      Arrays.setAll(mixed, m -> slopes[m] + share * (other.slopes[m] - slopes[m]));
      return new Plane(mixed, linearPart + share * (other.linearPart - linearPart));
    }
  }

  UpperBound(NormBall ball) {
    this.ball = ball;
  }

  double value() {
    return value;
  }

  void add(double[] slopes, double linearPart) {
    Plane average = new Plane(slopes, linearPart);
    planes.add(0, average);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (Plane plane : planes.subList(0, Math.min(planes.size(), RECENT_PLANES))) {
        average = lowestBetween(average, plane);
      }
    }
    planes.add(1, average);
    value = Math.min(value, height(average));
  }

  /** The height is convex along the way, so a ternary search finds its minimum. */
  private Plane lowestBetween(Plane from, Plane to) {
    double low = 0;
    double high = 1;
    for (int step = 0; step < SEARCH_STEPS; step++) {
      double third = (high - low) / 3;
      if (height(from.towards(to, low + third)) <= height(from.towards(to, high - third))) {
        high -= third;
      } else {
        low += third;
      }
    }
    return from.towards(to, low);
  }

  private double height(Plane plane) {
    return ball.support(plane.slopes) - plane.linearPart;
  }
}
