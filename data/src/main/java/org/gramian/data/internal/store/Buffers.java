package org.gramian.data.internal.store;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Values in memory, which need no frames: their bytes come from this very job. */
final class Buffers {
  private Buffers() {}

  /** A buffer that grows. */
  static final class Output extends ValueOutput {
    private ByteBuffer buffer = ByteBuffer.allocate(1 << 12);

    @Override
    ByteBuffer room(int bytes) {
      if (buffer.remaining() < bytes) {
        buffer =
            ByteBuffer.allocate(Math.max(2 * buffer.capacity(), buffer.position() + bytes))
                .put(buffer.flip());
      }
      return buffer;
    }

    int position() {
      return buffer.position();
    }

    byte[] bytes() {
      return Arrays.copyOf(buffer.array(), buffer.position());
    }
  }

  /** Reads a buffer from where it stands. */
  static final class Input extends ValueInput {
    private final ByteBuffer buffer;

    Input(ByteBuffer buffer) {
      this.buffer = buffer;
    }

    @Override
    ByteBuffer next(int bytes) {
      return buffer;
    }
  }
}
