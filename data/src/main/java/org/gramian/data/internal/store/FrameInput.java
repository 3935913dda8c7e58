package org.gramian.data.internal.store;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/** Reads what {@link FrameOutput} wrote, and hands out only bytes whose checksum was right. */
final class FrameInput extends ValueInput {
  private final DataInputStream in;
  private final ByteBuffer frame = ByteBuffer.allocate(FrameOutput.FRAME_BYTES).limit(0);
  private final CRC32C checksum = new CRC32C();

  FrameInput(InputStream in) {
    this.in = new DataInputStream(in);
  }

  void finish() throws IOException {
    expect(!frame.hasRemaining(), "it holds more than a model");
    readFrame();
    expect(!frame.hasRemaining() && in.read() < 0, "it goes on after its end");
  }

  @Override
  ByteBuffer next(int bytes) throws IOException {
    if (!frame.hasRemaining()) {
      readFrame();
    }
    expect(frame.remaining() >= bytes, "a value is incomplete");
    return frame;
  }

  private void readFrame() throws IOException {
    int length = in.readInt();
    expect(length >= 0 && length <= frame.capacity(), "a frame has an impossible length");
    in.readFully(frame.array(), 0, length);
    checksum.update(frame.array(), 0, length);
    expect(in.readInt() == (int) checksum.getValue(), "its checksum is wrong");
    frame.clear().limit(length);
  }
}
