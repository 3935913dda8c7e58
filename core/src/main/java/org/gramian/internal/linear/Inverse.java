package org.gramian.internal.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.arithmetic.DenseColumns;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Workers;

/** Parts of A⁻¹ = L⁻ᵀL⁻¹, from a whole factor. */
public record Inverse(Cholesky factor, Tiles pool) {
  /** Takes one tile of -A⁻¹, which it may overwrite. */
  @FunctionalInterface
  public interface Visitor {
    void visit(int rowBand, int columnBand, double[][] negated);
  }

  /**
   * Returns a square on the diagonal. Squares of a tile's side cover that in about the time of the
   * factorisation.
   */
  double[][] square(int from, int to) {
    Arithmetic<double[]> arithmetic = Backends.chosen().doubles();
    int count = to - from;
    Strip strip = Strip.ofIdentity(factor.size(), from, to, pool);
    factor.whiten(List.of(strip));
    double[][] scratch = arithmetic.rows(count, count);
    DenseColumns<double[]> packed = arithmetic.denseColumns(Tiles.SIDE, count);
    double[][] square = arithmetic.rows(count, count);
    for (double[][] tile : strip.tiles()) {
      IntStream.range(0, count).forEach(c -> packed.put(c, tile[c]));
      packed.dots(tile, scratch);
      for (int r = 0; r < count; r++) {
        arithmetic.addMultiple(1, scratch[r], square[r], count);
      }
    }
    return square;
  }

  /**
   * Visits the tiles up to the diagonal, each column's in order on one thread. It takes as much
   * memory as the factor, and twice its time.
   */
  public void forEachTile(Workers workers, Visitor visitor) {
    int order = factor.size();
    int bands = Tiles.bands(order);
    int shares = Math.min(bands, workers.threads());
    Strip[] strips = new Strip[bands];
    workers.forEach(
        shares,
        share -> {
          List<Strip> own = new ArrayList<>();
          for (int band = 0; band < bands; band++) {
            // Dealt out there and back, since the first strips are the longest.
            if (share == (band / shares % 2 == 0 ? band % shares : shares - 1 - band % shares)) {
              int from = band * Tiles.SIDE;
              strips[band] = Strip.ofIdentity(order, from, from + Tiles.height(order, band), pool);
              own.add(strips[band]);
            }
          }
          factor.whiten(own);
        });
    workers.forEach(bands, column -> visitColumn(strips, column, visitor));
    Arrays.stream(strips).forEach(strip -> strip.giveBack(pool));
  }

  private void visitColumn(Strip[] strips, int column, Visitor visitor) {
    Interrupts.check();
    Strip sums =
        new Strip(
            column,
            IntStream.range(column, strips.length)
                .mapToObj(row -> pool.zeros(Tiles.height(factor.size(), row)))
                .toList());
    try (Tiles.Multiplier multiplier = pool.multiplier()) {
      for (int inner = column; inner < strips.length; inner++) {
        multiplier.by(strips[column].tile(inner));
        for (int row = column; row <= inner; row++) {
          multiplier.subtract(strips[row].tile(inner), sums.tile(row));
        }
      }
    }
    for (int row = column; row < strips.length; row++) {
      visitor.visit(row, column, sums.tile(row));
      pool.giveBack(sums.tile(row));
    }
  }
}
