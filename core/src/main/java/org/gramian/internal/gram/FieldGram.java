package org.gramian.internal.gram;

import java.util.List;
import java.util.function.Function;
import org.gramian.internal.arithmetic.Arithmetic;

/** The Gram matrix of one field of each example. */
public record FieldGram<T, F>(Gram<F> inner, Function<? super T, ? extends F> field)
    implements Gram<T> {
  @Override
  public int size() {
    return inner.size();
  }

  @Override
  public double diagonal(int example) {
    return inner.diagonal(example);
  }

  @Override
  public Traits traits() {
    return inner.traits();
  }

  @Override
  public double shift(int example) {
    return inner.shift(example);
  }

  @Override
  public <A> Tiler<T, ?, A> tiler(Arithmetic<A> arithmetic) {
    return new Tiles<>(inner.tiler(arithmetic), field);
  }

  private record Tiles<T, F, R, A>(Tiler<F, R, A> inner, Function<? super T, ? extends F> field)
      implements Tiler<T, R, A> {
    @Override
    public R row(int example) {
      return inner.row(example);
    }

    @Override
    public R encode(T example) {
      return inner.encode(field.apply(example));
    }

    @Override
    public double self(R row) {
      return inner.self(row);
    }

    @Override
    public Panel<R, A> pack(List<R> columns) {
      return inner.pack(columns);
    }
  }
}
