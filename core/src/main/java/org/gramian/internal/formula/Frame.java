package org.gramian.internal.formula;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Queue;
import org.gramian.internal.arithmetic.Arithmetic;
import org.jspecify.annotations.Nullable;

/** The row of a tile that is being computed, and its scratch rows. */
public final class Frame<A> {
  private final Arithmetic<A> arithmetic;
  private final int width;
  private final Object[][] tiles;
  private final Queue<Deque<A>> pool;

  /** Most formulas need none, and then threads do not meet at the pool. */
  private @Nullable Deque<A> spareRows;

  private int row;
  private double[] selves = {};

  Frame(Arithmetic<A> arithmetic, int bases, int width, Queue<Deque<A>> pool) {
    this.arithmetic = arithmetic;
    this.width = width;
    this.tiles = new Object[bases][];
    this.pool = pool;
  }

  /** Makes the caller's tile the place where a base's values are. */
  A[] share(int base, A[] tile) {
    tiles[base] = tile;
    return tile;
  }

  /** Returns a tile of scratch rows for a base's values. */
  A[] reserve(int base, int rows) {
    A[] tile = arithmetic.table(rows);
    for (int r = 0; r < rows; r++) {
      tile[r] = borrow();
    }
    return share(base, tile);
  }

  void moveTo(int row, double[] selves) {
    this.row = row;
    this.selves = selves;
  }

  @SuppressWarnings("unchecked") // Only share writes the tiles.
  A values(int base) {
    return (A) tiles[base][row];
  }

  /** Returns the row's self-values in the bases. */
  double[] selves() {
    return selves;
  }

  A borrow() {
    if (spareRows == null) {
      spareRows = Objects.requireNonNullElseGet(pool.poll(), ArrayDeque::new);
    }
    return spareRows.isEmpty() ? arithmetic.row(width) : spareRows.pop();
  }

  void giveBack(A scratch) {
    Objects.requireNonNull(spareRows).push(scratch);
  }

  /** Leaves its scratch rows, and all tiles but the caller's, to the next frame. */
  @SuppressWarnings("unchecked") // As above.
  void release(int sharedBase) {
    if (spareRows != null) {
      for (int base = 0; base < tiles.length; base++) {
        if (base != sharedBase && tiles[base] != null) {
          for (Object scratch : tiles[base]) {
            spareRows.push((A) scratch);
          }
        }
      }
      pool.add(spareRows);
    }
  }
}
