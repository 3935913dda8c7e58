package org.gramian.internal.formula;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gramian.internal.arithmetic.Arithmetic;

/** One thread's view of the row that is being computed, and its scratch rows. */
public final class Frame<A> {
  private final Arithmetic<A> arithmetic;
  private final int width;
  private final Map<Integer, A[]> ownTiles = new HashMap<>();
  private final List<A[]> tiles;
  private final Deque<A> spareRows = new ArrayDeque<>();
  private int row;
  private double[] selves = {};

  Frame(Arithmetic<A> arithmetic, int bases, int width) {
    this.arithmetic = arithmetic;
    this.width = width;
    this.tiles = new ArrayList<>(Collections.nCopies(bases, arithmetic.rows(0, 0)));
  }

  /** Makes the caller's tile the place where a base's values are. */
  A[] share(int base, A[] tile) {
    tiles.set(base, tile);
    return tile;
  }

  /** Returns a tile of this frame's own for a base's values. */
  A[] reserve(int base, int rows) {
    A[] tile = ownTiles.get(base);
    if (tile == null || tile.length < rows) {
      tile = arithmetic.rows(rows, width);
      ownTiles.put(base, tile);
    }
    return share(base, tile);
  }

  void moveTo(int row, double[] selves) {
    this.row = row;
    this.selves = selves;
  }

  A values(int base) {
    return tiles.get(base)[row];
  }

  /** Returns the row's self-values in the bases. */
  double[] selves() {
    return selves;
  }

  A borrow() {
    return spareRows.isEmpty() ? arithmetic.row(width) : spareRows.pop();
  }

  void giveBack(A scratch) {
    spareRows.push(scratch);
  }
}
