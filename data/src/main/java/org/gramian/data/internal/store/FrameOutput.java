package org.gramian.data.internal.store;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/**
 * Writes values in frames that each end in a checksum of the whole stream so far. A reader can then
 * verify every byte before it believes it, however large the file.
 */
final class FrameOutput extends ValueOutput {
  static final int FRAME_BYTES = 1 << 18;

  private final DataOutputStream out;
  private final ByteBuffer frame = ByteBuffer.allocate(FRAME_BYTES);
  private final CRC32C checksum = new CRC32C();

  FrameOutput(OutputStream out) {
    this.out = new DataOutputStream(out);
  }

  /** Writes what is left, and the empty frame that marks the end. */
  void finish() throws IOException {
    writeFrame();
    writeFrame();
    out.flush();
  }

  @Override
  ByteBuffer room(int bytes) throws IOException {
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
