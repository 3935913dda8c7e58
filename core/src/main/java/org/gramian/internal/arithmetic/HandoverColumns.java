package org.gramian.internal.arithmetic;

import java.util.function.Function;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Columns that are packed for the plain loop, and packed anew once the SIMD one takes over. */
final class HandoverColumns<A> implements DenseColumns<A>, SparseColumns<A> {
  private final LongPredicate takesOver;
  private final Function<Backend, Arithmetic<A>> precision;
  private final int features;
  private final int[][] columnFeatures;
  private final A[] columnValues;
  private volatile @Nullable Packed<DenseColumns<A>> dense;
  private volatile @Nullable Packed<SparseColumns<A>> sparse;

  private record Packed<C>(C columns, boolean simd) {}

  /** Takes what says whether the SIMD loop is to do a number of multiply-adds. */
  HandoverColumns(
      LongPredicate takesOver,
      Function<Backend, Arithmetic<A>> precision,
      int features,
      int width) {
    this.takesOver = takesOver;
    this.precision = precision;
    this.features = features;
    this.columnFeatures = new int[width][];
    this.columnValues = precision.apply(Backend.PLAIN).table(width);
  }

  @Override
  public void put(int column, A values) {
    columnValues[column] = values;
    Packed<DenseColumns<A>> packed = dense;
    if (packed != null) {
      packed.columns.put(column, values);
    }
  }

  @Override
  public void put(int column, int[] used, A values) {
    columnFeatures[column] = used;
    columnValues[column] = values;
    Packed<SparseColumns<A>> packed = sparse;
    if (packed != null) {
      packed.columns.put(column, used, values);
    }
  }

  @Override
  public void dots(A[] rows, A[] tile) {
    boolean simd = takesOver.test((long) rows.length * features * columnValues.length);
    Packed<DenseColumns<A>> packed = dense;
    if (packed == null || (simd && !packed.simd)) {
      packed = new Packed<>(arithmetic(simd).denseColumns(features, columnValues.length), simd);
      for (int c = 0; c < columnValues.length; c++) {
        if (columnValues[c] != null) {
          packed.columns.put(c, columnValues[c]);
        }
      }
      dense = packed;
    }
    packed.columns.dots(rows, tile);
  }

  @Override
  public void dots(int[][] used, A[] values, A[] tile) {
    boolean simd =
        takesOver.test(
            used.length == 0 ? 0 : (long) used.length * used[0].length * columnValues.length);
    Packed<SparseColumns<A>> packed = sparse;
    if (packed == null || (simd && !packed.simd)) {
      packed = new Packed<>(arithmetic(simd).sparseColumns(features, columnValues.length), simd);
      for (int c = 0; c < columnValues.length; c++) {
        if (columnValues[c] != null) {
          packed.columns.put(c, columnFeatures[c], columnValues[c]);
        }
      }
      sparse = packed;
    }
    packed.columns.dots(used, values, tile);
  }

  private Arithmetic<A> arithmetic(boolean simd) {
    return precision.apply(simd ? Backend.simd().orElseThrow() : Backend.PLAIN);
  }
}
