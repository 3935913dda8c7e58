package org.gramian.internal.block;

import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.gram.Folder;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.Tiler;
import org.gramian.internal.gram.Traits;
import org.gramian.internal.run.Workers;
import org.jspecify.annotations.Nullable;

/** One Gram matrix in one precision, shared by all the problems that are solved over it. */
public final class Blocks<R, A> {
  /** A tile of this many rows stays in the first-level cache between its passes. */
  static final int TILE_ROWS = 32;

  private final Gram<?> gram;
  private final Tiler<?, R, A> tiler;
  private final Arithmetic<A> arithmetic;
  private final Workers workers;
  private final Optional<Folder<R>> folder;
  private final @Nullable AtomicReferenceArray<R> encoded;
  private final Queue<A[]> spareTiles = new ConcurrentLinkedQueue<>();

  private Blocks(
      Gram<?> gram, Tiler<?, R, A> tiler, Arithmetic<A> arithmetic, Workers workers, boolean keep) {
    this.gram = gram;
    this.tiler = tiler;
    this.arithmetic = arithmetic;
    this.workers = workers;
    this.folder = tiler.folder().filter(found -> found.fits(1));
    this.encoded = keep ? new AtomicReferenceArray<>(gram.size()) : null;
  }

  /** Returns the float blocks that solvers work on, which keep each example once it is encoded. */
  public static Blocks<?, float[]> rough(Gram<?> gram, Backend backend, Workers workers) {
    return new Blocks<>(gram, gram.tiler(backend.floats()), backend.floats(), workers, true);
  }

  /** Returns double blocks. These are needed seldom, so they keep no third copy of the data. */
  public static Blocks<?, double[]> exact(Gram<?> gram, Backend backend, Workers workers) {
    return new Blocks<>(gram, gram.tiler(backend.doubles()), backend.doubles(), workers, false);
  }

  /** Returns the matrix over some of the examples, for one solver, with a cache of its own. */
  public KernelMatrix<A> over(int[] examples, long cacheBytes) {
    return new Submatrix<>(this, examples, cacheBytes);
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

  /** Returns the folder, if it would make a product of this size faster than tiles would. */
  Optional<Folder<R>> folderFor(int rows, int columns) {
    return folder.filter(found -> found.cost(rows, columns) < traits().cost() * rows * columns);
  }

  Panel<R, A> pack(List<R> columns) {
    return tiler.pack(columns);
  }

  /** Lends a tile as wide as any panel. */
  void withTile(Consumer<A[]> user) {
    A[] tile = spareTiles.poll();
    if (tile == null) {
      tile = arithmetic.rows(TILE_ROWS, traits().panelWidth());
    }
    user.accept(tile);
    spareTiles.add(tile);
  }
}
