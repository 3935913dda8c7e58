package org.gramian.internal.solver;

import java.util.Arrays;
import java.util.stream.IntStream;

/** What {@link Pivoting} knows of each place of its tableau during one round. */
final class Places {
  /** The variable at each place, or for the multiplier of a side's sum, the side's complement. */
  final int[] items;

  /**
   * In the basis, the step to its optimum. Outside, the residual less the level at that optimum.
   */
  final double[] pulls;

  private final Problem problem;
  private final double[] values;

  /** One in the basis, and else zero. */
  private final double[] inBasis;

  /** As in {@link Variables} for a variable that is held, and else infinite. */
  private final double[] rise;

  private final double[] fall;

  /** The interval without a kink in which a released variable moves, and its offset there. */
  private final double[] floors;

  private final double[] ceilings;
  private final double[] offsets;

  Places(Problem problem, int[] items) {
    this.problem = problem;
    this.items = items;
    this.pulls = filled(0);
    this.values = filled(0);
    this.inBasis = filled(0);
    this.offsets = filled(0);
    this.rise = filled(Double.NEGATIVE_INFINITY);
    this.fall = filled(Double.POSITIVE_INFINITY);
    this.floors = filled(Double.NEGATIVE_INFINITY);
    this.ceilings = filled(Double.POSITIVE_INFINITY);
  }

  private double[] filled(double value) {
    double[] array = new double[items.length];
    Arrays.fill(array, value);
    return array;
  }

  void load(int place, double value, double pull) {
    values[place] = value;
    pulls[place] = pull;
    hold(place);
  }

  boolean inBasis(int place) {
    return inBasis[place] > 0;
  }

  /** Takes a place into the basis, or out of it. */
  void flip(int place) {
    inBasis[place] = 1 - inBasis[place];
  }

  int side(int place) {
    return problem.side(items[place]);
  }

  int multiplier(int side) {
    int place = 0;
    while (items[place] != ~side) {
      place++;
    }
    return place;
  }

  /** Returns 1 for a variable and the multiplier of its side, and 0 for any other pair with one. */
  double border(int one, int other) {
    int variable = Math.max(items[one], items[other]);
    return variable >= 0 && problem.side(variable) == ~Math.min(items[one], items[other]) ? 1 : 0;
  }

  /** Lets a variable move in the interval that it enters in this direction. */
  void release(int place, double direction) {
    if (items[place] >= 0) {
      boolean above = values[place] > 0 || (values[place] == 0 && direction > 0);
      floors[place] = above ? 0 : problem.lower()[items[place]];
      ceilings[place] = above ? problem.upper()[items[place]] : 0;
      offsets[place] = above ? -problem.epsilon() : problem.epsilon();
      pulls[place] += offsets[place];
      rise[place] = Double.NEGATIVE_INFINITY;
      fall[place] = Double.POSITIVE_INFINITY;
    }
  }

  void hold(int place) {
    pulls[place] -= offsets[place];
    rise[place] = problem.rise(items[place], values[place]);
    fall[place] = problem.fall(items[place], values[place]);
  }

  /** Returns the held violator whose move would gain most if there were no bounds, or -1. */
  int mostGainful(Tableau tableau, double threshold) {
    int best = -1;
    double most = 0;
    for (int k = 0; k < items.length; k++) {
      double up = pulls[k] + rise[k];
      double down = -pulls[k] - fall[k];
      if (up > threshold || down > threshold) {
        double gain = (up > down ? up * up : down * down) / Math.abs(tableau.diagonal(k));
        if (gain > most) {
          most = gain;
          best = k;
        }
      }
    }
    return best;
  }

  double direction(int violator) {
    return pulls[violator] + rise[violator] > 0 ? 1 : -1;
  }

  /**
   * Returns the first of the basis to meet a bound within a length of a direction, or -1. The last
   * variable of a side moves by all of a step or by none, so less is rounding.
   */
  int blocker(double[] direction, double sign, double length, int[] basisSizes) {
    int first = -1;
    double nearest = length;
    for (int k = 0; k < items.length; k++) {
      double pace = sign * direction[k] * inBasis[k];
      double reached = values[k] + nearest * pace;
      if ((reached > ceilings[k] || reached < floors[k])
          && pace != 0
          && (basisSizes[side(k)] > 1 || Math.abs(pace) > 0.5)) {
        nearest = Math.min(nearest, room(k, pace));
        first = k;
      }
    }
    return first;
  }

  double room(int place, double pace) {
    return Math.max(0, (bound(place, pace) - values[place]) / pace);
  }

  private double bound(int place, double pace) {
    return pace > 0 ? ceilings[place] : floors[place];
  }

  /** Moves the basis, and puts any blocker right on its bound. */
  void advance(double[] direction, double sign, double length, int blocker) {
    double factor = sign * length;
    for (int k = 0; k < values.length; k++) {
      values[k] += factor * direction[k] * inBasis[k];
    }
    if (blocker >= 0) {
      values[blocker] = bound(blocker, sign * direction[blocker]);
    }
  }

  /** Moves a variable outside the basis, given its column. */
  void step(int mover, double[] column, double direction, double length) {
    double step = direction * length;
    for (int k = 0; k < pulls.length; k++) {
      pulls[k] -= step * column[k] * (1 - inBasis[k]);
    }
    values[mover] =
        length == room(mover, direction) ? bound(mover, direction) : values[mover] + step;
  }

  /**
   * Sets the coefficients. What rounding has added to a side's sum, its free variables give back.
   */
  Variables.Moves commit(Variables variables) {
    int[] moved =
        IntStream.range(0, items.length)
            .filter(k -> items[k] >= 0 && (inBasis(k) || values[k] != variables.beta[items[k]]))
            .toArray();
    double[] excess = new double[problem.sides()];
    for (int k : moved) {
      values[k] = Math.max(floors[k], Math.min(values[k], ceilings[k]));
      excess[side(k)] += values[k] - variables.beta[items[k]];
    }
    double[] amounts = new double[moved.length];
    for (int m = 0; m < moved.length; m++) {
      int k = moved[m];
      double mended = values[k] - excess[side(k)];
      if (Math.min(mended, values[k]) > floors[k] && Math.max(mended, values[k]) < ceilings[k]) {
        values[k] = mended;
        excess[side(k)] = 0;
      }
      amounts[m] = values[k] - variables.beta[items[k]];
      variables.set(items[k], values[k]);
    }
    return new Variables.Moves(Arrays.stream(moved).map(k -> items[k]).toArray(), amounts);
  }
}
