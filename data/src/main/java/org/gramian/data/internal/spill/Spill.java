package org.gramian.data.internal.spill;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.TreeSet;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;

/**
 * Bytes that wait in a temporary file. The file has no name where the system allows that, and is
 * gone once it is closed or the process ends. Any threads may use it.
 */
final class Spill implements Closeable {
  private final Path folder;
  private final FileChannel channel;
  private final TreeSet<Extent> free =
      new TreeSet<>(Comparator.comparingInt(Extent::length).thenComparingLong(Extent::start));
  private long size;

  /** Where some bytes are. */
  record Extent(long start, int length) {}

  Spill(Path folder, FileChannel channel) {
    this.folder = folder;
    this.channel = channel;
  }

  static Spill in(Path folder) throws IOException {
    try {
      return new Spill(
          folder,
          FileChannel.open(
              Files.createTempFile(folder, "gramian-", ".spill"),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE));
    } catch (FileSystemException e) {
      throw new InputException(
          Message.of(
              "the rows are too many to hold, and "
                  + folder
                  + " is no folder that they can be written to. Name one with ",
              Remedies.SPILL,
              "."),
          e);
    }
  }

  /** Lets other bytes take the place of some that are no longer needed. */
  synchronized void release(Extent extent) {
    free.add(extent);
  }

  private synchronized Extent room(int length) {
    Extent hole = free.ceiling(new Extent(0, length));
    if (hole == null) {
      size += length;
      return new Extent(size - length, length);
    }
    free.remove(hole);
    free.add(new Extent(hole.start + length, hole.length - length));
    return new Extent(hole.start, length);
  }

  Extent add(byte[] bytes) {
    Extent extent = room(bytes.length);
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    try {
      while (buffer.hasRemaining()) {
        channel.write(buffer, extent.start + buffer.position());
      }
    } catch (IOException e) {
      Interrupts.check();
      throw new UncheckedIOException(
          new IOException(
              "the rows are too many to hold, and writing them to the spill folder "
                  + folder
                  + " failed after "
                  + Numbers.grouped(extent.start >> 20)
                  + " MB: "
                  + e.getMessage()
                  + ". Nothing is left there. Make room for about ten bytes for each number in the data, or name another spill folder.",
              e));
    }
    return extent;
  }

  byte[] get(Extent extent) {
    ByteBuffer buffer = ByteBuffer.allocate(extent.length);
    try {
      while (buffer.hasRemaining()) {
        if (channel.read(buffer, extent.start + buffer.position()) < 0) {
          throw new EOFException("the rows that were written to " + folder + " are incomplete.");
        }
      }
    } catch (IOException e) {
      Interrupts.check();
      throw new UncheckedIOException(e);
    }
    return buffer.array();
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
