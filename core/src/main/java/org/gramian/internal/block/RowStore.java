package org.gramian.internal.block;

import com.carrotsearch.hppc.IntArrayList;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.run.Lazy;
import org.jspecify.annotations.Nullable;

/**
 * Rows of a Gram matrix, kept for all the problems that are solved over it: class pairs, folds and
 * values of C. The columns are cut into chunks that are packed once, and a row is computed a chunk
 * at a time. Any threads may use it; two that want the same piece at once both compute it.
 */
final class RowStore<R, A> {
  private static final int NARROWEST_FULL_CHUNK = 1024;
  private static final int WIDEST_CHUNK = 2048;
  private static final int ROWS_A_TURN = Blocks.TILE_ROWS;

  private final Blocks<R, A> blocks;
  private final long budget;
  private final List<Chunk> chunks = new ArrayList<>();
  private final int[] chunkOf;
  private final int[] placeOf;
  private final int[] groupOf;
  private final Optional<Queue<A>> spare;
  private final AtomicLong used = new AtomicLong();

  RowStore(Blocks<R, A> blocks, List<int[]> groups, long budget, Optional<Queue<A>> spare) {
    this.blocks = blocks;
    this.budget = budget;
    int size = groups.stream().mapToInt(group -> group.length).sum();
    this.chunkOf = new int[size];
    this.placeOf = new int[size];
    this.groupOf = new int[size];
    this.spare = spare;
    int width =
        Math.max(NARROWEST_FULL_CHUNK, Math.min(blocks.traits().panelWidth(), WIDEST_CHUNK));
    IntArrayList waiting = new IntArrayList();
    for (int[] group : groups) {
      for (int example : group) {
        groupOf[example] = group[0];
      }
      // Small groups share a chunk, since a narrow one would cost as much to visit as to compute.
      waiting.add(group);
      if (2 * waiting.size() >= width) {
        divide(waiting, width);
      }
    }
    divide(waiting, width);
  }

  private void divide(IntArrayList examples, int widest) {
    int pieces = (examples.size() + widest - 1) / widest;
    int width = pieces == 0 ? 0 : Arithmetic.padded((examples.size() + pieces - 1) / pieces);
    for (int first = 0; first < examples.size(); first += width) {
      int[] columns =
          Arrays.copyOfRange(examples.buffer, first, Math.min(examples.size(), first + width));
      for (int place = 0; place < columns.length; place++) {
        chunkOf[columns[place]] = chunks.size();
        placeOf[columns[place]] = place;
      }
      chunks.add(new Chunk(columns));
    }
    examples.clear();
  }

  /**
   * The columns of a request that are in one chunk.
   *
   * @param positions where each is in the request
   * @param places where each is in the chunk
   */
  record Share<R, A>(RowStore<R, A>.Chunk chunk, int[] positions, int[] places) {}

  List<Share<R, A>> shares(int[] columns) {
    int[] counts = new int[chunks.size()];
    for (int column : columns) {
      counts[chunkOf[column]]++;
    }
    List<Share<R, A>> shares = new ArrayList<>();
    int[] shareOf = new int[counts.length];
    for (int chunk = 0; chunk < counts.length; chunk++) {
      shareOf[chunk] = shares.size();
      if (counts[chunk] > 0) {
        shares.add(new Share<>(chunks.get(chunk), new int[counts[chunk]], new int[counts[chunk]]));
      }
    }
    for (int position = columns.length - 1; position >= 0; position--) {
      int chunk = chunkOf[columns[position]];
      Share<R, A> share = shares.get(shareOf[chunk]);
      share.positions[--counts[chunk]] = position;
      share.places[counts[chunk]] = placeOf[columns[position]];
    }
    return shares;
  }

  /** Drops the pieces that only the problem over these examples had any use for. */
  void finished(int[] examples) {
    if (spare.isEmpty()) {
      shares(examples).forEach(share -> share.chunk.forgetOtherGroups(examples));
    }
  }

  void release() {
    for (Chunk chunk : chunks) {
      for (int example = 0; example < chunkOf.length; example++) {
        A piece = chunk.rows.getAndSet(example, null);
        if (piece != null) {
          spare.orElseThrow().add(piece);
        }
      }
    }
  }

  /** Any one problem fits in the budget, so starting afresh now and then loses little. */
  private void account(long bytes) {
    if (used.addAndGet(bytes) > budget) {
      used.set(bytes);
      for (Chunk chunk : chunks) {
        chunk.rows = new AtomicReferenceArray<>(chunkOf.length);
      }
    }
  }

  /** Some columns, and the pieces of rows over them that are known. */
  final class Chunk {
    private final int[] columns;
    private final Lazy<List<Panel<R, A>>> panels = new Lazy<>(this::pack);
    private volatile AtomicReferenceArray<A> rows = new AtomicReferenceArray<>(chunkOf.length);

    private Chunk(int[] columns) {
      this.columns = columns;
    }

    int width() {
      return columns.length;
    }

    private List<Panel<R, A>> pack() {
      int width = blocks.traits().panelWidth();
      List<Panel<R, A>> packed = new ArrayList<>();
      for (int first = 0; first < columns.length; first += width) {
        packed.add(
            blocks.pack(
                blocks.rows(
                    Arrays.copyOfRange(columns, first, Math.min(columns.length, first + width)))));
      }
      return packed;
    }

    private void forgetOtherGroups(int[] examples) {
      int group = groupOf[columns[0]];
      if (group != groupOf[columns[columns.length - 1]]) {
        return;
      }
      for (int example : examples) {
        if (groupOf[example] != group && rows.getAndSet(example, null) != null) {
          used.addAndGet(-pieceBytes());
        }
      }
    }

    private A newPiece() {
      A piece = spare.isPresent() ? spare.get().poll() : null;
      return piece != null && Array.getLength(piece) >= Arithmetic.padded(columns.length)
          ? piece
          : blocks.arithmetic().row(columns.length);
    }

    private long pieceBytes() {
      return (long) Arithmetic.padded(columns.length) * blocks.arithmetic().bytes();
    }

    @Nullable A find(int example) {
      return rows.get(example);
    }

    /** Returns the pieces of these rows, which must not be changed. */
    List<A> fetch(int[] examples) {
      List<A> pieces = new ArrayList<>(examples.length);
      IntArrayList missing = new IntArrayList();
      List<A> fresh = new ArrayList<>();
      for (int example : examples) {
        A piece = rows.get(example);
        if (piece == null) {
          piece = newPiece();
          missing.add(example);
          fresh.add(piece);
        }
        pieces.add(piece);
      }
      if (!fresh.isEmpty()) {
        compute(missing.toArray(), fresh);
      }
      return pieces;
    }

    private void compute(int[] examples, List<A> pieces) {
      List<R> encoded = blocks.rows(examples);
      List<Panel<R, A>> packed = panels.get();
      int width = blocks.traits().panelWidth();
      blocks.forEach(
          (examples.length + ROWS_A_TURN - 1) / ROWS_A_TURN,
          blocks.traits().cost() * examples.length * columns.length,
          turn -> {
            int from = turn * ROWS_A_TURN;
            int to = Math.min(examples.length, from + ROWS_A_TURN);
            for (int panel = 0; panel < packed.size(); panel++) {
              blocks.copyValues(
                  packed.get(panel),
                  encoded.subList(from, to),
                  pieces.subList(from, to),
                  panel * width,
                  Math.min(width, columns.length - panel * width));
            }
          });
      account(pieces.size() * pieceBytes());
      for (int r = 0; r < examples.length; r++) {
        rows.lazySet(examples[r], pieces.get(r));
      }
    }
  }
}
