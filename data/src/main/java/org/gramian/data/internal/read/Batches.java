package org.gramian.data.internal.read;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Table;
import org.gramian.data.internal.table.TableBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Reads a source as one small table after another, so that its size does not matter. When the
 * writer of a pipe pauses, the records that have come are a batch.
 */
public final class Batches implements Closeable {
  private final int mostRecords;
  private final long mostSize;
  private final SourceReader reader;

  /** A pipe is read on a thread of its own, which can then wait in the middle of a record. */
  private final Optional<Thread> thread;

  private final BlockingQueue<Batch> ready = new ArrayBlockingQueue<>(1);
  private boolean ended;

  private record Batch(Table table, boolean last, @Nullable Throwable failure) {}

  /**
   * Opens the source.
   *
   * @param earlierChoices how the training data was read, if these rows are for a model
   * @param mostSize in characters, entries, nodes and edges
   */
  public Batches(Source source, Map<String, String> earlierChoices, int mostRecords, long mostSize)
      throws IOException {
    this.mostRecords = mostRecords;
    this.mostSize = mostSize;
    this.thread =
        source.parts().stream().anyMatch(Source.Part::isPipe)
            ? Optional.of(new Thread(this::readAll, "gramian-reader"))
            : Optional.empty();
    this.reader = new SourceReader(source, earlierChoices, thread.map(own -> () -> pause(own)));
    thread.ifPresent(
        own -> {
          own.setDaemon(true);
          own.start();
        });
  }

  public Header header() {
    return reader.header();
  }

  /** Says whether the last batch has been taken. */
  public boolean ended() {
    return ended;
  }

  /** Returns the next records. The last batch may have none, and has the remarks on the files. */
  public Table next() throws IOException {
    Batch batch = thread.isPresent() ? take() : read();
    ended = batch.last;
    if (batch.failure instanceof IOException e) {
      throw e;
    } else if (batch.failure instanceof RuntimeException e) {
      throw e;
    } else if (batch.failure instanceof Error e) {
      throw e;
    }
    return ended ? batch.table.with(reader.remarks()) : batch.table;
  }

  private Batch read() throws IOException {
    Table table = reader.next(own -> own.records() < mostRecords && own.size() < mostSize);
    return new Batch(table, reader.ended(), null);
  }

  private void readAll() {
    try {
      for (boolean last = false; !last; ) {
        Batch batch;
        try {
          batch = read();
        } catch (IOException | RuntimeException | Error e) {
          batch = new Batch(new TableBuilder(header()).build(), true, e);
        }
        last = batch.last;
        ready.put(batch);
      }
    } catch (InterruptedException closed) {
      // No one takes batches any more.
    }
  }

  private void pause(Thread own) {
    if (Thread.currentThread().equals(own) && reader.table().records() > 0) {
      try {
        ready.put(new Batch(reader.table().build(), false, null));
      } catch (InterruptedException closed) {
        throw cancelled();
      }
    }
  }

  private Batch take() {
    try {
      return ready.take();
    } catch (InterruptedException e) {
      throw cancelled();
    }
  }

  private static CancellationException cancelled() {
    Thread.currentThread().interrupt();
    return new CancellationException("interrupted");
  }

  @Override
  public void close() throws IOException {
    thread.ifPresent(Thread::interrupt);
    reader.close();
  }
}
