package org.gramian.internal.block;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.gramian.internal.arithmetic.Arithmetic;
import org.jspecify.annotations.Nullable;

/**
 * The most recently used rows of a matrix, within a budget. A row is stored over the columns that
 * were asked for, and then serves any subset of them, so shrinking a problem loses nothing.
 */
final class RowCache<A> {
  private static final int ENTRY_OVERHEAD = 96;

  private final Arithmetic<A> arithmetic;
  private final int size;
  private final long budget;
  private final LinkedHashMap<Integer, Entry<A>> leastRecentFirst =
      new LinkedHashMap<>(16, 0.75f, true);
  private long used;
  private long request;

  RowCache(Arithmetic<A> arithmetic, int size, long budget) {
    this.arithmetic = arithmetic;
    this.size = size;
    this.budget = budget;
  }

  /** Starts a request. Rows that it finds or reserves are not evicted until the next one. */
  void beginRequest() {
    request++;
  }

  View view(int[] columns) {
    return new View(columns);
  }

  private long bytes(Layout layout) {
    return (long) Arithmetic.padded(layout.width) * arithmetic.bytes() + ENTRY_OVERHEAD;
  }

  private boolean makeRoom(long bytes) {
    Iterator<Entry<A>> oldest = leastRecentFirst.values().iterator();
    while (used + bytes > budget && oldest.hasNext()) {
      Entry<A> entry = oldest.next();
      if (entry.request == request) {
        break;
      }
      oldest.remove();
      used -= bytes(entry.layout);
    }
    return used + bytes <= budget;
  }

  /**
   * A stored row, seen through some columns.
   *
   * @param positions where each column is in {@code values}, or null if they are the same columns
   */
  record Row<A>(A values, int @Nullable [] positions) {
    void copy(int from, A into, int width, Arithmetic<A> arithmetic) {
      if (positions == null) {
        System.arraycopy(values, from, into, 0, width);
      } else {
        arithmetic.gather(values, positions, from, into, width);
      }
    }
  }

  /** The cache as seen through one list of columns. */
  final class View {
    private final int[] columns;
    private final Map<Layout, Optional<int[]>> positionsIn = new HashMap<>();
    private @Nullable Layout own;

    private View(int[] columns) {
      this.columns = columns;
    }

    /** Returns a row if it is stored with all of these columns. */
    @Nullable Row<A> find(int row) {
      Entry<A> entry = leastRecentFirst.get(row);
      if (entry == null) {
        return null;
      }
      entry.request = request;
      if (entry.layout == own) {
        return new Row<>(entry.values, null);
      }
      Optional<int[]> positions = positionsIn.computeIfAbsent(entry.layout, l -> l.find(columns));
      return positions.isPresent() ? new Row<>(entry.values, positions.get()) : null;
    }

    /** Returns room for a row that the caller will fill, or null if there is none. */
    @Nullable Row<A> reserve(int row) {
      if (budget == 0) {
        return null;
      }
      if (own == null) {
        own = new Layout(columns, size);
      }
      Entry<A> narrower = leastRecentFirst.remove(row);
      if (narrower != null) {
        used -= bytes(narrower.layout);
      }
      if (!makeRoom(bytes(own))) {
        return null;
      }
      Entry<A> entry = new Entry<>(own, arithmetic.row(columns.length), request);
      leastRecentFirst.put(row, entry);
      used += bytes(own);
      return new Row<>(entry.values, null);
    }
  }

  /** Which columns a stored row has, and where. */
  private static final class Layout {
    private final int width;
    private final int[] positionOf;

    Layout(int[] columns, int size) {
      width = columns.length;
      positionOf = new int[size];
      Arrays.fill(positionOf, -1);
      for (int position = 0; position < width; position++) {
        positionOf[columns[position]] = position;
      }
    }

    Optional<int[]> find(int[] columns) {
      int[] positions = new int[columns.length];
      for (int c = 0; c < columns.length; c++) {
        positions[c] = positionOf[columns[c]];
        if (positions[c] < 0) {
          return Optional.empty();
        }
      }
      return Optional.of(positions);
    }
  }

  private static final class Entry<A> {
    private final Layout layout;
    private final A values;
    private long request;

    Entry(Layout layout, A values, long request) {
      this.layout = layout;
      this.values = values;
      this.request = request;
    }
  }
}
