package org.gramian.internal.block;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.gram.Traits;
import org.gramian.internal.gram.WeightTables;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Workers;
import org.jspecify.annotations.Nullable;

/** One Gram matrix in one precision, shared by all the problems that are solved over it. */
public final class Blocks<R, A> {
  /** A tile of this many rows stays in the first-level cache between its passes. */
  static final int TILE_ROWS = 32;

  /** Up to this size, nearly all of a problem's rows pass through its blocks. */
  private static final int SMALL_PROBLEM = 1600;

  /** Below this many multiply-adds a loop is over before another thread has woken. */
  private static final double WORTH_SHARING = 4e6;

  private final Gram<?> gram;
  private final Tiler<?, R, A> tiler;
  private final Arithmetic<A> arithmetic;
  private final Workers workers;
  private final Optional<WeightTables<R>> folder;
  private final @Nullable AtomicReferenceArray<R> encoded;
  private final Queue<A[]> spareTiles = new ConcurrentLinkedQueue<>();

  final Queue<Deque<A>> spareRows = new ConcurrentLinkedQueue<>();
  private final Optional<RowStore<R, A>> store;

  private Blocks(
      Gram<?> gram,
      Tiler<?, R, A> tiler,
      Arithmetic<A> arithmetic,
      Workers workers,
      boolean keep,
      Function<Blocks<R, A>, Optional<RowStore<R, A>>> store) {
    this.gram = gram;
    this.tiler = tiler;
    this.arithmetic = arithmetic;
    this.workers = workers;
    this.folder = tiler.weightTables().filter(found -> found.fits(1));
    this.encoded = keep ? new AtomicReferenceArray<>(gram.size()) : null;
    this.store = store.apply(this);
  }

  /** Returns the float blocks that solvers work on, which keep each example once it is encoded. */
  public static Blocks<?, float[]> rough(Gram<?> gram, Backend backend, Workers workers) {
    return rough(gram, backend, workers, Optional.empty());
  }

  /** Returns float blocks whose problems may share the rows that they compute. */
  public static Blocks<?, float[]> rough(
      Gram<?> gram, Backend backend, Workers workers, Optional<Sharing> sharing) {
    return new Blocks<>(
        gram,
        gram.tiler(backend.floats()),
        backend.floats(),
        workers,
        true,
        blocks ->
            sharing.map(
                shared -> new RowStore<>(blocks, shared.groups(), shared.bytes(), shared.spare())));
  }

  /** Returns double blocks. These are needed seldom, so they keep no third copy of the data. */
  public static Blocks<?, double[]> exact(Gram<?> gram, Backend backend, Workers workers) {
    return new Blocks<>(
        gram,
        gram.tiler(backend.doubles()),
        backend.doubles(),
        workers,
        false,
        blocks -> Optional.empty());
  }

  /**
   * Returns the matrix over some examples, for one solver. Without sharing it has its own cache.
   */
  public KernelMatrix<A> over(int[] examples, long cacheBytes) {
    return store.isPresent()
        ? new StoredMatrix<>(this, store.get(), examples)
        : new Submatrix<>(this, examples, cacheBytes);
  }

  /** Returns Σ βᵢ k(xᵢ, x) at some examples, about the matrix's own origin. */
  public double[] sums(int[] support, double[] beta, int[] at) {
    int[] both = IntStream.concat(Arrays.stream(at), Arrays.stream(support)).toArray();
    double[] negated = new double[at.length];
    over(both, 0)
        .passingColumns(IntStream.range(0, at.length).toArray())
        .subtractProduct(IntStream.range(at.length, both.length).toArray(), beta, negated);
    return Arrays.stream(negated).map(sum -> -sum).toArray();
  }

  /** Hears that the problem over these examples is solved. */
  public void finished(int[] examples) {
    store.ifPresent(rows -> rows.finished(examples));
  }

  /** Gives up the shared rows, once nothing runs any more. */
  public void release() {
    store.ifPresent(RowStore::release);
  }

  static boolean isSmall(int problemSize) {
    return problemSize <= SMALL_PROBLEM;
  }

  /** Runs the turns of a loop, on several threads if all of them take enough multiply-adds. */
  void forEach(int count, double work, IntConsumer turn) {
    if (work >= WORTH_SHARING) {
      workers.forEach(count, turn);
      return;
    }
    for (int k = 0; k < count; k++) {
      turn.accept(k);
    }
  }

  List<R> rows(int[] examples) {
    List<R> rows = new ArrayList<>(examples.length);
    for (int example : examples) {
      rows.add(row(example));
    }
    return rows;
  }

  /**
   * Writes a panel's values with some rows into longer rows, from their column {@code first} on.
   */
  void copyValues(Panel<R, A> panel, List<R> rows, List<A> destinations, int first, int width) {
    A[] tile = borrowTile();
    for (int from = 0; from < rows.size(); from += tile.length) {
      Interrupts.check();
      int count = Math.min(tile.length, rows.size() - from);
      panel.fill(rows.subList(from, from + count), tile);
      for (int r = 0; r < count; r++) {
        System.arraycopy(tile[r], 0, destinations.get(from + r), first, width);
      }
    }
    giveBack(tile);
  }

  Traits traits() {
    return gram.traits();
  }

  Arithmetic<A> arithmetic() {
    return arithmetic;
  }

  Workers workers() {
    return workers;
  }

  R row(int example) {
    if (encoded == null) {
      return tiler.row(example);
    }
    R row = encoded.get(example);
    if (row == null) {
      row = tiler.row(example);
      encoded.lazySet(example, row);
    }
    return row;
  }

  /**
   * Returns the folder, if a problem of this size is to use one. A small one is better off with
   * rows that a cache may keep. This must not depend on the budget, since a fold rounds
   * differently.
   */
  Optional<WeightTables<R>> folderFor(int problemSize) {
    return encoded != null && isSmall(problemSize) ? Optional.empty() : folder;
  }

  Panel<R, A> pack(List<R> columns) {
    return tiler.pack(columns);
  }

  /** Lends a tile as wide as any panel. */
  A[] borrowTile() {
    A[] tile = spareTiles.poll();
    return tile != null ? tile : arithmetic.rows(TILE_ROWS, traits().panelWidth());
  }

  void giveBack(A[] tile) {
    spareTiles.add(tile);
  }
}
