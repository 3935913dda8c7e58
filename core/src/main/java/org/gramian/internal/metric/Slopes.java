package org.gramian.internal.metric;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.arithmetic.DenseColumns;
import org.gramian.internal.linear.Cholesky;
import org.gramian.internal.linear.Tiles;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Run;

/**
 * Fits ridges under exp(-d / length) to some points, and takes their gradients at those points. The
 * points must lie about 1 apart.
 */
final class Slopes {
  static final double LENGTH = 5;

  /** A ridge that smooths would hide the features that matter only together. */
  static final double RIDGE = 1e-3;

  /** A nearer point is a copy, at which the kernel has no slope. */
  private static final double LEAST_DISTANCE = 1e-6;

  private static final int PANEL = Tiles.SIDE;
  private static final int ROWS_AT_ONCE = 64;

  private final Arithmetic<double[]> arithmetic = Backends.chosen().doubles();
  private final double[][] points;
  private final Run run;
  private final List<Panel> panels = new ArrayList<>();
  private final double[] zeros = new double[PANEL];

  private record Panel(int first, int width, DenseColumns<double[]> columns, double[] selves) {}

  Slopes(double[][] points, Run run) {
    this.points = points;
    this.run = run;
    for (int first = 0; first < points.length; first += PANEL) {
      int width = Math.min(PANEL, points.length - first);
      Panel panel =
          new Panel(
              first, width, arithmetic.denseColumns(points[0].length, width), new double[PANEL]);
      for (int c = 0; c < width; c++) {
        panel.columns.put(c, points[first + c]);
        panel.selves[c] = arithmetic.squaredNorm(points[first + c]);
      }
      panels.add(panel);
    }
  }

  /**
   * Returns for each point the gradients of all the ridges, one after another and up to a common
   * factor. There are none if the time runs out.
   */
  Optional<double[][]> of(List<double[]> targets, double[] weights) {
    return Cholesky.of(points.length, (from, to, tiles) -> write(from, to, tiles, weights), run)
        .filter(factor -> factor.size() == points.length)
        .map(factor -> gradients(targets.stream().map(factor::solve).toList()));
  }

  /** Writes -d / (2 length), of which the Gaussian's loop makes the kernel's value. */
  private void exponents(int from, int to, Panel panel, double[][] tile) {
    Interrupts.check();
    panel.columns.dots(Arrays.copyOfRange(points, from, to), tile);
    for (int row = from; row < to; row++) {
      double self = panels.get(row / PANEL).selves[row % PANEL];
      arithmetic.distance(tile[row - from], self, panel.selves, -0.5 / LENGTH, panel.width);
    }
  }

  private void write(int from, int to, List<double[][]> tiles, double[] weights) {
    for (int p = 0; p < tiles.size(); p++) {
      exponents(from, to, panels.get(p), tiles.get(p));
      for (double[] row : tiles.get(p)) {
        arithmetic.gaussian(row, 0, zeros, 1, panels.get(p).width);
      }
    }
    for (int row = from; row < to; row++) {
      tiles.get(tiles.size() - 1)[row - from][row - from] = 1 + RIDGE / weights[row];
    }
  }

  /** The gradient at x is Σ βⱼ w (xⱼ - x), where w is the kernel's value over the distance. */
  private double[][] gradients(List<double[]> coefficients) {
    int features = points[0].length;
    int width = coefficients.size() * (features + 1);
    List<DenseColumns<double[]>> moments =
        panels.stream().map(panel -> moments(panel, coefficients)).toList();
    double[][] gradients = new double[points.length][coefficients.size() * features];
    run.workers()
        .forEachRange(
            points.length,
            ROWS_AT_ONCE,
            (from, to) -> {
              double[][] sums = sums(from, to, moments, width);
              for (int row = from; row < to; row++) {
                for (int output = 0; output < coefficients.size(); output++) {
                  int first = output * (features + 1);
                  for (int f = 0; f < features; f++) {
                    gradients[row][output * features + f] =
                        sums[row - from][first + f]
                            - sums[row - from][first + features] * points[row][f];
                  }
                }
              }
            });
    return gradients;
  }

  /** Packs βⱼ xⱼ and then βⱼ for each ridge, over the points of a panel. */
  private DenseColumns<double[]> moments(Panel panel, List<double[]> coefficients) {
    int features = points[0].length;
    DenseColumns<double[]> moments =
        arithmetic.denseColumns(PANEL, coefficients.size() * (features + 1));
    int column = 0;
    for (double[] beta : coefficients) {
      for (int f = 0; f <= features; f++) {
        double[] values = new double[PANEL];
        for (int c = 0; c < panel.width; c++) {
          values[c] = beta[panel.first + c] * (f < features ? points[panel.first + c][f] : 1);
        }
        moments.put(column++, values);
      }
    }
    return moments;
  }

  private double[][] sums(int from, int to, List<DenseColumns<double[]>> moments, int width) {
    double[][] sums = arithmetic.rows(to - from, width);
    double[][] product = arithmetic.rows(to - from, width);
    double[][] tile = arithmetic.rows(to - from, PANEL);
    double[] exponents = new double[PANEL];
    for (int p = 0; p < panels.size(); p++) {
      Panel panel = panels.get(p);
      exponents(from, to, panel, tile);
      for (double[] row : tile) {
        System.arraycopy(row, 0, exponents, 0, PANEL);
        arithmetic.gaussian(row, 0, zeros, 1, panel.width);
        for (int c = 0; c < panel.width; c++) {
          row[c] = exponents[c] < -0.5 / LENGTH * LEAST_DISTANCE ? row[c] / exponents[c] : 0;
        }
        Arrays.fill(row, panel.width, PANEL, 0);
      }
      moments.get(p).dots(tile, product);
      for (int r = 0; r < sums.length; r++) {
        arithmetic.addMultiple(1, product[r], sums[r], width);
      }
    }
    return sums;
  }
}
