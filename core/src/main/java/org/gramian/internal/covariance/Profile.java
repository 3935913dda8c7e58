package org.gramian.internal.covariance;

import static org.gramian.internal.linear.Tiles.SIDE;

import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.arithmetic.Elementary;

/** How a kernel falls with u, the squared distance times a rate. Each works on a row of a tile. */
public enum Profile {
  GAUSSIAN {
    @Override
    double rate(double gamma, double shape) {
      return gamma;
    }

    @Override
    double power() {
      return 1;
    }

    @Override
    void values(double[] u, double shape, double[] values, double[] notes, double[] scratch) {
      System.arraycopy(u, 0, values, 0, SIDE);
      decay(values, 1);
    }

    @Override
    double pull(double[] u, double shape, double[] weights, double[] notes, double[] scratch) {
      Block.ARITHMETIC.polynomial(weights, -1, 0, 1, SIDE);
      return 0;
    }
  },

  /** Its shape is ν, which has no slope. */
  MATERN {
    @Override
    double rate(double length, double nu) {
      return 2 * nu / (length * length);
    }

    @Override
    void values(double[] u, double nu, double[] values, double[] notes, double[] scratch) {
      roots(u, 1, notes);
      System.arraycopy(notes, 0, values, 0, SIDE);
      decay(values, 1);
      double second = nu > 2 ? 1.0 / 3 : 0;
      if (nu > 1) {
        for (int c = 0; c < SIDE; c++) {
          values[c] *= 1 + notes[c] + second * u[c];
        }
      }
    }

    @Override
    double pull(double[] u, double nu, double[] weights, double[] notes, double[] scratch) {
      if (nu > 2) {
        for (int c = 0; c < SIDE; c++) {
          double linear = 1 + notes[c];
          weights[c] *= linear / (-6 * linear - 2 * u[c]);
        }
      } else if (nu > 1) {
        for (int c = 0; c < SIDE; c++) {
          weights[c] /= -2 - 2 * notes[c];
        }
      } else {
        for (int c = 0; c < SIDE; c++) {
          // Equal rows stay equal under any parameters, so the corner at zero does not count.
          weights[c] = u[c] > EQUAL ? weights[c] / (-2 * notes[c]) : 0;
        }
      }
      return 0;
    }
  },

  RATIONAL_QUADRATIC {
    @Override
    double rate(double length, double alpha) {
      return 0.5 / (length * length);
    }

    @Override
    void values(double[] u, double alpha, double[] values, double[] notes, double[] scratch) {
      double share = 1 / alpha;
      for (int c = 0; c < SIDE; c++) {
        notes[c] = u[c] * share;
      }
      Elementary.log1p(notes, scratch, SIDE);
      System.arraycopy(notes, 0, values, 0, SIDE);
      decay(values, alpha);
    }

    @Override
    double pull(double[] u, double alpha, double[] weights, double[] notes, double[] scratch) {
      double share = 1 / alpha;
      double slope = -Dense.dot(weights, notes);
      for (int c = 0; c < SIDE; c++) {
        weights[c] /= -1 - u[c] * share;
      }
      return slope - share * Dense.dot(weights, u);
    }
  },

  /** Its width is the period, and its shape the length. */
  PERIODIC {
    @Override
    double rate(double period, double length) {
      return 1 / (period * period);
    }

    @Override
    void values(double[] u, double length, double[] values, double[] notes, double[] scratch) {
      roots(u, 1, notes);
      Elementary.sinPi(notes, scratch, SIDE);
      Block.ARITHMETIC.multiply(notes, notes, SIDE);
      System.arraycopy(notes, 0, values, 0, SIDE);
      decay(values, 2 / (length * length));
    }

    @Override
    double pull(double[] u, double length, double[] weights, double[] notes, double[] scratch) {
      double slope = 4 * Dense.dot(notes, weights) / (length * length * length);
      roots(u, 2, notes);
      Elementary.sinPi(notes, scratch, SIDE);
      double factor = -Math.PI / (length * length);
      for (int c = 0; c < SIDE; c++) {
        weights[c] *= factor * notes[c] / Math.sqrt(u[c] + Double.MIN_NORMAL);
      }
      return slope;
    }
  };

  /** Below this, u is rounding. */
  private static final double EQUAL = 1e-14;

  private static final double[] ZEROS = new double[SIDE];

  abstract double rate(double width, double shape);

  /** Returns the power of the width in the rate. */
  double power() {
    return -2;
  }

  /** It may leave notes for {@link #pull}. */
  abstract void values(double[] u, double shape, double[] values, double[] notes, double[] scratch);

  /**
   * Turns the weights of the values' logarithms into those of u, and returns the slope along the
   * shape.
   */
  abstract double pull(
      double[] u, double shape, double[] weights, double[] notes, double[] scratch);

  private static void roots(double[] u, double factor, double[] roots) {
    for (int c = 0; c < SIDE; c++) {
      roots[c] = factor * Math.sqrt(u[c]);
    }
  }

  /**
   * Replaces each x by exp(-rate x), which the Gaussian's loop makes of an inner product of -x/2.
   */
  private static void decay(double[] row, double rate) {
    Block.ARITHMETIC.polynomial(row, -0.5, 0, 1, SIDE);
    Block.ARITHMETIC.gaussian(row, 0, ZEROS, rate, SIDE);
  }
}
