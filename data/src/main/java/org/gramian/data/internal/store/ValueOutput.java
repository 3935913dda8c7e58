package org.gramian.data.internal.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import org.gramian.internal.require.Require;

/** Writes numbers, texts and lists as bytes. */
abstract class ValueOutput {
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

  /** Returns a buffer with room for so many bytes of one value. */
  abstract ByteBuffer room(int bytes) throws IOException;
}
