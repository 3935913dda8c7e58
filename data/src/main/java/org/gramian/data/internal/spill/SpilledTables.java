package org.gramian.data.internal.spill;

import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.gramian.data.internal.cluster.RowStore;
import org.gramian.data.internal.read.SourceReader;
import org.gramian.data.internal.store.Pack;
import org.gramian.data.internal.table.Shelved;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Workers;

/** The records of a source as they were read, on disk. */
final class SpilledTables {
  /** In characters, entries, nodes and edges. */
  private static final long TABLE_SIZE = 1 << 20;

  /** So many tables are in memory for each thread. */
  private static final int TABLES_AHEAD = 4;

  private final Spill spill;
  private final List<Entry> entries = new ArrayList<>();
  private long records;

  private record Entry(Shelved table, Spill.Extent extent) {}

  /** Reads the rest of a source. Each table is met and written while the next is read. */
  SpilledTables(
      Table first, SourceReader reader, Consumer<Table> meeting, Spill spill, Workers workers) {
    this.spill = spill;
    Deque<Table> waiting = new ConcurrentLinkedDeque<>(List.of(first));
    while (!waiting.isEmpty()) {
      List<Table> due = List.copyOf(waiting);
      waiting.clear();
      workers.forEach(
          2,
          turn -> {
            if (turn == 1) {
              due.forEach(meeting.andThen(this::shelve));
            }
            for (int k = 0; turn == 0 && k < TABLES_AHEAD && !reader.ended(); k++) {
              waiting.add(
                  Uncheck.get(
                      () ->
                          reader.next(
                              table ->
                                  table.records() < RowStore.ROWS && table.size() < TABLE_SIZE)));
            }
          });
    }
  }

  private void shelve(Table table) {
    List<Spill.Extent> extent = new ArrayList<>();
    entries.add(
        new Entry(
            new Shelved(
                table, values -> Pack.bytes(values, 1), bytes -> extent.add(spill.add(bytes))),
            extent.get(0)));
    records += table.records();
  }

  long records() {
    return records;
  }

  /**
   * Hands over a function of each table in their order. It takes their numbers too, and runs on all
   * threads.
   */
  <V> void forEach(Workers workers, BiFunction<Integer, Table, V> function, Consumer<V> results) {
    int step = TABLES_AHEAD * workers.threads();
    for (int first = 0; first < entries.size(); first += step) {
      int offset = first;
      AtomicReferenceArray<V> some =
          new AtomicReferenceArray<>(Math.min(step, entries.size() - first));
      workers.forEach(
          some.length(),
          k -> {
            Interrupts.check();
            Entry entry = entries.get(offset + k);
            some.set(
                k,
                function.apply(offset + k, entry.table.table(spill.get(entry.extent), Pack::new)));
          });
      IntStream.range(0, some.length()).forEach(k -> results.accept(some.get(k)));
    }
  }

  /** Gives up the room of a table that has been read for the last time. */
  void release(int number) {
    spill.release(entries.get(number).extent);
  }
}
