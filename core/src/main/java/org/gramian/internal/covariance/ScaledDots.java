package org.gramian.internal.covariance;

import static org.gramian.internal.covariance.Block.ARITHMETIC;
import static org.gramian.internal.linear.Tiles.SIDE;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.DenseColumns;
import org.gramian.internal.linear.Tiles;

/** The dot product of dense vectors after each feature is multiplied by a scale. */
public final class ScaledDots implements Covariance {
  private final double[][] vectors;
  private final List<Slot> scales;

  /** For each band, a column for each feature. */
  private final List<DenseColumns<double[]>> byFeature = new ArrayList<>();

  /** Takes a scale for each feature. */
  public ScaledDots(double[][] vectors, List<Slot> scales) {
    this.vectors = vectors;
    this.scales = scales;
    for (int band = 0; band < Tiles.bands(vectors.length); band++) {
      DenseColumns<double[]> columns = ARITHMETIC.denseColumns(SIDE, scales.size());
      for (int f = 0; f < scales.size(); f++) {
        double[] values = new double[SIDE];
        for (int c = 0; c < Tiles.height(vectors.length, band); c++) {
          values[c] = vectors[band * SIDE + c][f];
        }
        columns.put(f, values);
      }
      byFeature.add(columns);
    }
  }

  private record Band(double[][] rows, DenseColumns<double[]> columns, double[][] selves) {}

  @Override
  public Matrix at(double[] parameters) {
    double[] factors = scales.stream().mapToDouble(scale -> scale.in(parameters)).toArray();
    List<Band> bands =
        IntStream.range(0, byFeature.size()).mapToObj(band -> scaled(band, factors)).toList();
    return block -> {
      Band own = bands.get(block.rowBand);
      double[][] values = block.ofSelves ? own.selves : block.room();
      if (!block.ofSelves) {
        bands.get(block.columnBand).columns.dots(own.rows, values);
      }
      return new Patch(
          values,
          weights -> {
            double[] sums =
                block.ofSelves ? squares(block.rowBand, weights[0]) : products(block, weights);
            for (int f = 0; f < sums.length; f++) {
              block.addSlope(scales.get(f), 2 * factors[f] * sums[f]);
            }
          });
    };
  }

  private Band scaled(int band, double[] factors) {
    double[][] rows = new double[Tiles.height(vectors.length, band)][];
    DenseColumns<double[]> columns = ARITHMETIC.denseColumns(factors.length, SIDE);
    double[] selves = new double[SIDE];
    for (int r = 0; r < rows.length; r++) {
      rows[r] = vectors[band * SIDE + r].clone();
      ARITHMETIC.multiply(rows[r], factors, factors.length);
      columns.put(r, rows[r]);
      selves[r] = ARITHMETIC.squaredNorm(rows[r]);
    }
    return new Band(rows, columns, new double[][] {selves});
  }

  /** Returns Σ weights[i] xᵢ² for each feature. */
  private double[] squares(int band, double[] weights) {
    double[] sums = new double[scales.size()];
    for (int r = 0; r < Tiles.height(vectors.length, band); r++) {
      double[] vector = vectors[band * SIDE + r];
      for (int f = 0; f < sums.length; f++) {
        sums[f] += weights[r] * vector[f] * vector[f];
      }
    }
    return sums;
  }

  /** Returns Σ weights[i][j] xᵢ xⱼ for each feature. */
  private double[] products(Block block, double[][] weights) {
    double[] sums = new double[scales.size()];
    double[][] weighted =
        sums.length <= SIDE ? block.room() : ARITHMETIC.rows(block.height, sums.length);
    byFeature.get(block.columnBand).dots(weights, weighted);
    for (int r = 0; r < block.height; r++) {
      ARITHMETIC.addProducts(vectors[block.rowBand * SIDE + r], weighted[r], sums, sums.length);
    }
    return sums;
  }
}
