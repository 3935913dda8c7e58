package org.gramian.internal.block;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.gram.Panel;
import org.gramian.internal.gram.WeightTables;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Workers;
import org.jspecify.annotations.Nullable;

/** The rows and columns of a Gram matrix that belong to one problem, numbered from zero. */
sealed class Submatrix<R, A> implements KernelMatrix<A> permits StoredMatrix {

  /**
   * Kernels of this cost prepare each row anew for each panel, so threads divide a block's rows
   * instead.
   */
  private static final double DIVIDED_BY_ROWS = 20_000;

  final Blocks<R, A> blocks;
  final Arithmetic<A> arithmetic;
  final int[] examples;
  private final RowCache<A> cache;
  private final Optional<WeightTables<R>> folder;

  Submatrix(Blocks<R, A> blocks, int[] examples, long cacheBytes) {
    this.blocks = blocks;
    this.arithmetic = blocks.arithmetic();
    this.examples = examples;
    this.folder = blocks.folderFor(examples.length);
    long budget = blocks.traits().isCostly() ? cacheBytes : 0;
    this.cache = new RowCache<>(arithmetic, examples.length, budget);
  }

  @Override
  public Arithmetic<A> arithmetic() {
    return arithmetic;
  }

  @Override
  public int mostBlockRows() {
    return folder
        .map(
            found -> (int) (2 * Math.sqrt(found.cost(0, examples.length) / blocks.traits().cost())))
        .orElse(Integer.MAX_VALUE);
  }

  @Override
  public double productCost(int rows, int columns) {
    return folds(rows, columns)
        ? folder.orElseThrow().cost(rows, columns)
        : blocks.traits().cost() * rows * columns;
  }

  /** Says whether a product of this size is faster by folding than by tiles. */
  boolean folds(int rows, int columns) {
    return folder.isPresent()
        && folder.get().cost(rows, columns) < blocks.traits().cost() * rows * columns;
  }

  @Override
  public void block(int[] rows, A[] block) {
    RowCache<A>.View view = cache.view(rows);
    boolean[] missing = new boolean[rows.length];
    cache.beginRequest();
    for (int r = 0; r < rows.length; r++) {
      RowCache.Row<A> cached = view.find(rows[r]);
      missing[r] = cached == null;
      if (cached != null) {
        cached.copy(0, block[r], rows.length, arithmetic);
      }
    }
    fillBlock(rows, missing, block);
  }

  @Override
  public void block(int[] rows, int[] columns, A[] block) {
    compute(encoded(rows, 0, rows.length), columns, Arrays.asList(block));
  }

  /** Computes those of a block's rows that are missing. */
  void fillBlock(int[] rows, boolean[] missing, A[] block) {
    List<R> encoded = new ArrayList<>();
    List<A> destinations = new ArrayList<>();
    for (int r = 0; r < rows.length; r++) {
      if (missing[r]) {
        encoded.add(blocks.row(examples[rows[r]]));
        destinations.add(block[r]);
      }
    }
    compute(encoded, rows, destinations);
  }

  private void compute(List<R> encoded, int[] columns, List<A> destinations) {
    if (blocks.traits().cost() >= DIVIDED_BY_ROWS) {
      fillByRows(new Panels(columns, true, 1), encoded, destinations);
      return;
    }
    Panels panels = new Panels(columns, false);
    panels.forEach(encoded.size(), panel -> panels.compute(panel, encoded, destinations));
  }

  private void fillByRows(Panels panels, List<R> rows, List<A> destinations) {
    IntStream.range(0, panels.packed.size()).forEach(panels::panel);
    Workers workers = blocks.workers();
    workers.forEachRange(
        rows.size(),
        Blocks.TILE_ROWS,
        (from, to) -> {
          for (int panel = 0; panel < panels.packed.size(); panel++) {
            panels.compute(panel, rows.subList(from, to), destinations.subList(from, to));
          }
        });
  }

  @Override
  public Columns lastingColumns(int[] columns) {
    return new Panels(columns, true);
  }

  @Override
  public Columns passingColumns(int[] columns) {
    return new Panels(columns, false);
  }

  @Override
  public Queue<Deque<A>> spareRows() {
    return blocks.spareRows;
  }

  @Override
  public boolean hasCheapRows() {
    return !blocks.traits().isCostly() && folder.isEmpty();
  }

  @Override
  public Rows<A> rowsOver(int[] columns) {
    Panels panels = new Panels(columns, true, 1);
    A[] own = arithmetic.table(1);
    A[] tile = arithmetic.rows(1, panels.width);
    return (row, into) -> {
      List<R> one = List.of(blocks.row(examples[row]));
      own[0] = into;
      panels.panel(0).fill(one, own);
      for (int panel = 1; panel < panels.packed.size(); panel++) {
        panels.panel(panel).fill(one, tile);
        System.arraycopy(tile[0], 0, into, panel * panels.width, panels.widthOf(panel));
      }
    };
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
      this(columns, lasting, blocks.workers().threads());
    }

    Panels(int[] columns, boolean lasting, int threads) {
      this.columns = columns;
      this.lasting = lasting;
      this.view = cache.view(columns);
      // The threads get equally many panels, all of one width.
      int count = ((columns.length - 1) / (threads * blocks.traits().panelWidth()) + 1) * threads;
      this.width = Arithmetic.padded(Math.max(0, columns.length - 1) / count + 1);
      this.packed =
          new ArrayList<>(Collections.nCopies((columns.length + width - 1) / width, null));
    }

    @Override
    public void subtractProduct(int[] rows, double[] weights, double[] target) {
      if (rows.length == 0) {
        return;
      }
      if (folds(rows.length, columns.length)) {
        subtractFolded(
            folder.orElseThrow().fold().apply(encoded(rows, 0, rows.length), weights),
            rows.length,
            target);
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
          panel -> {
            compute(panel, arriving, destinations);
            subtractPanel(panel, sources, weights, target);
          });
    }

    private void subtractFolded(ToDoubleFunction<R> sum, int rows, double[] target) {
      forEach(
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

    void forEach(int rows, IntConsumer task) {
      blocks.forEach(
          packed.size(),
          blocks.traits().cost() * rows * columns.length,
          panel -> {
            task.accept(panel);
            if (!lasting) {
              packed.set(panel, null);
            }
          });
    }

    /** Writes a panel's part of whole rows. */
    void compute(int panel, List<R> rows, List<A> destinations) {
      if (!rows.isEmpty()) {
        blocks.copyValues(panel(panel), rows, destinations, panel * width, widthOf(panel));
      }
    }

    private void subtractPanel(
        int panel, List<Source<R, A>> sources, double[] weights, double[] target) {
      A[] tile = blocks.borrowTile();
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
      blocks.giveBack(tile);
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
