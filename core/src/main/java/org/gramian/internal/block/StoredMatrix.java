package org.gramian.internal.block;

import java.util.List;
import org.gramian.internal.arithmetic.Arithmetic;

/** One problem's view of a {@link RowStore}. Its results have the bits of {@link Submatrix}'s. */
final class StoredMatrix<R, A> extends Submatrix<R, A> {
  /** Summing a whole chunk in vectors beats picking out more than this share of its columns. */
  private static final int WHOLE_BEATS_ONE_IN = 5;

  /**
   * Reading whole chunks of cheap entries beats computing more than this share of their columns.
   */
  private static final int STREAM_BEATS_ONE_IN = 3;

  /** The cost of picking out an entry that is already there, in multiply-adds. */
  private static final double READ_COST = 32;

  private final RowStore<R, A> store;

  StoredMatrix(Blocks<R, A> blocks, RowStore<R, A> store, int[] examples) {
    super(blocks, examples, 0);
    this.store = store;
  }

  private int[] examplesOf(int[] positions) {
    int[] chosen = new int[positions.length];
    for (int k = 0; k < chosen.length; k++) {
      chosen[k] = examples[positions[k]];
    }
    return chosen;
  }

  /** In a large problem many of a block's rows never move, so only their own block is computed. */
  @Override
  public void block(int[] rows, A[] block) {
    if (!blocks.traits().isCostly()) {
      super.block(rows, block);
      return;
    }
    int[] wanted = examplesOf(rows);
    List<RowStore.Share<R, A>> shares = store.shares(wanted);
    boolean fetch = Blocks.isSmall(examples.length);
    boolean[] missing = new boolean[rows.length];
    blocks.forEach(
        shares.size(),
        (fetch ? blocks.traits().cost() : READ_COST) * rows.length * rows.length,
        turn -> {
          RowStore.Share<R, A> share = shares.get(turn);
          List<A> fetched = fetch ? share.chunk().fetch(wanted) : List.of();
          for (int r = 0; r < rows.length; r++) {
            A piece = fetch ? fetched.get(r) : share.chunk().find(wanted[r]);
            if (piece == null) {
              missing[r] = true;
            } else {
              arithmetic.move(piece, share.places(), block[r], share.positions());
            }
          }
        });
    fillBlock(rows, missing, block);
  }

  @Override
  public Columns lastingColumns(int[] columns) {
    return columns(columns, super.lastingColumns(columns));
  }

  private Columns columns(int[] columns, Columns computed) {
    List<RowStore.Share<R, A>> shares = store.shares(examplesOf(columns));

    if (!blocks.traits().isCostly()
        && STREAM_BEATS_ONE_IN * columns.length
            < shares.stream().mapToInt(share -> share.chunk().width()).sum()) {
      return computed;
    }
    return (rows, weights, target) -> {
      if (folds(rows.length, columns.length)) {
        computed.subtractProduct(rows, weights, target);
        return;
      }
      int[] wanted = examplesOf(rows);
      blocks.forEach(
          shares.size(),
          blocks.traits().cost() * rows.length * columns.length,
          turn -> {
            RowStore.Share<R, A> share = shares.get(turn);
            boolean whole = WHOLE_BEATS_ONE_IN * share.places().length >= share.chunk().width();
            double[] sums = sums(share, share.chunk().fetch(wanted), weights, whole);
            for (int k = 0; k < share.places().length; k++) {
              target[columns[share.positions()[k]]] -= sums[whole ? share.places()[k] : k];
            }
          });
    };
  }

  @Override
  public Columns passingColumns(int[] columns) {
    return columns(columns, super.passingColumns(columns));
  }

  private double[] sums(
      RowStore.Share<R, A> share, List<A> pieces, double[] weights, boolean whole) {
    int width = whole ? share.chunk().width() : share.places().length;
    double[] sums = new double[Arithmetic.padded(width)];
    A[] tile = arithmetic.rows(Blocks.TILE_ROWS, whole ? 0 : width);
    A first = arithmetic.row(width);
    for (int from = 0; from < pieces.size(); from += tile.length) {
      int count = Math.min(tile.length, pieces.size() - from);
      for (int r = 0; r < count; r++) {
        if (whole) {
          tile[r] = pieces.get(from + r);
        } else {
          arithmetic.gather(pieces.get(from + r), share.places(), 0, tile[r], width);
        }
      }
      if (whole) {
        // The sum overwrites the first row.
        System.arraycopy(tile[0], 0, first, 0, width);
        tile[0] = first;
      }
      arithmetic.addWeighted(tile, count, weights, from, sums, width);
    }
    return sums;
  }
}
