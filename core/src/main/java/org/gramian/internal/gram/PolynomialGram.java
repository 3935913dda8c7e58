package org.gramian.internal.gram;

import java.util.List;
import org.gramian.internal.arithmetic.Arithmetic;

/** Turns the tiles of an inner kernel into (γ k + offset)<sup>degree</sup>. */
public final class PolynomialGram<T> implements Gram<T> {
  private final Gram<T> inner;
  private final int degree;
  private final double gamma;
  private final double offset;
  private final Traits traits;

  public PolynomialGram(Gram<T> inner, int degree, double gamma, double offset) {
    this.inner = inner;
    this.degree = degree;
    this.gamma = gamma;
    this.offset = offset;
    Traits of = inner.traits();
    double largest = StrictMath.pow(gamma * inner.largestDiagonal() + Math.abs(offset), degree);
    this.traits =
        new Traits(
            of.cost() + 2.0 * degree,
            of.panelWidth(),
            degree * of.roundingGrowth(),
            of.fitsFloat() && Traits.inFloatRange(largest));
  }

  private double raise(double product) {
    return StrictMath.pow(gamma * product + offset, degree);
  }

  @Override
  public int size() {
    return inner.size();
  }

  @Override
  public double diagonal(int example) {
    return raise(inner.diagonal(example));
  }

  @Override
  public Traits traits() {
    return traits;
  }

  @Override
  public <A> Tiler<T, ?, A> tiler(Arithmetic<A> arithmetic) {
    return over(inner.tiler(arithmetic), arithmetic);
  }

  private <R, A> Tiler<T, R, A> over(Tiler<T, R, A> products, Arithmetic<A> arithmetic) {
    return new Tiler<>() {
      @Override
      public R row(int example) {
        return products.row(example);
      }

      @Override
      public R encode(T example) {
        return products.encode(example);
      }

      @Override
      public double self(R row) {
        A single = arithmetic.row(1);
        arithmetic.set(single, 0, products.self(row));
        arithmetic.polynomial(single, gamma, offset, degree, 1);
        return arithmetic.get(single, 0);
      }

      @Override
      public Panel<R, A> pack(List<R> columns) {
        int width = columns.size();
        Panel<R, A> panel = products.pack(columns);
        return (rows, tile) -> {
          panel.fill(rows, tile);
          for (int r = 0; r < rows.size(); r++) {
            arithmetic.polynomial(tile[r], gamma, offset, degree, width);
          }
        };
      }
    };
  }
}
