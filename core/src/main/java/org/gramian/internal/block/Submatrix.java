package org.gramian.internal.block;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.Folder;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.run.Interrupts;
import org.jspecify.annotations.Nullable;

/** The rows and columns of a Gram matrix that belong to one problem, numbered from zero. */
final class Submatrix<R, A> implements KernelMatrix<A> {
  /** Below this cost an entry is computed about as fast as it is read from main memory. */
  private static final double WORTH_CACHING = 96;

  /** Below this many multiply-adds a loop is over before another thread has woken. */
  private static final double WORTH_SHARING = 4e6;

  private final Blocks<R, A> blocks;
  private final Arithmetic<A> arithmetic;
  private final int[] examples;
  private final RowCache<A> cache;

  Submatrix(Blocks<R, A> blocks, int[] examples, long cacheBytes) {
    this.blocks = blocks;
    this.arithmetic = blocks.arithmetic();
    this.examples = examples;
    long budget = blocks.traits().cost() >= WORTH_CACHING ? cacheBytes : 0;
    this.cache = new RowCache<>(arithmetic, examples.length, budget);
  }

  @Override
  public Arithmetic<A> arithmetic() {
    return arithmetic;
  }

  @Override
  public void block(int[] rows, A[] block) {
    Panels panels = new Panels(rows, false);
    List<Source<R, A>> sources = panels.sources(rows);
    List<R> missing = new ArrayList<>();
    List<A> destinations = new ArrayList<>();
    for (int r = 0; r < rows.length; r++) {
      Source<R, A> source = sources.get(r);
      if (source instanceof Cached<R, A> cached) {
        cached.row().copy(0, block[r], rows.length, arithmetic);
      } else if (source instanceof Computed<R, A> computed) {
        missing.add(computed.row());
        destinations.add(block[r]);
      }
    }
    if (!missing.isEmpty()) {
      panels.forEach(
          missing.size(), (panel, tile) -> panels.compute(panel, missing, destinations, tile));
    }
  }

  @Override
  public Columns lastingColumns(int[] columns) {
    return new Panels(columns, true);
  }

  @Override
  public Columns passingColumns(int[] columns) {
    return new Panels(columns, false);
  }

  private List<R> encoded(int[] rows, int from, int count) {
    List<R> encoded = new ArrayList<>(count);
    for (int k = from; k < from + count; k++) {
      encoded.add(blocks.row(examples[rows[k]]));
    }
    return encoded;
  }

  /** Where a row's values come from. */
  private sealed interface Source<R, A> {}

  private record Cached<R, A>(RowCache.Row<A> row) implements Source<R, A> {}

  private record Computed<R, A>(R row) implements Source<R, A> {}

  /** Columns divided into panels, each packed when it is first needed. */
  private final class Panels implements Columns {
    private final int[] columns;
    private final boolean lasting;
    private final RowCache<A>.View view;
    private final int width;
    private final List<@Nullable Panel<R, A>> packed;

    Panels(int[] columns, boolean lasting) {
      this.columns = columns;
      this.lasting = lasting;
      this.view = cache.view(columns);
      int share = Arithmetic.padded((columns.length - 1) / blocks.workers().threads() + 1);
      this.width = Math.max(Arithmetic.PADDING, Math.min(blocks.traits().panelWidth(), share));
      this.packed =
          new ArrayList<>(Collections.nCopies((columns.length + width - 1) / width, null));
    }

    @Override
    public void subtractProduct(int[] rows, double[] weights, double[] target) {
      if (rows.length == 0) {
        return;
      }
      Optional<Folder<R>> folder = blocks.folderFor(rows.length, columns.length);
      if (folder.isPresent()) {
        subtractFolded(
            folder.get().fold().apply(encoded(rows, 0, rows.length), weights), rows.length, target);
        return;
      }
      List<Source<R, A>> sources = sources(rows);
      List<R> arriving = new ArrayList<>();
      List<A> destinations = new ArrayList<>();
      for (int r = 0; lasting && r < rows.length; r++) {
        if (sources.get(r) instanceof Computed<R, A> computed) {
          RowCache.Row<A> room = view.reserve(rows[r]);
          if (room != null) {
            arriving.add(computed.row());
            destinations.add(room.values());
            sources.set(r, new Cached<>(room));
          }
        }
      }
      forEach(
          rows.length,
          (panel, tile) -> {
            compute(panel, arriving, destinations, tile);
            subtractPanel(panel, sources, weights, target, tile);
          });
    }

    private void subtractFolded(ToDoubleFunction<R> sum, int rows, double[] target) {
      forEachPanel(
          rows,
          panel -> {
            Interrupts.check();
            for (int c = panel * width; c < panel * width + widthOf(panel); c++) {
              target[columns[c]] -= sum.applyAsDouble(blocks.row(examples[columns[c]]));
            }
          });
    }

    List<Source<R, A>> sources(int[] rows) {
      cache.beginRequest();
      List<Source<R, A>> sources = new ArrayList<>(rows.length);
      for (int row : rows) {
        RowCache.Row<A> cached = view.find(row);
        sources.add(
            cached != null ? new Cached<>(cached) : new Computed<>(blocks.row(examples[row])));
      }
      return sources;
    }

    void forEach(int rows, BiConsumer<Integer, A[]> task) {
      forEachPanel(
          rows,
          panel -> {
            blocks.withTile(tile -> task.accept(panel, tile));
            if (!lasting) {
              packed.set(panel, null);
            }
          });
    }

    private void forEachPanel(int rows, IntConsumer turn) {
      if (blocks.traits().cost() * rows * columns.length >= WORTH_SHARING) {
        blocks.workers().forEach(packed.size(), turn);
      } else {
        IntStream.range(0, packed.size()).forEach(turn);
      }
    }

    /** Writes a panel's part of whole rows. */
    void compute(int panel, List<R> rows, List<A> destinations, A[] tile) {
      for (int from = 0; from < rows.size(); from += tile.length) {
        Interrupts.check();
        int count = Math.min(tile.length, rows.size() - from);
        panel(panel).fill(rows.subList(from, from + count), tile);
        for (int r = 0; r < count; r++) {
          System.arraycopy(tile[r], 0, destinations.get(from + r), panel * width, widthOf(panel));
        }
      }
    }

    private void subtractPanel(
        int panel, List<Source<R, A>> sources, double[] weights, double[] target, A[] tile) {
      int first = panel * width;
      int size = widthOf(panel);
      double[] sums = new double[Arithmetic.padded(size)];
      List<R> missing = new ArrayList<>(tile.length);
      A[] missingRows = tile.clone();
      for (int from = 0; from < sources.size(); from += tile.length) {
        Interrupts.check();
        int count = Math.min(tile.length, sources.size() - from);
        missing.clear();
        for (int r = 0; r < count; r++) {
          Source<R, A> source = sources.get(from + r);
          if (source instanceof Computed<R, A> computed) {
            missingRows[missing.size()] = tile[r];
            missing.add(computed.row());
          } else if (source instanceof Cached<R, A> cached) {
            cached.row().copy(first, tile[r], size, arithmetic);
          }
        }
        if (!missing.isEmpty()) {
          panel(panel).fill(missing, missingRows);
        }
        arithmetic.addWeighted(tile, count, weights, from, sums, size);
      }
      for (int c = 0; c < size; c++) {
        target[columns[first + c]] -= sums[c];
      }
    }

    private int widthOf(int panel) {
      return Math.min(width, columns.length - panel * width);
    }

    private Panel<R, A> panel(int panel) {
      Panel<R, A> ready = packed.get(panel);
      if (ready == null) {
        ready = blocks.pack(encoded(columns, panel * width, widthOf(panel)));
        packed.set(panel, ready);
      }
      return ready;
    }
  }
}
