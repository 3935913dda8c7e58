package org.gramian.internal.covariance;

import static org.gramian.internal.linear.Tiles.SIDE;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.gramian.internal.linear.Bands;
import org.gramian.internal.linear.Tiles;

/** A kernel without open parameters. It keeps its tiles if they are dear. */
public final class FixedKernel implements Covariance, Covariance.Matrix {
  private final Bands<?, ?> bands;
  private final boolean keeps;
  private final Map<Integer, double[][]> kept = new ConcurrentHashMap<>();

  public FixedKernel(Bands<?, ?> bands) {
    this(bands, bands.isCostly());
  }

  FixedKernel(Bands<?, ?> bands, boolean keeps) {
    this.bands = bands;
    this.keeps = keeps;
  }

  @Override
  public Matrix at(double[] parameters) {
    return this;
  }

  @Override
  public Patch over(Block block) {
    return new Patch(block.ofSelves ? selves(block.rowBand) : tile(block), Optional.empty());
  }

  private double[][] selves(int band) {
    double[] selves = new double[SIDE];
    for (int c = 0; c < Tiles.height(bands.size(), band); c++) {
      selves[c] = bands.self(band * SIDE + c);
    }
    return new double[][] {selves};
  }

  private double[][] tile(Block block) {
    int place = block.rowBand * Tiles.bands(bands.size()) + block.columnBand;
    double[][] tile = kept.get(place);
    if (tile == null) {
      tile = keeps ? Block.ARITHMETIC.rows(block.height, SIDE) : block.room();
      bands.fill(block.rowBand, block.columnBand, tile);
      if (keeps) {
        kept.put(place, tile);
      }
    }
    return tile;
  }
}
