package org.gramian.internal.linear;

import static org.gramian.internal.linear.Tiles.SIDE;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.block.PackedExamples;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.run.Interrupts;

/** A kernel's columns, packed in bands as wide as a tile. It may be used from many threads. */
public final class Bands<T, R> {
  private final Gram<T> gram;
  private final Tiler<T, R, double[]> tiler;
  private final List<R> own;
  private final int panelWidth;
  private final List<Panel<R, double[]>> panels;
  private final Tiles pool;

  private Bands(Gram<T> gram, Tiler<T, R, double[]> tiler, Tiles pool) {
    this.gram = gram;
    this.tiler = tiler;
    this.pool = pool;
    this.own = IntStream.range(0, gram.size()).mapToObj(tiler::row).toList();
    this.panelWidth = gram.traits().panelWidth() < SIDE ? Arithmetic.PADDING : SIDE;
    this.panels =
        PackedExamples.panels(tiler, IntStream.range(0, gram.size()).toArray(), panelWidth);
  }

  public static <T> Bands<T, ?> of(
      ToDoubleBiFunction<T, T> kernel, List<T> examples, Origin origin, Tiles pool) {
    Gram<T> gram = Preparation.gram(kernel, examples, origin);
    return new Bands<>(gram, gram.tiler(Backends.chosen().doubles()), pool);
  }

  public int size() {
    return own.size();
  }

  public boolean isCostly() {
    return gram.traits().isCostly();
  }

  /** Returns a column's value with itself, rounded as a tile has it. */
  public double self(int column) {
    return tiler.self(own.get(column));
  }

  /** Writes one tile of the columns' own matrix, with zeros past its end. */
  public void fill(int rowBand, int columnBand, double[][] tile) {
    fill(own.subList(rowBand * SIDE, rowBand * SIDE + tile.length), columnBand, tile);
  }

  private void fill(List<R> rows, int band, double[][] tile) {
    Interrupts.check();
    int width = Tiles.height(size(), band);
    panels.get(band * SIDE / panelWidth).fill(rows, tile);
    if (width > panelWidth) {
      double[][] rest = pool.any(tile.length);
      panels.get(band * SIDE / panelWidth + 1).fill(rows, rest);
      for (int r = 0; r < tile.length; r++) {
        System.arraycopy(rest[r], 0, tile[r], panelWidth, width - panelWidth);
      }
      pool.giveBack(rest);
    }
    for (int r = 0; width < SIDE && r < tile.length; r++) {
      Arrays.fill(tile[r], width, SIDE, 0);
    }
  }

  /** Up to a tile's rows, ready to be compared with any band. */
  public final class Rows {
    private final List<R> encoded;

    private Rows(List<? extends T> examples) {
      this.encoded = examples.stream().map(tiler::encode).toList();
    }

    /** Returns their values with one band, in a tile of the pool. */
    public double[][] with(int band) {
      double[][] tile = pool.any(encoded.size());
      write(band, tile);
      return tile;
    }

    private void write(int band, double[][] tile) {
      fill(encoded, band, tile);
    }

    public Strip withAll() {
      return new Strip(0, IntStream.range(0, Tiles.bands(size())).mapToObj(this::with).toList());
    }

    public DoubleStream selves() {
      return encoded.stream().mapToDouble(tiler::self);
    }
  }

  /** Encodes examples, a tile's rows at a time. */
  public List<Bands<T, ?>.Rows> rows(List<? extends T> examples) {
    return IntStream.range(0, Tiles.bands(examples.size()))
        .<Bands<T, ?>.Rows>mapToObj(
            band ->
                new Rows(
                    examples.subList(
                        band * SIDE, band * SIDE + Tiles.height(examples.size(), band))))
        .toList();
  }

  /** Returns the columns' own matrix, with more on its diagonal. */
  public Cholesky.Matrix plus(IntToDoubleFunction diagonal) {
    return (from, to, tiles) -> {
      for (int band = 0; band < tiles.size(); band++) {
        fill(from / SIDE, band, tiles.get(band));
      }
      for (int row = from; row < to; row++) {
        tiles.get(from / SIDE)[row - from][row - from] += diagonal.applyAsDouble(row);
      }
    };
  }

  /** Takes back what {@link Rows#withAll} lent. */
  public void giveBack(Strip values) {
    values.giveBack(pool);
  }

  /** Returns Σ coefficients[k] k(column k, x) for each example, on this thread. */
  public double[] times(List<? extends T> examples, double[] coefficients) {
    Arithmetic<double[]> arithmetic = Backends.chosen().doubles();
    double[] lanes = new double[Arithmetic.LANES];
    double[] sums = new double[examples.size()];
    List<Bands<T, ?>.Rows> all = rows(examples);
    double[][] room = pool.any(SIDE);
    for (int band = 0; band < Tiles.bands(size()); band++) {
      double[] own = Arrays.copyOfRange(coefficients, band * SIDE, (band + 1) * SIDE);
      for (int part = 0; part < all.size(); part++) {
        double[][] tile = Arrays.copyOf(room, Tiles.height(sums.length, part));
        all.get(part).write(band, tile);
        for (int r = 0; r < tile.length; r++) {
          sums[part * SIDE + r] += arithmetic.dot(tile[r], own, lanes, SIDE);
        }
      }
    }
    pool.giveBack(room);
    return sums;
  }
}
