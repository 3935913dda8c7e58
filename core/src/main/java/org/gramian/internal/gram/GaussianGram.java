package org.gramian.internal.gram;

import java.util.ArrayList;
import java.util.List;
import org.gramian.internal.arithmetic.Arithmetic;

/** Turns the tiles of an inner kernel into exp(-γ d²), with d² = k(x,x) + k(y,y) - 2 k(x,y). */
public final class GaussianGram<T> implements Gram<T> {
  private static final double EXP_COST = 20;

  /** Past this the subtraction loses more than six of a double's sixteen digits. */
  private static final double MOST_CANCELLATION = 1e6;

  private final Gram<T> inner;
  private final double gamma;
  private final Traits traits;

  public GaussianGram(Gram<T> inner, double gamma) {
    this.inner = inner;
    this.gamma = gamma;
    Traits of = inner.traits();
    this.traits =
        new Traits(
            of.cost() + EXP_COST,
            of.panelWidth(),
            1 + 2 * gamma * inner.largestDiagonal() * of.roundingGrowth(),
            of.fitsFloat() && gamma < 1e30);
  }

  /** Says whether examples lie so many widths apart that distances must come from differences. */
  public boolean cancels() {
    return traits.roundingGrowth() > MOST_CANCELLATION || gamma > 1e300;
  }

  @Override
  public int size() {
    return inner.size();
  }

  @Override
  public double diagonal(int example) {
    return 1;
  }

  @Override
  public Traits traits() {
    return traits;
  }

  @Override
  public <A> Tiler<T, ?, A> tiler(Arithmetic<A> arithmetic) {
    return new Tiles<>(inner.tiler(arithmetic), arithmetic, gamma);
  }

  private record Row<R>(R inner, double self) {}

  private record Tiles<T, R, A>(Tiler<T, R, A> inner, Arithmetic<A> arithmetic, double gamma)
      implements Tiler<T, Row<R>, A> {
    @Override
    public Row<R> row(int example) {
      return withSelf(inner.row(example));
    }

    @Override
    public Row<R> encode(T example) {
      return withSelf(inner.encode(example));
    }

    private Row<R> withSelf(R row) {
      return new Row<>(row, inner.self(row));
    }

    @Override
    public double self(Row<R> row) {
      return 1;
    }

    @Override
    public Panel<Row<R>, A> pack(List<Row<R>> columns) {
      int width = columns.size();
      Panel<R, A> products = inner.pack(innerRows(columns));
      A selves = arithmetic.row(width);
      for (int c = 0; c < width; c++) {
        arithmetic.set(selves, c, columns.get(c).self());
      }
      return (rows, tile) -> {
        products.fill(innerRows(rows), tile);
        for (int r = 0; r < rows.size(); r++) {
          arithmetic.gaussian(tile[r], rows.get(r).self(), selves, gamma, width);
        }
      };
    }

    private List<R> innerRows(List<Row<R>> rows) {
      List<R> unwrapped = new ArrayList<>(rows.size());
      for (Row<R> row : rows) {
        unwrapped.add(row.inner());
      }
      return unwrapped;
    }
  }
}
