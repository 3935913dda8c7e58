package org.gramian.internal.gram;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.gramian.InputException;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.text.Text;

/** The Gram matrix of one field of each example. */
public record FieldGram<T, F>(Gram<F> inner, Function<? super T, ? extends F> field)
    implements Gram<T> {
  /** Returns an example's field, which a user's function must not leave out. */
  public static <T, F> F fieldOf(T example, Function<? super T, ? extends F> field) {
    F value = field.apply(example);
    if (value == null) {
      throw new InputException(
          "a kernel's field is null for "
              + Text.quoted(example)
              + ". Give missing values a stand-in.");
    }
    return value;
  }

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
  public int[] firstEqual() {
    return inner.firstEqual();
  }

  @Override
  public Optional<SparseRows> features() {
    return inner.features();
  }

  @Override
  public boolean gainsFromFloat() {
    return inner.gainsFromFloat();
  }

  @Override
  public double shift(int example) {
    return inner.shift(example);
  }

  @Override
  public <A> Tiler<T, ?, A> tiler(Arithmetic<A> arithmetic) {
    return new Tiles<>(inner.tiler(arithmetic), field);
  }

  @Override
  public <A> Tiler<T, ?, A> distanceTiler(Arithmetic<A> arithmetic) {
    return new Tiles<>(inner.distanceTiler(arithmetic), field);
  }

  private record Tiles<T, F, R, A>(Tiler<F, R, A> inner, Function<? super T, ? extends F> field)
      implements Tiler<T, R, A> {
    @Override
    public R row(int example) {
      return inner.row(example);
    }

    @Override
    public R encode(T example) {
      return inner.encode(fieldOf(example, field));
    }

    @Override
    public double self(R row) {
      return inner.self(row);
    }

    @Override
    public boolean fitsFloat(R row) {
      return inner.fitsFloat(row);
    }

    @Override
    public Panel<R, A> pack(List<R> columns) {
      return inner.pack(columns);
    }

    @Override
    public Optional<WeightTables<R>> weightTables() {
      return inner.weightTables();
    }
  }
}
