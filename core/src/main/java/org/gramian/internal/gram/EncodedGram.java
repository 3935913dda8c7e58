package org.gramian.internal.gram;

import java.util.List;
import java.util.Optional;
import org.gramian.internal.arithmetic.Arithmetic;

/**
 * A matrix that keeps each example in one encoding for both precisions, with its value with itself.
 * Its panels compute in double, and round as they write a tile.
 */
public interface EncodedGram<T, E> extends Gram<T> {
  record Row<E>(E encoding, double self) {}

  /** Returns the prepared examples. */
  List<Row<E>> rows();

  Row<E> encode(T example);

  <A> Panel<Row<E>, A> pack(List<Row<E>> columns, Arithmetic<A> arithmetic);

  default Optional<WeightTables<Row<E>>> weightTables() {
    return Optional.empty();
  }

  @Override
  default int size() {
    return rows().size();
  }

  @Override
  default double diagonal(int example) {
    return rows().get(example).self();
  }

  @Override
  default <A> Tiler<T, ?, A> tiler(Arithmetic<A> arithmetic) {
    return new Tiler<T, Row<E>, A>() {
      @Override
      public Row<E> row(int example) {
        return rows().get(example);
      }

      @Override
      public Row<E> encode(T example) {
        return EncodedGram.this.encode(example);
      }

      @Override
      public double self(Row<E> row) {
        return arithmetic.rounded(row.self());
      }

      @Override
      public Panel<Row<E>, A> pack(List<Row<E>> columns) {
        return EncodedGram.this.pack(columns, arithmetic);
      }

      @Override
      public Optional<WeightTables<Row<E>>> weightTables() {
        return EncodedGram.this.weightTables();
      }
    };
  }
}
