package org.gramian.data.internal.store;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.zip.CRC32C;
import org.gramian.internal.require.Require;

/**
 * Writes values in frames that each end in a checksum of the whole stream so far. A reader can then
 * verify every byte before it believes it, however large the file.
 */
final class FrameOutput {
  static final int FRAME_BYTES = 1 << 18;

  private final DataOutputStream out;
  private final ByteBuffer frame = ByteBuffer.allocate(FRAME_BYTES);
  private final CRC32C checksum = new CRC32C();

  FrameOutput(OutputStream out) {
    this.out = new DataOutputStream(out);
  }

  /** Writes one item of a list. */
  @FunctionalInterface
  interface Item<E> {
    void write(E item) throws IOException;
  }

  void putInt(int value) throws IOException {
    room(Integer.BYTES).putInt(value);
  }

  void putBoolean(boolean value) throws IOException {
    putInt(value ? 1 : 0);
  }

  /** Every number of a model passes here, so none that is not finite can reach a file. */
  void putDouble(double value) throws IOException {
    room(Double.BYTES).putDouble(Require.finite("every number in a model", value));
  }

  /** Writes them without their count. */
  void putDoubles(double... values) throws IOException {
    for (double value : values) {
      putDouble(value);
    }
  }

  void putString(String text) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    putInt(bytes.length);
    for (byte b : bytes) {
      room(1).put(b);
    }
  }

  void putInts(int[] values) throws IOException {
    putInt(values.length);
    for (int value : values) {
      putInt(value);
    }
  }

  <E> void putList(Collection<E> items, Item<E> item) throws IOException {
    putInt(items.size());
    for (E each : items) {
      item.write(each);
    }
  }

  /** Writes what is left, and the empty frame that marks the end. */
  void finish() throws IOException {
    writeFrame();
    writeFrame();
    out.flush();
  }

  private ByteBuffer room(int bytes) throws IOException {
    if (frame.remaining() < bytes) {
      writeFrame();
    }
    return frame;
  }

  private void writeFrame() throws IOException {
    checksum.update(frame.array(), 0, frame.position());
    out.writeInt(frame.position());
    out.write(frame.array(), 0, frame.position());
    out.writeInt((int) checksum.getValue());
    frame.clear();
  }
}
