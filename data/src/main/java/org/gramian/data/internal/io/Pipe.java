package org.gramian.data.internal.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A stream whose writer may pause. A thread of its own reads it, so that pauses can be noticed. */
public final class Pipe extends InputStream {
  private static final int CHUNK = 1 << 16;
  private static final byte[] END = new byte[0];

  /** A look ahead makes do with the lines that have come, after it has waited this long in all. */
  private static final long PEEK_NANOS = 300_000_000;

  private static final long PAUSE_NANOS = 50_000_000;

  private final InputStream source;
  private final Runnable onPause;
  private final BlockingQueue<byte[]> chunks = new ArrayBlockingQueue<>(16);
  private final Thread pump = new Thread(this::pump, "gramian-pipe");
  private volatile @Nullable IOException failure;
  private byte[] buffer = END;
  private int position;
  private boolean ended;
  private long peekPatience = PEEK_NANOS;
  private long readPatience = PAUSE_NANOS;

  private Pipe(InputStream source, Runnable onPause) {
    this.source = source;
    this.onPause = onPause;
  }

  /** Starts reading. The action runs on the reader's thread, before that waits for long. */
  public static Pipe of(InputStream source, Runnable onPause) {
    Pipe pipe = new Pipe(source, onPause);
    pipe.pump.setDaemon(true);
    pipe.pump.start();
    return pipe;
  }

  private void pump() {
    try {
      try {
        byte[] chunk = new byte[CHUNK];
        for (int read = source.read(chunk); read >= 0; read = source.read(chunk)) {
          chunks.put(Arrays.copyOf(chunk, read));
        }
      } catch (IOException e) {
        failure = e;
      } catch (RuntimeException e) {
        failure = new IOException(e.getMessage(), e);
      }
      chunks.put(END);
    } catch (InterruptedException closed) {
      // No one reads any more.
    }
  }

  /** Returns up to this many bytes, or fewer whole lines if the writer pauses, and keeps them. */
  byte[] peek(int count) throws IOException {
    ByteArrayOutputStream ahead = new ByteArrayOutputStream();
    ahead.write(buffer, position, buffer.length - position);
    int lines = endOfLines(buffer, position) - position;
    while (!ended && ahead.size() < count) {
      long start = System.nanoTime();
      byte[] chunk = take(lines > 0 ? peekPatience : Long.MAX_VALUE);
      peekPatience -= lines > 0 ? System.nanoTime() - start : 0;
      if (chunk == null) {
        break;
      }
      int end = endOfLines(chunk, 0);
      lines = end > 0 ? ahead.size() + end : lines;
      ahead.writeBytes(chunk);
    }
    buffer = ahead.toByteArray();
    position = 0;
    return Arrays.copyOf(
        buffer, Math.min(count, ended || buffer.length >= count ? buffer.length : lines));
  }

  private static int endOfLines(byte[] bytes, int from) {
    int end = bytes.length;
    while (end > from && bytes[end - 1] != '\n') {
      end--;
    }
    return end;
  }

  @SuppressWarnings("ReferenceEquality")
  private byte @Nullable [] take(long nanos) throws IOException {
    try {
      byte[] chunk = chunks.poll(nanos, TimeUnit.NANOSECONDS);
      ended = chunk == END;
      IOException failed = failure;
      if (ended && failed != null) {
        throw failed;
      }
      return chunk;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    while (position == buffer.length) {
      if (ended) {
        return -1;
      }
      long start = System.nanoTime();
      byte[] chunk = take(readPatience);
      readPatience -= System.nanoTime() - start;
      if (chunk == null) {
        onPause.run();
        readPatience = PAUSE_NANOS;
        chunk = take(Long.MAX_VALUE);
      }
      buffer = Objects.requireNonNull(chunk);
      position = 0;
    }
    int count = Math.min(length, buffer.length - position);
    System.arraycopy(buffer, position, into, offset, count);
    position += count;
    return count;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public void close() throws IOException {
    pump.interrupt();
    source.close();
  }
}
