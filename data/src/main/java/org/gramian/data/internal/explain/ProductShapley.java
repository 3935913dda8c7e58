package org.gramian.data.internal.explain;

import static org.gramian.internal.linear.Tiles.SIDE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gramian.data.internal.encode.Example;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.linear.Bands;
import org.gramian.internal.linear.Tiles;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Workers;

/**
 * Exact Shapley values of Σ βᵢ Π kⱼ(xᵢ, x). If a support vector's factors are aⱼ for the row and bⱼ
 * for a training row, column j gets (aⱼ - bⱼ) times the integral from 0 to 1 of the product of b +
 * t (a - b) over the other columns (Owen, 1972).
 */
final class ProductShapley {
  /**
   * Exact up to twice as many columns. With more, each changes the product little, and it is near
   * to an exponential that these integrate within rounding.
   */
  private static final int MOST_NODES = 16;

  /** So many training rows pass through a loop together, which would otherwise be too short. */
  private static final int TOGETHER = 4;

  private static final int LANES = TOGETHER * SIDE;

  private final Tiles pool;
  private final double weight;
  private final int[] columns;
  private final List<Bands<Example, ?>> factors;
  private final List<List<Bands<Example, ?>.Rows>> background;
  private final int backgroundSize;
  private final Quadrature rule;

  ProductShapley(
      Factoring.Product product, List<Example> support, List<Example> background, Tiles pool) {
    this.pool = pool;
    this.weight = product.weight();
    this.columns = product.factors().keySet().stream().mapToInt(column -> column).toArray();
    this.factors =
        product.factors().values().stream()
            .<Bands<Example, ?>>map(kernel -> Bands.of(kernel, support, Origin.FIXED, pool))
            .toList();
    this.background = factors.stream().map(bands -> bands.rows(background)).toList();
    this.backgroundSize = background.size();
    this.rule = Quadrature.of(nodes(columns.length));
  }

  /**
   * An even number, so that each has a mirror image, and none is ½, where opposite factors would
   * cancel.
   */
  private static int nodes(int factors) {
    return Math.min(MOST_NODES, (factors + 3) / 4 * 2);
  }

  /**
   * Returns the steps for one support vector and one training row. A single factor needs only their
   * mean.
   */
  static double work(Factoring.Product product) {
    int count = product.factors().size();
    return count > 1 ? 0.75 * count * nodes(count) : 0.1;
  }

  /** Adds to the shares of up to a tile's rows, each under its own coefficients. */
  void add(List<Example> rows, List<double[]> coefficients, List<Shares> shares, Workers workers) {
    List<Bands<Example, ?>.Rows> encoded =
        factors.stream().<Bands<Example, ?>.Rows>map(bands -> bands.rows(rows).get(0)).toList();
    for (int next = 0; next < Tiles.bands(factors.get(0).size()); next++) {
      int band = next;
      List<double[][]> own = encoded.stream().map(some -> some.with(band)).toList();
      for (int part = 0; part < Tiles.bands(backgroundSize); part++) {
        int ownPart = part;
        List<double[][]> others =
            background.stream().map(all -> all.get(ownPart).with(band)).toList();
        List<double[][]> groups =
            columns.length == 1
                ? List.<double[][]>of(new double[][] {sum(others.get(0))})
                : grouped(others);
        workers.forEach(
            rows.size(),
            row -> {
              double[] beta =
                  Arrays.copyOfRange(coefficients.get(row), band * SIDE, (band + 1) * SIDE);
              double[][] factorsOfRow =
                  own.stream().map(tile -> tile[row]).toArray(double[][]::new);
              int count = others.get(0).length;
              double[] sums =
                  columns.length == 1
                      ? new double[] {
                        count * Dense.dot(beta, factorsOfRow[0]) - Dense.dot(beta, groups.get(0)[0])
                      }
                      : new Lanes(factorsOfRow, beta).over(groups, count);
              for (int j = 0; j < columns.length; j++) {
                shares.get(row).values()[columns[j]] += weight * sums[j] / backgroundSize;
              }
            });
        others.forEach(pool::giveBack);
      }
      own.forEach(pool::giveBack);
    }
  }

  private static double[] sum(double[][] rows) {
    double[] sum = new double[SIDE];
    Arrays.stream(rows).forEach(row -> Dense.addMultiple(1, row, sum));
    return sum;
  }

  /** Returns for each few training rows their values side by side, factor by factor. */
  private static List<double[][]> grouped(List<double[][]> tiles) {
    List<double[][]> groups = new ArrayList<>();
    for (int row = 0; row < tiles.get(0).length; row++) {
      if (row % TOGETHER == 0) {
        groups.add(new double[tiles.size()][LANES]);
      }
      for (int j = 0; j < tiles.size(); j++) {
        System.arraycopy(
            tiles.get(j)[row], 0, groups.get(row / TOGETHER)[j], row % TOGETHER * SIDE, SIDE);
      }
    }
    return groups;
  }

  /**
   * The integrals for one row, with a lane for each pair of a support vector and a training row.
   */
  private final class Lanes {
    private final double[][] own;
    private final double[] beta;
    private final double[] atNode = new double[LANES];
    private final double[] atMirror = new double[LANES];
    private final double[][] sums = new double[columns.length][LANES];

    Lanes(double[][] own, double[] beta) {
      this.own = Arrays.stream(own).map(this::repeated).toArray(double[][]::new);
      this.beta = repeated(beta);
    }

    private double[] repeated(double[] values) {
      double[] lanes = new double[LANES];
      for (int first = 0; first < LANES; first += SIDE) {
        System.arraycopy(values, 0, lanes, first, SIDE);
      }
      return lanes;
    }

    double[] over(List<double[][]> groups, int rows) {

      for (int group = 0; group < groups.size(); group++) {
        Interrupts.check();
        Arrays.fill(beta, Math.min(TOGETHER, rows - group * TOGETHER) * SIDE, LANES, 0);
        double[][] other = groups.get(group);
        for (int node = 0; node < rule.nodes().length / 2; node++) {
          double t = rule.nodes()[node];
          Arrays.fill(atNode, 0);
          Dense.addMultiple(rule.weights()[node], beta, atNode);
          System.arraycopy(atNode, 0, atMirror, 0, LANES);
          for (int j = 0; j < columns.length; j++) {
            multiply(own[j], other[j], t, atNode, atMirror);
          }
          for (int j = 0; j < columns.length; j++) {
            addShare(own[j], other[j], t, atNode, atMirror, sums[j]);
          }
        }
      }
      Arrays.fill(atNode, 1);
      return Arrays.stream(sums).mapToDouble(lanes -> Dense.dot(lanes, atNode)).toArray();
    }
  }

  private static void multiply(
      double[] a, double[] b, double t, double[] atNode, double[] atMirror) {
    for (int k = 0; k < atNode.length; k++) {
      double own = a[k];
      double other = b[k];
      double step = t * (own - other);
      atNode[k] *= other + step;
      atMirror[k] *= own - step;
    }
  }

  /** Divides one factor out of both whole products. Where that is zero, so is a - b. */
  private static void addShare(
      double[] a, double[] b, double t, double[] atNode, double[] atMirror, double[] sums) {
    for (int k = 0; k < sums.length; k++) {
      double change = a[k] - b[k];
      double near = b[k] + t * change;
      double far = a[k] - t * change;
      sums[k] += change * (atNode[k] * far + atMirror[k] * near) / (near * far + Double.MIN_NORMAL);
    }
  }
}
